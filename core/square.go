// Package core holds the rules of Othello: squares, positions and the game tree.
// It does no I/O.
package core

import (
	"iter"
	"math/bits"
)

// Square counts from a1 (0) along each row to h8 (63). Row 1 is at the top.
type Square uint8

// Pass is the move of a player who has no square to play.
const Pass Square = 64

// SquareAt returns the square at a column and row, both from 0 to 7.
func SquareAt(column, row int) Square { return Square(row*8 + column) }

// ParseSquare reads "f5" or "5f", in either case.
func ParseSquare(text string) (Square, bool) {
	if len(text) != 2 {
		return 0, false
	}
	letter, digit := text[0], text[1]
	if letter <= '9' {
		letter, digit = digit, letter
	}
	column, row := (letter|0x20)-'a', digit-'1'
	if column > 7 || row > 7 {
		return 0, false
	}
	return SquareAt(int(column), int(row)), true
}

// Column is 0 for a to 7 for h.
func (s Square) Column() int { return int(s % 8) }

// Row is 0 for row 1 to 7 for row 8.
func (s Square) Row() int { return int(s / 8) }

// Bit is the set of this square alone, and empty for a pass.
func (s Square) Bit() Bitboard { return 1 << s }

const squareNames = "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4" +
	"a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8"

func (s Square) String() string {
	if s >= Pass {
		return "pass"
	}
	return squareNames[2*s : 2*s+2]
}

// Bitboard is a set of squares, one bit each.
type Bitboard uint64

// Corners is a1, h1, a8 and h8.
const Corners Bitboard = 0x8100000000000081

// Has reports whether the square is in the set.
func (b Bitboard) Has(s Square) bool { return b&s.Bit() != 0 }

// Count is the number of squares in the set.
func (b Bitboard) Count() int { return bits.OnesCount64(uint64(b)) }

// First is the lowest square, or Pass when the set is empty.
func (b Bitboard) First() Square { return Square(bits.TrailingZeros64(uint64(b))) }

// Nth is the square that has n others below it, or Pass when there is none.
func (b Bitboard) Nth(n int) Square {
	for range n {
		b &= b - 1
	}
	return b.First()
}

// All yields the squares from lowest to highest.
func (b Bitboard) All() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for rest := b; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}
