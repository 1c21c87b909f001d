package core

// The squares that players have names for.
const (
	// Edges is the rim of the board, with the corners.
	Edges Bitboard = 0xff818181818181ff
	// XSquares touch a corner diagonally.
	XSquares Bitboard = 0x0042000000004200
	// CSquares touch a corner along an edge.
	CSquares Bitboard = 0x4281000000008142
)

const columnA, columnH Bitboard = 0x0101010101010101, 0x8080808080808080

// Grown is the set with every square that touches it, diagonally too.
func (b Bitboard) Grown() Bitboard {
	b |= b<<1&^columnA | b>>1&^columnH
	return b | b<<8 | b>>8
}

// Group is the part of the set that is connected to s, diagonally too.
func (b Bitboard) Group(s Square) Bitboard {
	group := b & s.Bit()
	for group != group.Grown()&b {
		group = group.Grown() & b
	}
	return group
}

// Frontier is the set of a side's discs that touch an empty square.
func (p Position) Frontier(c Color) Bitboard { return p.Discs(c) & p.Empties().Grown() }

// Stable is a set of a side's discs that can never be flipped. It may miss a few.
func (p Position) Stable(c Color) Bitboard {
	var stable Bitboard
	for before := ^stable; stable != before; {
		before = stable
		for s := range (p.Discs(c) &^ stable).All() {
			if p.anchored(s, stable) {
				stable |= s.Bit()
			}
		}
	}
	return stable
}

// anchored reports whether each line through s is full, or has the rim or a stable friend beside s.
func (p Position) anchored(s Square, friends Bitboard) bool {
	for axis := range 4 {
		up, down := rays[s][axis], rays[s][axis+4]
		if line := up | down; up != 0 && down != 0 && line&p.Empties() != 0 && line&s.Bit().Grown()&friends == 0 {
			return false
		}
	}
	return true
}
