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
	s := (^(mover | opponent)).First() % 64
	if flips := countLastFlips(mover, s); flips != 0 {
		return 2*(mover.Count()+flips) - 62
	}
	if flips := countLastFlips(opponent, s); flips != 0 {
		return 2*(mover.Count()-flips) - 64
	}
	return core.FinalLead(mover, opponent)
}

// countLastFlips needs only the player's discs, since every other square is the opponent's.
// It squeezes each line through the square into a byte.
func countLastFlips(own core.Bitboard, s core.Square) int {
	const columnA, columnToByte, rowsToByte = 0x0101010101010101, 0x0102040810204080, 0x0101010101010101
	row, column, slants := s>>3&7, s&7, &diagonals[s%64]
	return int(lastFlips[column][uint8(own>>(8*row))] + lastFlips[row][own>>column&columnA*columnToByte>>56] +
		lastFlips[column][own&slants[0]*rowsToByte>>56] + lastFlips[column][own&slants[1]*rowsToByte>>56])
}

// lastFlips counts the flips on a full line, by the place of the move and the player's discs.
var lastFlips = func() (table [8][256]uint8) {
	for s := range core.Square(8) {
		for own := range core.Bitboard(256) {
			table[s][own] = uint8(core.Flips(own&^s.Bit(), 0xff&^own&^s.Bit(), s).Count())
		}
	}
	return table
}()

// diagonals has the two through each square.
var diagonals = func() (table [64][2]core.Bitboard) {
	for s := range core.Pass {
		for t := range core.Pass {
			for i, slope := range [2]int{1, -1} {
				if t.Row()-s.Row() == slope*(t.Column()-s.Column()) {
					table[s][i] |= t.Bit()
				}
			}
		}
	}
	return table
}()
