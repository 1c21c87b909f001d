package search

import (
	"othello/ai/internal/machine"
	"othello/core"
)

func tryLast(mover, opponent core.Bitboard, target int) (reached, moved bool) {
	switch {
	case machine.AVX512:
		return tryLastAVX512(mover, opponent, target)
	case machine.POPCNT:
		return tryLastScalar(mover, opponent, target)
	}
	return tryLastPortable(mover, opponent, target)
}

func tryLastAVX512(mover, opponent core.Bitboard, target int) (reached, moved bool)

func tryLastScalar(mover, opponent core.Bitboard, target int) (reached, moved bool)

// lineMap turns a board into the eight rays from one square, a byte each, and back.
//
// Byte 0 is the square's row. Bytes 1 to 3 have a bit for each row, highest row first: the diagonal
// squares to the left, the square's column, and the diagonal squares to the right. Bytes 4 to 7 are
// the same lines with their bits reversed, so that every ray runs towards the high bit.
//
//nolint:unused // The kernel reads it.
type lineMap struct {
	// star is the square's column and diagonals.
	star core.Bitboard
	// pick has the columns of each line. For the row it has the shift that brings the row down.
	pick [8]uint8
	// spread has the lines of each column, both in reverse order.
	spread [8]uint8
	// start is the first bit of each ray.
	start [8]uint8
}

//nolint:unused // The kernel reads it.
var lineMaps = func() (maps [64]lineMap) {
	for s := range core.Pass {
		m, row, column := &maps[s], s.Row(), s.Column()
		for t := range core.Pass {
			across := t.Column() - column
			if up := t.Row() - row; across == 0 || across == up || across == -up {
				m.star |= t.Bit()
			}
			line := 2 + min(max(across, -1), 1)
			m.pick[line] |= 1 << t.Column()
			m.spread[7-t.Column()] = 0x88 >> line
			m.start[line], m.start[line+4] = 2<<(7-row), 2<<row
		}
		m.pick[0], m.start[0], m.start[4] = uint8(8*row), 2<<column, 2<<(7-column)
		copy(m.pick[4:], m.pick[:4])
	}
	return maps
}()
