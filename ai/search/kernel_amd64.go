package search

import (
	"othello/ai/internal/machine"
	"othello/core"
)

// expand lists and ranks the children of a board that has a move.
func (c *children) expand(b board, costs *moveCosts) {
	switch {
	case machine.AVX512:
		expandAVX512(c, costs, b.mover, b.opponent, b.moves)
	case machine.AVX2:
		expandAVX2(c, costs, b.mover, b.opponent, b.moves)
	default:
		c.expandPortable(b, costs)
	}
}

//go:noescape
func expandAVX2(c *children, costs *moveCosts, mover, opponent, moves core.Bitboard)

//go:noescape
func expandAVX512(c *children, costs *moveCosts, mover, opponent, moves core.Bitboard)

//go:noescape
func prefetch(b *bucket)
