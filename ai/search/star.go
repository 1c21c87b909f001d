package search

import "othello/core"

// A line's discs times squeeze have a bit for each column in their top byte, and such a byte times
// squeeze covers the line again. A column needs other factors, as its bits go by row.
const squeeze, squeezeColumn, spreadColumn = 0x0101010101010101, 0x0102040810204080, 0x0002040810204081

// star is the four lines through a square, for a board that is nearly full. There one side's discs
// on a line tell its flips, once those behind another empty square are left out.
type star struct {
	row, rising, falling, column core.Bitboard
	squeezeColumn, spreadColumn  core.Bitboard
	bit                          core.Bitboard
	square                       uint64
	// inSight is the board without what lies behind another square. Pass hides nothing.
	inSight [core.Pass + 1]core.Bitboard
	// The flips on each line, by the mover's discs there.
	rowFlips, risingFlips, fallingFlips, columnFlips [256]uint8
	// counts is their number, plus countBase times the number that the other side would flip.
	counts [4][256]uint16
}

// countBase is above the most discs that a move can flip.
const countBase = 32

var (
	stars [64]star
	// lastGains is what the last square adds to the lead of the side to move, by the sum of its counts.
	lastGains [countBase * countBase]int8
)

func layStars() {
	for s := range core.Pass {
		stars[s].lay(s)
	}
	for counts := 1; counts < len(lastGains); counts++ {
		if ours, theirs := counts%countBase, counts/countBase; ours > 0 {
			lastGains[counts] = int8(2*ours + 1)
		} else {
			lastGains[counts] = int8(-2*theirs - 1)
		}
	}
}

func (st *star) lay(s core.Square) {
	*st = star{squeezeColumn: squeezeColumn >> s.Column(), spreadColumn: spreadColumn << s.Column(), bit: s.Bit(), square: uint64(s)}
	for t := range st.inSight {
		st.inSight[t] = ^core.Bitboard(0)
	}
	st.row, st.rising, st.falling, st.column = st.trace(s, 1, 0), st.trace(s, 1, 1), st.trace(s, 1, -1), st.trace(s, 0, 1)
	for i, line := range [3]core.Bitboard{st.row, st.rising, st.falling} {
		st.tabulate(i, line*squeeze>>56, s.Column())
	}
	st.tabulate(3, st.column*st.squeezeColumn>>56, s.Row())
}

// trace finds the other squares of a line through s, and notes what each of them hides.
func (st *star) trace(s core.Square, across, up int) (line core.Bitboard) {
	for _, way := range [2]int{1, -1} {
		var behind core.Bitboard
		for far := 7 * way; far != 0; far -= way {
			if column, row := s.Column()+far*across, s.Row()+far*up; uint(column|row) < 8 {
				t := core.SquareAt(column, row)
				st.inSight[t], behind = ^behind, behind|t.Bit()
			}
		}
		line |= behind
	}
	return line
}

// tabulate plays on the first row, for every way to share out the other places of a line.
func (st *star) tabulate(line int, others core.Bitboard, place int) {
	flips := [4]*[256]uint8{&st.rowFlips, &st.risingFlips, &st.fallingFlips, &st.columnFlips}[line]
	for own := others; ; own = (own - 1) & others {
		ours, theirs := core.Flips(own, others^own, core.Square(place)), core.Flips(others^own, own, core.Square(place))
		flips[own], st.counts[line][own] = uint8(ours), uint16(ours.Count()+countBase*theirs.Count())
		if own == 0 {
			return
		}
	}
}

// sees is the board without what another empty square hides.
func (st *star) sees(other *star) core.Bitboard { return st.inSight[other.square%64] }

// flips takes the mover's discs that the square sees.
func (st *star) flips(own core.Bitboard) core.Bitboard {
	return core.Bitboard(st.rowFlips[own&st.row*squeeze>>56])*squeeze&st.row |
		core.Bitboard(st.risingFlips[own&st.rising*squeeze>>56])*squeeze&st.rising |
		core.Bitboard(st.fallingFlips[own&st.falling*squeeze>>56])*squeeze&st.falling |
		core.Bitboard(st.columnFlips[own&st.column*st.squeezeColumn>>56])*st.spreadColumn&st.column
}

// lastLead is the mover's final lead when this is the only empty square. If neither side can play
// it, the lead is odd: it lacks the square that goes to the winner.
func (st *star) lastLead(own core.Bitboard) int {
	counts := st.counts[0][own&st.row*squeeze>>56] + st.counts[1][own&st.rising*squeeze>>56] +
		st.counts[2][own&st.falling*squeeze>>56] + st.counts[3][own&st.column*st.squeezeColumn>>56]
	return 2*own.Count() - 63 + int(lastGains[counts%(countBase*countBase)])
}
