package search

import "othello/core"

// outOfReach reports whether the opponent's stable discs keep the mover's lead below target.
// It looks only where that is likely: the opponent has discs to spare, and the target is high for
// the number of empty squares.
func (b board) outOfReach(target, empties int) bool {
	needed := 33 - target>>1
	return b.opponent.Count() >= needed+8 && target >= 4*empties-40 && quickStable(b.opponent, b.mover).Count() >= needed
}

// quickStable finds most of what core.Stable does, and without a loop that is hard to predict:
// it starts from the stable discs of the edges, and looks two squares inwards.
func quickStable(own, other core.Bitboard) core.Bitboard {
	const columnA, inner = 0x0101010101010101, ^core.Edges
	var row, rising, falling, column core.Bitboard // the lines that are not full
	for empty := ^(own | other); empty != 0; empty &= empty - 1 {
		st := firstStar(empty)
		row, rising, falling, column = row|st.row, rising|st.rising, falling|st.falling, column|st.column
	}
	stable := core.Bitboard(edgeStable[uint8(own)][uint8(other)]) | core.Bitboard(edgeStable[own>>56][other>>56])<<56
	west := edgeStable[own&columnA*squeezeColumn>>56][other&columnA*squeezeColumn>>56]
	east := edgeStable[own>>7&columnA*squeezeColumn>>56][other>>7&columnA*squeezeColumn>>56]
	stable |= core.Bitboard(west&0x7e)*spreadColumn&columnA | core.Bitboard(east&0x7e)*spreadColumn&columnA<<7
	for range 2 {
		stable |= own & inner & (^row | stable<<1 | stable>>1) & (^column | stable<<8 | stable>>8) &
			(^rising | stable<<9 | stable>>9) & (^falling | stable<<7 | stable>>7)
	}
	return stable
}

// edgeStable has the discs of the first side that no moves on an edge can flip, by both sides' discs.
var edgeStable [256][256]uint8

// layEdges goes from full edges to empty ones. Any empty square may be played, by a flip off the edge.
func layEdges() {
	for filled := 255; filled > 0; filled-- {
		all := core.Bitboard(filled)
		for own := all; own != 0; own = (own - 1) & all {
			stable, other := uint8(own), all^own
			for s := range (0xff ^ all).All() {
				won, lost := core.Flips(own, other, s), core.Flips(other, own, s)
				stable &= edgeStable[own|won|s.Bit()][other^won] & edgeStable[own^lost][other|lost|s.Bit()]
			}
			edgeStable[own][other] = stable
		}
	}
}
