package core

// Stable is a set of a side's discs that can never be flipped.
func (p Position) Stable(c Color) Bitboard { return Stable(p.Discs(c), p.Discs(c.Other())) }

// Stable finds discs of own that can never be flipped: on each of the four axes,
// such a disc has a full line, the rim or a stable neighbour of its own colour. It may miss a few.
func Stable(own, other Bitboard) Bitboard {
	empty := ^(own | other)
	across := ^reach(empty, 1, ^columnA, ^columnH) | columnA | columnH
	down := ^reach(empty, 8, ^Bitboard(0), ^Bitboard(0)) | 0xff000000000000ff
	rising := ^reach(empty, 7, ^columnH, ^columnA) | Edges
	falling := ^reach(empty, 9, ^columnA, ^columnH) | Edges
	var stable Bitboard
	for {
		next := own & (across | stable<<1 | stable>>1) & (down | stable<<8 | stable>>8) &
			(rising | stable<<7 | stable>>7) & (falling | stable<<9 | stable>>9)
		if next == stable {
			return stable
		}
		stable = next
	}
}

// reach spreads squares along one axis, both ways. The masks are where one step may land.
func reach(from Bitboard, step uint, up, down Bitboard) Bitboard {
	return spreadUp(from, step, up) | spreadDown(from, step, down)
}

func spreadUp(from Bitboard, step uint, open Bitboard) Bitboard {
	from |= from << step & open
	open &= open << step
	from |= from << (2 * step) & open
	open &= open << (2 * step)
	return from | from<<(4*step)&open
}

func spreadDown(from Bitboard, step uint, open Bitboard) Bitboard {
	from |= from >> step & open
	open &= open >> step
	from |= from >> (2 * step) & open
	open &= open >> (2 * step)
	return from | from>>(4*step)&open
}
