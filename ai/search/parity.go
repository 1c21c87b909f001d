package search

import "othello/core"

// parityEmpties is the largest ending in which playing every move, to count its replies, costs
// more than the better order saves.
const parityEmpties = 6

// reachesByParity orders moves without playing them. The board's moves may include illegal ones.
func (w *worker) reachesByParity(b board, empties, target int) bool {
	w.nodes++
	if b.outOfReach(target, empties) {
		return false
	}
	empty := ^(b.mover | b.opponent)
	lone, odd := ^empty.Around(), oddQuadrants(empty)
	s0, rest := takeFirst(empty)
	s1, rest := takeFirst(rest)
	s2, rest := takeFirst(rest)
	s3, rest := takeFirst(rest)
	s4, rest := takeFirst(rest)
	s5, moved := rest.First(), false
	for left := b.moves; left != 0; {
		st := firstStar(prefer(prefer(prefer(left, lone), odd), core.Corners))
		left ^= st.bit
		sees := &st.inSight
		flips := st.flips(b.mover & sees[s0] & sees[s1] & sees[s2] & sees[s3] & sees[s4] & sees[s5])
		if flips == 0 {
			continue
		}
		moved = true
		mover, opponent := b.opponent^flips, b.mover|flips|st.bit
		if empties > lastEmpties+1 {
			if !w.reachesByParity(board{mover, opponent, opponent.Around() & (empty ^ st.bit)}, empties-1, 2-target) {
				return true
			}
		} else if w.nodes++; !lastReaches(mover, opponent, 2-target) {
			return true
		}
	}
	return !moved && w.reachesAfterPass(b, empties, target)
}

func takeFirst(set core.Bitboard) (first core.Square, rest core.Bitboard) {
	return set.First(), set & (set - 1)
}

// oddQuadrants is the quadrants that hold an odd number of a set.
func oddQuadrants(set core.Bitboard) core.Bitboard {
	set ^= set >> 1
	set ^= set >> 2
	set ^= set >> 8
	set ^= set >> 16
	return set & 0x0000001100000011 * 0x0f0f0f0f
}
