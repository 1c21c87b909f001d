package search

import (
	"othello/ai/eval"
	"othello/core"
)

// The solver below the shared table only answers whether the mover can finish with a lead of at
// least target, an even number of discs. A move succeeds when its child cannot reach 2-target.

// reaches picks the routine for a position with more than lastEmpties empty squares.
func (w *worker) reaches(b board, empties, target int) bool {
	if empties >= cacheEmpties {
		return w.reachesCached(b, empties, target)
	}
	return w.reachesFastestFirst(b, empties, target)
}

func (w *worker) reachesAfterPass(b board, empties, target int) bool {
	if next := b.passed(); next.moves != 0 {
		return !w.reaches(next, empties, 2-target)
	}
	return core.FinalLead(b.mover, b.opponent) >= target
}

func (w *worker) reachesFastestFirst(b board, empties, target int) bool {
	w.nodes++
	if b.moves == 0 {
		return w.reachesAfterPass(b, empties, target)
	}
	if empties >= stabilityEmpties && b.outOfReach(target, empties) {
		return false
	}
	c := &w.children[empties%64]
	c.expand(b)
	for range b.moves.Count() {
		child := c.board(c.takeBest(0))
		if empties > lastEmpties+1 {
			if !w.reachesFastestFirst(child, empties-1, 2-target) {
				return true
			}
		} else if w.nodes++; !lastReaches(child, 2-target) {
			return true
		}
	}
	return false
}

// cacheEntry is what one worker has proved about a small ending.
type cacheEntry struct {
	mover, opponent core.Bitboard
	lower, upper    int8
	move            core.Square
}

const cacheBits = 14

func (w *worker) cacheSlot(b board) *cacheEntry { return &w.cache[b.hash()>>(64-cacheBits)] }

func (e *cacheEntry) holds(b board) bool { return (e.mover^b.mover)|(e.opponent^b.opponent) == 0 }

func (w *worker) reachesCached(b board, empties, target int) bool {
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
	c, n := &w.children[empties%64], b.moves.Count()
	c.expand(b)
	if empties >= estimateEmpties && n > 1 {
		w.rankForProof(c, n, empties, eval.Score(target)*eval.Disc, 0)
	}
	if known.move != core.Pass {
		c.promote(b.indexOf(known.move))
	}
	for range n {
		r := c.takeBest(n)
		if !w.reaches(c.board(r), empties-1, 2-target) {
			known.lower, known.move = int8(target), c.square(b, r)
			*slot = known
			return true
		}
	}
	known.upper = int8(target - 2)
	*slot = known
	return false
}
