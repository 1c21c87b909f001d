package core

import "math/bits"

// innerColumns stops a run from wrapping round the board's side.
const innerColumns Bitboard = 0x7e7e7e7e7e7e7e7e

// Moves is the set of squares that mover can play.
func Moves(mover, opponent Bitboard) Bitboard {
	inner := opponent & innerColumns
	ends := risingRunEnds(mover, inner, 1) | fallingRunEnds(mover, inner, 1) |
		risingRunEnds(mover, inner, 7) | fallingRunEnds(mover, inner, 7) |
		risingRunEnds(mover, inner, 9) | fallingRunEnds(mover, inner, 9) |
		risingRunEnds(mover, opponent, 8) | fallingRunEnds(mover, opponent, 8)
	return ends &^ (mover | opponent)
}

// risingRunEnds finds the square after each run of opponent discs that starts beside a mover's disc.
// Two single steps and two double steps cover the longest run, which is six.
func risingRunEnds(mover, opponent Bitboard, step uint) Bitboard {
	pairs := opponent & (opponent << step)
	run := opponent & (mover << step)
	run |= opponent & (run << step)
	run |= pairs & (run << (2 * step))
	run |= pairs & (run << (2 * step))
	return run << step
}

func fallingRunEnds(mover, opponent Bitboard, step uint) Bitboard {
	pairs := opponent & (opponent >> step)
	run := opponent & (mover >> step)
	run |= opponent & (run >> step)
	run |= pairs & (run >> (2 * step))
	run |= pairs & (run >> (2 * step))
	return run >> step
}

// Flips is the set of discs that mover turns over by playing s, which must be an empty square.
func Flips(mover, opponent Bitboard, s Square) Bitboard {
	ray := &rays[s&63]
	return risingFlips(mover, opponent, ray[0]) | risingFlips(mover, opponent, ray[1]) |
		risingFlips(mover, opponent, ray[2]) | risingFlips(mover, opponent, ray[3]) |
		fallingFlips(mover, opponent, ray[4]) | fallingFlips(mover, opponent, ray[5]) |
		fallingFlips(mover, opponent, ray[6]) | fallingFlips(mover, opponent, ray[7])
}

func risingFlips(mover, opponent, ray Bitboard) Bitboard {
	stops := ray &^ opponent
	anchor := stops & -stops & mover
	flips := ray & (anchor - 1)
	if anchor == 0 {
		flips = 0
	}
	return flips
}

func fallingFlips(mover, opponent, ray Bitboard) Bitboard {
	nearest := bits.Len64(uint64(ray&^opponent|1)) - 1
	anchor := 1 << (nearest & 63) & ray & mover
	return ray & (-anchor << 1)
}

// rays holds, for each square, the four directions towards h8 and then the four towards a1.
var rays = func() (table [64][8]Bitboard) {
	directions := [8][2]int{{1, 0}, {-1, 1}, {0, 1}, {1, 1}, {-1, 0}, {1, -1}, {0, -1}, {-1, -1}}
	for s := range Pass {
		for i, d := range directions {
			for c, r := s.Column()+d[0], s.Row()+d[1]; c >= 0 && c < 8 && r >= 0 && r < 8; c, r = c+d[0], r+d[1] {
				table[s][i] |= SquareAt(c, r).Bit()
			}
		}
	}
	return table
}()

// FinalLead is the official score of a finished game for the side with the discs own:
// its lead, with the empty squares going to the winner.
func FinalLead(own, other Bitboard) int {
	ours, theirs := own.Count(), other.Count()
	switch {
	case ours > theirs:
		return 64 - 2*theirs
	case ours < theirs:
		return 2*ours - 64
	}
	return 0
}
