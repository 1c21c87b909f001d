package search

import "othello/core"

// The solver below the shared table only answers whether the mover can finish with a lead of at
// least target, an even number of discs. A move succeeds when its child cannot reach 2-target.

// reaches picks the routine for a position with more than lastEmpties empty squares.
func (w *worker) reaches(b board, empties, target int) bool {
	if empties > parityEmpties {
		return w.reachesFastestFirst(b, empties, target)
	}
	return w.reachesByParity(b, empties, target)
}

func (w *worker) reachesAfterPass(b board, empties, target int) bool {
	if next := b.passed(); next.moves != 0 {
		return !w.reaches(next, empties, 2-target)
	}
	return core.FinalLead(b.mover, b.opponent) >= target
}

// cacheEntry is what one worker has proved about a small ending.
type cacheEntry struct {
	mover, opponent core.Bitboard
	lower, upper    int8
	move            core.Square
}

// cacheBits keeps the cache within the processor's second level, beside the network's busiest rows.
const cacheBits = 12

func (w *worker) cacheSlot(b board) *cacheEntry { return &w.cache[b.hash()>>(64-cacheBits)] }

func (e *cacheEntry) holds(b board) bool { return (e.mover^b.mover)|(e.opponent^b.opponent) == 0 }

// reachesFastestFirst prefers the moves that leave the fewest replies, and remembers its answers.
func (w *worker) reachesFastestFirst(b board, empties, target int) bool {
	w.nodes++
	if b.moves == 0 {
		return w.reachesAfterPass(b, empties, target)
	}
	slot := w.cacheSlot(b)
	known := cacheEntry{b.mover, b.opponent, -64, 64, core.Pass}
	if slot.holds(b) {
		known = *slot
		if int(known.lower) >= target || int(known.upper) < target {
			return int(known.lower) >= target
		}
	}
	if b.outOfReach(target, empties) {
		return false
	}
	if move := w.findWinner(b, empties, target, known.move); move != core.Pass {
		known.lower, known.move = int8(target), move
		*slot = known
		return true
	}
	known.upper = int8(target - 2)
	*slot = known
	return false
}

// findWinner returns a move that reaches the target, or Pass. It starts with hint, unless that is Pass.
func (w *worker) findWinner(b board, empties, target int, hint core.Square) core.Square {
	c, n := &w.children[empties%64], b.moves.Count()
	c.expand(b, &bareCosts)
	if hint != core.Pass {
		c.ranks[b.indexOf(hint)%maxChildren] = newRank(-1000, b.indexOf(hint))
	}
	for range n {
		if r := c.takeCheapest(n); !w.reaches(c.board(r), empties-1, 2-target) {
			return c.square(b, r)
		}
	}
	return core.Pass
}
