package core

import (
	"cmp"
	"math/bits"
)

// Symmetry is one of the board's eight reflections and rotations, numbered 0 to 7.
// Its bits apply in the order in which they are declared.
type Symmetry uint8

// The three reflections that make up every symmetry, and a quarter turn.
const (
	Transpose       Symmetry = 1 << iota // in the a1-h8 diagonal
	MirrorColumns                        // a <-> h
	MirrorRows                           // 1 <-> 8
	RotateClockwise = Transpose | MirrorColumns
)

// Transform moves every square of the set.
func (b Bitboard) Transform(y Symmetry) Bitboard {
	if y&Transpose != 0 {
		b = b.swap(0x00000000f0f0f0f0, 28).swap(0x0000cccc0000cccc, 14).swap(0x00aa00aa00aa00aa, 7)
	}
	if y&MirrorColumns != 0 {
		b = b.swap(0x0f0f0f0f0f0f0f0f, 4).swap(0x3333333333333333, 2).swap(0x5555555555555555, 1)
	}
	if y&MirrorRows != 0 {
		b = Bitboard(bits.ReverseBytes64(uint64(b)))
	}
	return b
}

// swap exchanges the bits in mask with those that are distance higher.
func (b Bitboard) swap(mask Bitboard, distance uint) Bitboard {
	differ := (b ^ b>>distance) & mask
	return b ^ differ ^ differ<<distance
}

// Transform moves the square. A pass stays a pass.
func (s Square) Transform(y Symmetry) Square { return s.Bit().Transform(y).First() }

// Transform moves every disc.
func (p Position) Transform(y Symmetry) Position {
	return Position{p.Mover.Transform(y), p.Opponent.Transform(y), p.Turn}
}

// Canonical is the same one of a position's eight images, whichever it is given.
func (p Position) Canonical() Position {
	least := p
	for y := range Symmetry(8) {
		if image := p.Transform(y); cmp.Or(cmp.Compare(image.Mover, least.Mover), cmp.Compare(image.Opponent, least.Opponent)) < 0 {
			least = image
		}
	}
	return least
}

// Images is what some squares of this position become in another, under each symmetry that turns the
// one into the other. With the position itself, it gives the squares that are the same move.
func (p Position) Images(squares Bitboard, in Position) (images Bitboard) {
	for y := range Symmetry(8) {
		if p.Transform(y) == in {
			images |= squares.Transform(y)
		}
	}
	return images
}
