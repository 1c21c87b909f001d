package search

import "othello/core"

const (
	fileA  core.Bitboard = 0x0101010101010101
	fileH                = fileA << 7
	border               = fileA | fileH | 0xff000000000000ff
)

// stableDiscs finds discs of own that can never be flipped: on each of the four axes,
// such a disc has a full line, the border or a stable neighbour of its own colour.
func stableDiscs(own, other core.Bitboard) core.Bitboard {
	empty := ^(own | other)
	across := ^reach(empty, 1, ^fileA, ^fileH) | fileA | fileH
	down := ^reach(empty, 8, ^core.Bitboard(0), ^core.Bitboard(0)) | 0xff000000000000ff
	rising := ^reach(empty, 7, ^fileH, ^fileA) | border
	falling := ^reach(empty, 9, ^fileA, ^fileH) | border
	var stable core.Bitboard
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
func reach(from core.Bitboard, step uint, up, down core.Bitboard) core.Bitboard {
	return spreadUp(from, step, up) | spreadDown(from, step, down)
}

func spreadUp(from core.Bitboard, step uint, open core.Bitboard) core.Bitboard {
	from |= from << step & open
	open &= open << step
	from |= from << (2 * step) & open
	open &= open << (2 * step)
	return from | from<<(4*step)&open
}

func spreadDown(from core.Bitboard, step uint, open core.Bitboard) core.Bitboard {
	from |= from >> step & open
	open &= open >> step
	from |= from >> (2 * step) & open
	open &= open >> (2 * step)
	return from | from>>(4*step)&open
}

// outOfReach reports whether the opponent's stable discs keep the mover's lead below target.
func (b board) outOfReach(target, empties int) bool {
	needed := (64-target)/2 + 1
	return target >= stabilitySlope*empties/4+stabilityBase && b.opponent.Count() >= needed+stabilitySpare &&
		stableDiscs(b.opponent, b.mover).Count() >= needed
}
