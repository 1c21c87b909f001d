package search

import (
	"othello/ai/internal/machine"
	"othello/core"
)

// expand lists and ranks the children of a board that has a move.
func (c *children) expand(b board) {
	if machine.AVX512 {
		expandAVX512(c, b.mover, b.opponent, b.moves)
	} else {
		c.expandPortable(b)
	}
}

//go:noescape
func expandAVX512(c *children, mover, opponent, moves core.Bitboard)

//go:noescape
func prefetch(b *bucket)
