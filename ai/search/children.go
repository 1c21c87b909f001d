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

func (r rank) cost() int { return int(r &^ (maxChildren - 1) / maxChildren) }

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

// takeBest picks the cheapest of n children. Sorting would be waste: most nodes need only one.
func (c *children) takeBest(n int) rank {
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

// moveCosts guesses how much work a move takes to prove. Leaving few replies matters most.
type moveCosts struct {
	square [64]uint8
	// region is indexed by the number of empty squares in the move's quadrant.
	region             [64]uint8
	reply, cornerReply int
}

var costs = func() (c moveCosts) {
	c.fill()
	return c
}()

var squareCosts = [10]int{0, 12, 6, 6, 16, 8, 8, 6, 6, 6}
var regionCosts = [6]int{0, 0, 14, 6, 14, 8}
var otherCosts = [2]int{16, 16}

func (c *moveCosts) fill() {
	class := [4][4]int{{0, 1, 2, 3}, {1, 4, 5, 6}, {2, 5, 7, 8}, {3, 6, 8, 9}}
	for s := range core.Pass {
		c.square[s] = uint8(squareCosts[class[min(s.Row(), 7-s.Row())][min(s.Column(), 7-s.Column())]])
	}
	for n := 1; n <= 16; n++ {
		c.region[n] = uint8(regionCosts[min(n, 4+n%2)])
	}
	c.reply, c.cornerReply = otherCosts[0], otherCosts[1]
}

func quadrant(s core.Square) core.Bitboard { return 0x0f0f0f0f << (s & 0x24) }

var neighbours = func() (table [64]core.Bitboard) {
	for s := range core.Pass {
		row := s.Bit() | s.Bit()<<1&^fileA | s.Bit()>>1&^fileH
		table[s] = (row | row<<8 | row>>8) &^ s.Bit()
	}
	return table
}()

func (c *children) expandPortable(b board) {
	i := 0
	for rest := b.moves; rest != 0; rest &= rest - 1 {
		flips := core.Flips(b.mover, b.opponent, rest.First())
		mover, opponent := b.opponent^flips, b.mover|flips|rest&-rest
		c.movers[i], c.opponents[i], c.moves[i] = mover, opponent, core.Moves(mover, opponent)
		i++
	}
	c.rankByCost(b)
}

func (c *children) rankByCost(b board) {
	*(*[8]rank)(c.ranks[:]) = [8]rank{tried, tried, tried, tried, tried, tried, tried, tried}
	empty, i := ^(b.mover | b.opponent), 0
	for rest := b.moves; rest != 0; rest &= rest - 1 {
		s, replies := rest.First()%64, c.moves[i]
		cost := costs.reply*replies.Count() + costs.cornerReply*(replies&core.Corners).Count() +
			int(costs.square[s]) + int(costs.region[(empty&quadrant(s)).Count()%64])
		c.ranks[i] = newRank(cost, i)
		i++
	}
}
