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
		return
	case machine.AVX2:
		playAVX2(c, b.mover, b.opponent, b.moves)
	default:
		c.playPortable(b)
	}
	c.rankAll(b, costs)
}

//go:noescape
func playAVX2(c *children, mover, opponent, moves core.Bitboard)

//go:noescape
func expandAVX512(c *children, costs *moveCosts, mover, opponent, moves core.Bitboard)

//go:noescape
func prefetch(b *bucket)
