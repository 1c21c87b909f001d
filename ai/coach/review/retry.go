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
	tried = m.retrial(ctx, engine)(answer).Explained(ctx, engine)
	return tried, tried.Loss() <= tolerance && ctx.Err() == nil, ctx.Err()
}

// Answers is the set of moves that a drill takes as right. It may turn out to hold the move that was
// played. It searches every move to a depth or, for zero, as a quick review does. After an error,
// which is a *core.IllegalMove or that of ctx, the set is empty.
func Answers(ctx context.Context, engine *ai.Engine, p core.Position, played core.Square, depth int) (answers core.Bitboard, err error) {
	effort := Effort{Depth: depth}
	if empties := p.Empties().Count(); depth == 0 || depth >= empties && empties > Quick.ExactFrom {
		effort = Quick
	}
	if p = p.Settled(); p.Moves().Has(played) && effort.limits(p.Empties().Count()) == (ai.Limits{}) {
		return provedAnswers(ctx, engine, p, effort)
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

// provedAnswers stops at the first move that is worse, since a proof of every move's value takes many times as long.
func provedAnswers(ctx context.Context, engine *ai.Engine, p core.Position, effort Effort) (answers core.Bitboard, err error) {
	s := newProbe(ctx, engine, effort, p)
	best := s.search(p, ai.Limits{})
	for next := best; next.Score == best.Score && ctx.Err() == nil; next = s.search(p, ai.Limits{Without: answers}) {
		if answers |= next.Moves[0].Bit(); answers == p.Moves() {
			break
		}
	}
	if ctx.Err() != nil {
		return 0, ctx.Err()
	}
	return answers, nil
}

// retrial values an estimated best move afresh, so that it and the answer are searched alike.
func (m Move) retrial(ctx context.Context, engine *ai.Engine) func(answer core.Square) Move {
	effort := Effort{Depth: min(m.Depth, Quick.Recheck)}
	if m.Depth >= m.Before.Empties().Count() {
		if effort.SelectiveFrom = m.Depth; m.Exact {
			effort.ExactFrom = m.Depth
		} else if m.Confidence >= sureEnough {
			effort.ExactFrom = m.Depth - 1
		}
	}
	s, limits, best := newProbe(ctx, engine, effort, m.Before), effort.limits(m.Before.Empties().Count()), m.Best
	if !m.Exact {
		best = s.value(m.Before, m.BestSquare(), limits)
	}
	return func(answer core.Square) Move {
		f := finding{before: m.Before, played: m.Best, work: *m.MoveReview}
		switch {
		case answer == m.Square():
			return m
		case answer != m.BestSquare():
			if f.played = s.value(m.Before, answer, limits); !twins(m.Before, answer).Has(m.BestSquare()) {
				f.rival = best
			}
		}
		return f.review(nil)
	}
}
