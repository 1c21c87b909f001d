package review

import (
	"context"

	"othello/ai"
	"othello/core"
)

// tolerance is the loss in discs that an estimate cannot tell from none. Proved losses are even.
const tolerance = 1

// Try judges another answer to the position of a reviewed move, as deeply as that was reviewed.
// It is right if it is as good as the best. The error is a *core.IllegalMove, or that of ctx.
func (m Move) Try(ctx context.Context, engine *ai.Engine, answer core.Square) (tried Move, right bool, err error) {
	if _, err := m.Before.Play(answer); err != nil {
		return Move{}, false, err
	}
	tried = m.retrial(ctx, engine)(answer)
	return tried, tried.Loss() <= tolerance && ctx.Err() == nil, ctx.Err()
}

// Answers is the set of moves that a drill takes as right. It may turn out to hold the move that was
// played. It searches every move to a depth or, for zero, as a quick review does. After an error,
// which is a *core.IllegalMove or that of ctx, the set is empty.
func Answers(ctx context.Context, engine *ai.Engine, p core.Position, played core.Square, depth int) (answers core.Bitboard, err error) {
	effort := Effort{Depth: depth}
	if depth == 0 {
		effort = Quick
	}
	m, err := Judge(ctx, engine, p, played, effort)
	if err != nil {
		return 0, err
	}
	try := m.retrial(ctx, engine)
	for s := range m.Before.Moves().All() {
		if try(s).Loss() <= tolerance {
			answers |= s.Bit()
		}
	}
	if ctx.Err() != nil {
		return 0, ctx.Err()
	}
	return answers, nil
}

// retrial values an estimated best move afresh, since the review may come from another release.
func (m Move) retrial(ctx context.Context, engine *ai.Engine) func(answer core.Square) Move {
	s, best := newProbe(engine, m.Before, m.Depth, 0), m.Best
	if !m.Exact {
		best = s.value(ctx, m.BestSquare())
	}
	return func(answer core.Square) Move {
		switch answer {
		case m.Square():
			return m
		case m.BestSquare():
			return s.compare(m.Best, m.Best)
		}
		return s.compare(s.value(ctx, answer), best)
	}
}
