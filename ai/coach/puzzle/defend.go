package puzzle

import (
	"context"
	"slices"

	"othello/ai"
	"othello/core"
)

// Lead is the mover's final lead after a legal move in an ending, with best play. It fails only if ctx ends.
func Lead(ctx context.Context, engine *ai.Engine, p core.Position, move core.Square) (int, error) {
	after, _ := p.Play(move)
	return -int(engine.AnalyzeRepeatably(ctx, after, ai.Limits{}, nil).Best().Score / ai.Disc), ctx.Err()
}

// Best is a best move at any point of an ending. It fails only if ctx ends.
func Best(ctx context.Context, engine *ai.Engine, p core.Position) (core.Square, error) {
	return engine.AnalyzeRepeatably(ctx, p.Settled(), ai.Limits{}, nil).Move(), ctx.Err()
}

// Continue plays best moves after a line until it has so many, or the game ends.
// It looks ahead to a depth, and solves an ending.
func Continue(ctx context.Context, engine *ai.Engine, line core.Line, length, depth int) []core.Square {
	line.Moves = slices.Clone(line.Moves)
	for p := line.End(); len(line.Moves) < length && !p.Over() && ctx.Err() == nil; p = line.End() {
		line.Moves = append(line.Moves, engine.AnalyzeRepeatably(ctx, p, ai.Limits{Depth: depth, SolveEmpties: LongestEnding}, nil).Move())
	}
	return line.Moves
}

// LongestEnding is the most empty squares of a puzzle that is solved exactly.
const LongestEnding = 18
