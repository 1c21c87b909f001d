package puzzle

import (
	"context"

	"othello/ai"
	"othello/core"
)

// Outcome is what comes of one move in a puzzle.
type Outcome struct {
	// Lead is the mover's final lead, with best play from here.
	Lead int
	// Defence is the best reply: no move if the defender must pass, and several if the mover must.
	Defence []core.Square
	// Position is after the defence. The mover is to play again, unless the game is over.
	Position core.Position
}

// Wins reports whether the move was right. Any move that still wins is.
func (o Outcome) Wins() bool { return o.Lead > 0 }

// Play judges the first or any later move of a puzzle, and answers it with the best defence.
// The error is a *core.IllegalMove, or that of ctx.
func Play(ctx context.Context, engine *ai.Engine, p core.Position, move core.Square) (Outcome, error) {
	p = p.Settled()
	after, err := p.Play(move)
	if err != nil {
		return Outcome{}, err
	}
	o := Outcome{Position: after.Settled()}
	o.Lead = -int(engine.AnalyzeRepeatably(ctx, after, ai.Limits{}, nil).Best().Score / ai.Disc)
	for o.Position.Turn != p.Turn && !o.Position.Over() {
		reply, _ := Best(ctx, engine, o.Position)
		after, _ = o.Position.Play(reply)
		o.Defence, o.Position = append(o.Defence, reply), after.Settled()
	}
	return o, ctx.Err()
}

// Best is a best move at any point of a puzzle, for showing the answer. It fails only if ctx ends.
func Best(ctx context.Context, engine *ai.Engine, p core.Position) (core.Square, error) {
	return engine.AnalyzeRepeatably(ctx, p.Settled(), ai.Limits{}, nil).Move(), ctx.Err()
}
