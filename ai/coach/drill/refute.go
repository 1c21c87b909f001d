package drill

import (
	"context"
	"fmt"
	"strings"

	"othello/ai"
	"othello/ai/coach/puzzle"
	"othello/ai/coach/review"
	"othello/core"
)

// Refutation is what comes of a wrong answer. It does not give the right one away.
type Refutation struct {
	review.Move
	// Why is empty unless the coach has a reason that shows in the move's own line.
	Why review.Explanation
	// Line follows the move: as far as the reason needs, and in a short ending to the end.
	Line []core.Square
}

// Refute reviews a legal move to a depth, or exactly in an ending. It fails only if ctx ends.
func Refute(ctx context.Context, engine *ai.Engine, p core.Position, move core.Square, depth int) (Refutation, error) {
	const glimpse, shortEnding = 4, 10
	m, err := review.Judge(ctx, engine, p, move, review.Effort{Depth: depth, ExactFrom: puzzle.LongestEnding})
	if err != nil {
		return Refutation{}, err
	}
	r, line, length := Refutation{Move: m}, m.Played.Moves[:min(glimpse, len(m.Played.Moves))], 2
	if why := m.Explain(); why.Kind.Known() && len(why.Line.Moves) > 0 && why.Line.Moves[0] == move && !names(why, m.BestSquare()) {
		r.Why, line = review.Explanation{Kind: why.Kind, Reason: why.Reason, Marks: why.Marks}, why.Line.Moves
	}
	if p.Empties().Count() <= shortEnding {
		length = shortEnding
	}
	r.Line = puzzle.Continue(ctx, engine, core.Line{Start: p, Moves: line}, length, depth)[1:]
	return r, ctx.Err()
}

// names reports whether a reason points at a square, in its words or on the board.
func names(why review.Explanation, s core.Square) bool {
	return why.Marks.Has(s) || strings.Contains(why.Reason.Format(fmt.Sprintf), s.String())
}
