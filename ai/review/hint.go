package review

import (
	"context"
	"time"

	"othello/ai"
	"othello/core"
)

// Hint is the best move of a position, and why it is good.
type Hint struct {
	Square core.Square
	// Value is the final lead expected for the side to move, and Exact says that it is proved.
	Value float64
	Exact bool
	// Explanation always has a reason, and no advice.
	Explanation
}

// Suggest finds a hint within a fifth of a second. The error is ai.ErrGameOver, or that of ctx.
func Suggest(ctx context.Context, engine *ai.Engine, p core.Position) (Hint, error) {
	if p = p.Settled(); p.Over() {
		return Hint{}, ai.ErrGameOver
	}
	limits := ai.Limits{Lines: 2, Depth: 12, SolveEmpties: 18, Time: 180 * time.Millisecond}
	line := engine.AnalyzeRepeatably(ctx, p, limits, nil).Best()
	best := forecast(line.Moves, line.Score)
	return Hint{best.Moves[0], best.Value, line.Exact(), *newCourse(p, best.Moves).first(4).shows(LooksBest.at(), 0)}, ctx.Err()
}
