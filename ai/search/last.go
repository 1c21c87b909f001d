package search

import "othello/core"

// lastEmpties is where the solver stops listing moves and tries the empty squares directly.
const lastEmpties = 4

// lastReachesPortable reports whether the mover can finish with a lead of at least target.
// It tries the squares that are alone in their quadrant first.
func lastReachesPortable(mover, opponent core.Bitboard, target int) bool {
	return tryEmpties(mover, opponent, oddQuadrants(^(mover | opponent)), target, false)
}

func tryEmpties(mover, opponent, odd core.Bitboard, target int, passed bool) bool {
	empty, moved := ^(mover | opponent), false
	if empty&(empty-1) == 0 {
		return lastSquareLead(mover, opponent) >= target
	}
	open := empty & opponent.Around()
	for _, group := range [2]core.Bitboard{open & odd, open &^ odd} {
		for ; group != 0; group &= group - 1 {
			s := group.First() % 64
			if flips := core.Flips(mover, opponent, s); flips != 0 {
				if !tryEmpties(opponent^flips, mover|flips|group&-group, odd^quadrant(s), 2-target, false) {
					return true
				}
				moved = true
			}
		}
	}
	switch {
	case moved:
		return false
	case passed:
		return core.FinalLead(mover, opponent) >= target
	default:
		return !tryEmpties(opponent, mover, odd, 2-target, true)
	}
}

// lastSquareLead is the result of a board with one empty square.
func lastSquareLead(mover, opponent core.Bitboard) int {
	s := (^(mover | opponent)).First()
	if flips := core.Flips(mover, opponent, s); flips != 0 {
		return 2*(mover|flips).Count() - 62
	}
	if flips := core.Flips(opponent, mover, s); flips != 0 {
		return 2*(mover^flips).Count() - 64
	}
	return core.FinalLead(mover, opponent)
}
