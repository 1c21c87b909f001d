package search

import (
	"othello/ai/internal/machine"
	"othello/core"
)

// expand lists and ranks the children of a board that has a move.
func (c *children) expand(b board, costs *moveCosts) {
	if machine.AVX512 {
		expandAVX512(c, costs, b.mover, b.opponent, b.moves)
	} else {
		c.expandPortable(b, costs)
	}
}

//go:noescape
func expandAVX512(c *children, costs *moveCosts, mover, opponent, moves core.Bitboard)

//go:noescape
func prefetch(b *bucket)
