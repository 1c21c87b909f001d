package ai

import (
	"context"
	"math/rand/v2"

	"othello/core"
)

// plainChoice deepens an alpha-beta search, and blurs the values less as the level rises.
func plainChoice(ctx context.Context, p core.Position, level int) core.Square {
	best, limit := anyOf(p.Moves()), (level*3+3)/4
	if empties := p.Empties().Count(); empties <= level {
		limit = empties
	}
	for depth := range limit {
		choice, top := best, -1e9
		for s := range p.Moves().All() {
			next, _ := p.Play(s)
			value := rand.NormFloat64()*60/float64(level*level) - float64(alphaBeta(ctx, next, depth, -1e6, 1e6))
			if value > top {
				choice, top = s, value
			}
		}
		if ctx.Err() != nil {
			break
		}
		best = choice
	}
	return best
}

func alphaBeta(ctx context.Context, p core.Position, depth, alpha, beta int) int {
	moves, replies := p.Moves(), p.Passed().Moves()
	switch {
	case moves|replies == 0:
		return 100 * p.Lead(p.Turn)
	case depth == 0 || depth > 2 && ctx.Err() != nil:
		return 2*(moves.Count()-replies.Count()) + 20*((p.Mover&core.Corners).Count()-(p.Opponent&core.Corners).Count())
	case moves == 0:
		return -alphaBeta(ctx, p.Passed(), depth, -beta, -alpha)
	}
	for s := range moves.All() {
		next, _ := p.Play(s)
		if alpha = max(alpha, -alphaBeta(ctx, next, depth-1, -beta, -alpha)); alpha >= beta {
			break
		}
	}
	return alpha
}
