package review

import (
	"context"

	"othello/ai"
	"othello/core"
)

// Hint is the best move of a position, and why it is good.
type Hint struct {
	Square core.Square
	// Value is the final lead expected for the side to move, and Exact says that it is proved.
	Value float64
	Exact bool
	// Found is the line that the hint rests on.
	Found ai.Line
	// Explanation always has a reason, and no advice. It has no Kind if it only says that the move is best.
	Explanation
}

// hintNodes is about half a second's work.
const hintNodes = 30_000_000

// Suggest finds a hint. It searches as the standard review does, but gives up on a long proof. The best of
// any known lines, which comes first, is used if it is as deep.
// The error is ai.ErrGameOver, or that of ctx.
func Suggest(ctx context.Context, engine *ai.Engine, p core.Position, known ...ai.Line) (Hint, error) {
	if p = p.Settled(); p.Over() {
		return Hint{}, ai.ErrGameOver
	}
	limits := Quick.limits(p.Empties().Count())
	limits.Nodes = hintNodes
	if len(known) == 0 || !known[0].Exact() {
		if found := newProbe(ctx, engine, Quick, p).search(p, limits); len(known) == 0 || trust(found) > trust(known[0]) {
			known = []ai.Line{found}
		}
	}
	return Praise(ctx, engine, p, known[0]), ctx.Err()
}

// Praise says what is good about the first move of a line that is known to be best. It searches for a few milliseconds.
func Praise(ctx context.Context, engine *ai.Engine, p core.Position, best ai.Line) Hint {
	m := againstMiddling(ctx, engine, p, best)
	return Hint{m.BestSquare(), m.Best.Value, m.Exact, best, m.praise()}
}

// againstMiddling sets the best move against a middling one, since the runner-up often has the same merit.
func againstMiddling(ctx context.Context, engine *ai.Engine, p core.Position, best ai.Line) Move {
	v := workOf(best, 0)
	v.Best, v.Played = forecast(best), forecast(best)
	if p.Moves().Count() > 1 {
		limits := trialEffort.limits(p.Empties().Count())
		limits.Lines, limits.Without = p.Moves().Count()/2, best.Moves[0].Bit()
		others := newProbe(ctx, engine, trialEffort, p).study.Search(ctx, p, limits, nil).Lines
		v.Played = forecast(others[len(others)-1])
	}
	return Move{Before: p, MoveReview: &v}
}

func (m Move) praise() Explanation {
	c := m.contrast()
	why := c.merit()
	why.missed = true
	e := c.show(why)
	e.Reason, e.Played = c.say(why.merit, why), e.Better
	return e
}
