package search

import (
	"math"

	"othello/core"
)

// board is a position as the search sees it: without colours, and with its legal moves.
type board struct{ mover, opponent, moves core.Bitboard }

func newBoard(mover, opponent core.Bitboard) board {
	return board{mover, opponent, core.Moves(mover, opponent)}
}

func (b board) empties() int { return (^(b.mover | b.opponent)).Count() }

func (b board) passed() board { return newBoard(b.opponent, b.mover) }

// maxChildren is a power of two above the most moves that a position can have.
const maxChildren = 64

// rank is a child's cost above its index, so that the lowest names the child to try first.
type rank int32

const tried rank = math.MaxInt32

func newRank(cost, index int) rank { return rank(cost*maxChildren + index) }

func (r rank) index() int { return int(r & (maxChildren - 1)) }

// children is the position after each legal move, from the lowest square up.
// It keeps an array of each field, which lets a kernel work on eight siblings at once.
type children struct {
	movers, opponents, moves [maxChildren]core.Bitboard
	// ranks is filled with tried up to the eighth.
	ranks [maxChildren]rank
}

func (c *children) board(r rank) board {
	i := r.index()
	return board{c.movers[i], c.opponents[i], c.moves[i]}
}

// square is the move from the parent to a child.
func (c *children) square(parent board, r rank) core.Square {
	child := c.board(r)
	return ((child.mover | child.opponent) &^ (parent.mover | parent.opponent)).First()
}

// takeCheapest picks the cheapest of n children. Sorting would be waste: most nodes need only one.
func (c *children) takeCheapest(n int) rank {
	r := &c.ranks
	best := min(min(min(r[0], r[1]), min(r[2], r[3])), min(min(r[4], r[5]), min(r[6], r[7])))
	for i := 8; i < n; i++ {
		best = min(best, r[i%maxChildren])
	}
	r[best.index()] = tried
	return best
}

// indexOf is the place of a legal move among the children.
func (b board) indexOf(s core.Square) int { return (b.moves & (s.Bit() - 1)).Count() }

func (c *children) clearRanks() {
	*(*[8]rank)(c.ranks[:]) = [8]rank{tried, tried, tried, tried, tried, tried, tried, tried}
}

func (c *children) set(i int, child board, cost int) {
	c.movers[i], c.opponents[i], c.moves[i], c.ranks[i] = child.mover, child.opponent, child.moves, newRank(cost, i)
}

func (c *children) expandPortable(b board, costs *moveCosts) {
	c.clearRanks()
	for i, rest := 0, b.moves; rest != 0; i, rest = (i+1)%maxChildren, rest&(rest-1) {
		flips := core.Flips(b.mover, b.opponent, rest.First())
		child := newBoard(b.opponent^flips, b.mover|flips|rest&-rest)
		c.set(i, child, costs.of(rest.First(), ^(b.mover|b.opponent), child))
	}
}
