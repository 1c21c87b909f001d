package search

import "othello/core"

// The solver below the shared table only answers whether the mover can finish with a lead of at
// least target, an even number of discs. A move succeeds when its child cannot reach 2-target.

// cacheEmpties is the smallest ending that is worth remembering.
const cacheEmpties = 7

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
	if empties == lastEmpties+1 {
		return w.reachesByParity(b, target)
	}
	if b.outOfReach(target, empties) {
		return false
	}
	return w.findWinner(b, empties, target, core.Pass) != core.Pass
}

// reachesByParity orders moves without playing them. That is enough just above the last squares,
// where all children cost about the same.
func (w *worker) reachesByParity(b board, target int) bool {
	empty := ^(b.mover | b.opponent)
	lone := b.moves &^ empty.Around()
	odd := b.moves & oddQuadrants(empty) &^ lone
	for rest := b.moves; rest != 0; {
		group := rest
		if rest&odd != 0 {
			group = rest & odd
		}
		if rest&lone != 0 {
			group = rest & lone
		}
		if group&core.Corners != 0 {
			group &= core.Corners
		}
		move := group & -group
		rest ^= move
		w.nodes++
		flips := core.Flips(b.mover, b.opponent, move.First())
		if !lastReaches(b.opponent^flips, b.mover|flips|move, 2-target) {
			return true
		}
	}
	return false
}

// oddQuadrants is the quadrants that hold an odd number of a set.
func oddQuadrants(set core.Bitboard) core.Bitboard {
	set ^= set >> 1
	set ^= set >> 2
	set ^= set >> 8
	set ^= set >> 16
	return set & 0x0000001100000011 * 0x0f0f0f0f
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
		c.ranks[b.indexOf(hint)%maxChildren] = newRank(-1, b.indexOf(hint))
	}
	for range n {
		if r := c.takeCheapest(n); !w.reaches(c.board(r), empties-1, 2-target) {
			return c.square(b, r)
		}
	}
	return core.Pass
}
