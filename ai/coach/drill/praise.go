package drill

import (
	"context"

	"othello/ai"
	"othello/ai/coach/puzzle"
	"othello/ai/coach/review"
	"othello/core"
	"othello/persist/home"
)

// Merit is why a drill's answer is right.
type Merit struct {
	// Why is the coach's reason for the answer, and empty if it has none or would hint at another of the right ones.
	Why review.Explanation
	// Line follows the answer.
	Line []core.Square
	// Fault is what came of the move that was played in the game.
	Fault Refutation
}

// Depth is how far to look when a drill's answers are explained: as far as its review did, unless that takes a wait.
func Depth(d home.Drill) int {
	const deepest = 14
	if d.Depth == 0 {
		return deepest
	}
	return min(d.Depth, deepest)
}

// RefuteAnswer refutes a wrong answer to a drill. Short of a proof, the game's own move costs what its card said.
func RefuteAnswer(ctx context.Context, engine *ai.Engine, d home.Drill, move core.Square) (Refutation, error) {
	r, err := Refute(ctx, engine, d.Position, move, Depth(d))
	if move == d.Played && d.Loss > 0 && !r.Exact {
		r.Played.Value = r.Best.Value - d.Loss
	}
	return r, err
}

// Praise explains a right answer to a drill. It fails only if ctx ends.
func Praise(ctx context.Context, engine *ai.Engine, d home.Drill, answer core.Square) (m Merit, err error) {
	const glimpse = 3
	if m.Fault, err = RefuteAnswer(ctx, engine, d, d.Played); err != nil {
		return Merit{}, err
	}
	line := core.Line{Start: d.Position, Moves: []core.Square{answer}}
	if hint, _ := review.Suggest(ctx, engine, d.Position); hint.Square == answer && hint.Kind.Known() {
		if m.Why = hint.Explanation; len(hint.Line.Moves) > 0 && hint.Line.Moves[0] == answer {
			line.Moves = hint.Line.Moves
		}
	}
	m.Line = puzzle.Continue(ctx, engine, line, glimpse, Depth(d))[1:]
	return m, ctx.Err()
}
