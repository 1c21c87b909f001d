package ai

import (
	"context"
	"errors"
	"math/rand/v2"

	"othello/ai/book"
	"othello/core"
	"othello/core/play"
)

// ErrGameOver is the error for asking about a position in which neither side can move.
var ErrGameOver = errors.New("the game is over")

// bookLevel is the lowest level that knows the opening book.
const bookLevel Level = 11

// Bot plays at one level.
type Bot struct {
	engine *Engine
	level  Level
}

// Bot returns the player for a level.
func (e *Engine) Bot(l Level) Bot { return Bot{e, max(l, 1)} }

// Choose picks a move for the end of the game. When ctx ends, it returns the best move so far.
func (b Bot) Choose(ctx context.Context, game core.Line) (core.Square, error) {
	return seated{b}.Choose(ctx, play.Turn{Line: game})
}

// Prepare does the slow part of the bot's first move beforehand, so that no clock runs for it.
func (b Bot) Prepare(ctx context.Context) {
	switch {
	case b.level == MaxLevel:
		b.engine.Prepare(ctx)
	case b.level < MaxLevel:
		b.engine.AnalyzeRepeatably(ctx, core.Start(), Limits{Depth: 1}, nil)
	}
}

// Think is Choose under the terms of a match. It passes when it has no move.
// The line has a depth of zero, and no score, from a bot that does not search.
func (b Bot) Think(ctx context.Context, p core.Position, terms Terms) Line {
	if b.level > MaxLevel {
		return Line{Moves: []core.Square{classicMove(b.level, p)}}
	}
	return b.search(ctx, p, terms)
}

// search is apart from Think since it needs a larger stack, and growing one takes longer than a classic move.
func (b Bot) search(ctx context.Context, p core.Position, terms Terms) Line {
	if b.level >= bookLevel && !b.engine.bookless {
		if moves := book.Embedded().Playable(p); len(moves) > 0 {
			m := moves[rand.IntN(len(moves))]
			return Line{Moves: []core.Square{m.Square}, Score: m.Score, Depth: 1}
		}
	}
	limits := terms.limits(p)
	if b.level == MaxLevel {
		return b.engine.Analyze(ctx, p, limits, nil).Best()
	}
	s := styles[b.level].at(p)
	if !terms.Clock.Running {
		limits.Time, limits.Enough = 0, 0 // A slow computer takes longer, and plays as well.
	}
	limits.Lines = s.lines
	if limits.Depth == 0 || limits.Depth >= s.depth {
		limits.Depth, limits.SolveEmpties = s.depth, s.solveEmpties
	}
	if p.Moves().Count() < 2 {
		limits.Depth, limits.SolveEmpties = 1, 0
	}
	return s.pick(b.engine.AnalyzeRepeatably(ctx, p, limits, nil))
}
