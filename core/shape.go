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
func (b Bitboard) Grown() Bitboard { return b | b.Around() }

// Around is the squares that touch one of the set, which may be others of the set.
func (b Bitboard) Around() Bitboard {
	beside := b<<1&^columnA | b>>1&^columnH
	return beside | (beside|b)<<8 | (beside|b)>>8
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
