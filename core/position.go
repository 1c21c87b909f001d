package core

import "strings"

// Position is the discs on the board and whose turn it is. It is a comparable value.
type Position struct {
	Mover, Opponent Bitboard
	Turn            Color
}

// NewPosition makes a position from two sets of discs, which must not overlap.
func NewPosition(black, white Bitboard, turn Color) Position {
	if turn == White {
		return Position{white, black, White}
	}
	return Position{black, white, Black}
}

// Start is the standard start: Black on e4 and d5, and Black to move.
func Start() Position { return NewPosition(0x0000000810000000, 0x0000001008000000, Black) }

// MirroredStart has Black on d4 and e5.
func MirroredStart() Position { return Start().Transform(MirrorColumns) }

// Discs is the set of one side's discs.
func (p Position) Discs(c Color) Bitboard {
	if c == p.Turn {
		return p.Mover
	}
	return p.Opponent
}

// Count is the number of one side's discs.
func (p Position) Count(c Color) int { return p.Discs(c).Count() }

// Empties is the set of squares with no disc.
func (p Position) Empties() Bitboard { return ^(p.Mover | p.Opponent) }

// At is the colour of the disc on a square, if it has one.
func (p Position) At(s Square) (c Color, occupied bool) {
	if p.Discs(White).Has(s) {
		return White, true
	}
	return Black, p.Discs(Black).Has(s)
}

// Moves is the set of legal squares for the side to move.
func (p Position) Moves() Bitboard { return Moves(p.Mover, p.Opponent) }

// Flips is the set of discs that a move would turn over, and empty for an illegal move.
func (p Position) Flips(s Square) Bitboard {
	if !p.Empties().Has(s) {
		return 0
	}
	return Flips(p.Mover, p.Opponent, s)
}

// MustPass reports whether the side to move has no move while the other side has one.
func (p Position) MustPass() bool { return p.Moves() == 0 && p.Passed().Moves() != 0 }

// Over reports whether neither side can move.
func (p Position) Over() bool { return p.Moves() == 0 && p.Passed().Moves() == 0 }

// Passed is the same board with the other side to move.
func (p Position) Passed() Position { return Position{p.Opponent, p.Mover, p.Turn.Other()} }

// WithTurn is the same board with c to move.
func (p Position) WithTurn(c Color) Position { return NewPosition(p.Discs(Black), p.Discs(White), c) }

// Settled is the position after the pass that is forced here, if one is.
func (p Position) Settled() Position {
	if p.MustPass() {
		return p.Passed()
	}
	return p
}

// Play makes one move, a square or a forced Pass. The error is an *IllegalMove.
func (p Position) Play(s Square) (Position, error) {
	if flips := p.Flips(s); flips != 0 {
		return Position{p.Opponent ^ flips, p.Mover | flips | s.Bit(), p.Turn.Other()}, nil
	}
	if s == Pass && p.MustPass() {
		return p.Passed(), nil
	}
	return p, p.whyIllegal(s)
}

// Advance plays a square for whichever side can move, making a forced pass first.
func (p Position) Advance(s Square) (Position, error) {
	if p.Flips(s) == 0 {
		p = p.Settled()
	}
	return p.Play(s)
}

// Lead is a side's official score if the game ended here: the empty squares go to the winner.
func (p Position) Lead(c Color) int { return FinalLead(p.Discs(c), p.Discs(c.Other())) }

// Leader is the side with more discs, unless they are level.
func (p Position) Leader() (c Color, ahead bool) {
	lead := p.Lead(Black)
	if lead < 0 {
		return White, true
	}
	return Black, lead > 0
}

// Cells is the board as 64 characters from a1 to h8: X for Black, O for White and - for empty.
func (p Position) Cells() string {
	var cells [64]byte
	for s := range Pass {
		cells[s] = '-'
		if c, occupied := p.At(s); occupied {
			cells[s] = c.Symbol()
		}
	}
	return string(cells[:])
}

// String is the cells, a space and the side to move.
func (p Position) String() string { return p.Cells() + " " + string(p.Turn.Symbol()) }

// ParsePosition reads exactly what String writes.
func ParsePosition(text string) (Position, bool) {
	cells, side, _ := strings.Cut(text, " ")
	turn, ok := ParseColor(side)
	if !ok || len(cells) != 64 {
		return Position{}, false
	}
	var discs [2]Bitboard
	for s := range Pass {
		if c, isDisc := ParseColor(cells[s : s+1]); isDisc {
			discs[c] |= s.Bit()
		} else if cells[s] != '-' {
			return Position{}, false
		}
	}
	return NewPosition(discs[Black], discs[White], turn), true
}

// IsStart reports whether the discs are the four that a game begins with, either way round.
func (p Position) IsStart() bool {
	p = p.WithTurn(Black)
	return p == Start() || p == MirroredStart()
}
