package ai

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"

	"othello/ai/book"
	"othello/core"
	"othello/core/play"
)

// ErrGameOver is the error for asking about a position in which neither side can move.
var ErrGameOver = errors.New("the game is over")

// style is how a level below the highest plays: by the work that it does, not by the clock.
type style struct {
	depth, solveEmpties int
	// lines is how many of the best moves it considers.
	lines int
	// blur is the standard deviation of the error added to each value, in discs.
	blur float64
	// greed is what it thinks each flipped disc is worth, in discs.
	greed float64
}

const everyMove = 64

var styles = [MaxLevel]style{
	1:  {1, 0, everyMove, 28, 3},
	2:  {1, 0, everyMove, 16, 2},
	3:  {1, 2, everyMove, 11, 1.2},
	4:  {1, 4, everyMove, 7.5, 0.6},
	5:  {2, 6, everyMove, 5.5, 0.3},
	6:  {2, 8, everyMove, 3.8, 0},
	7:  {3, 10, everyMove, 2.6, 0},
	8:  {4, 12, 5, 1.7, 0},
	9:  {6, 14, 4, 1.1, 0},
	10: {8, 16, 3, 0.6, 0},
	11: {12, 18, 2, 0.3, 0},
}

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
		return Line{Moves: []core.Square{anyOf(classicMoves(b.level, p))}}
	}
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
	s := styles[b.level]
	limits.Lines = s.lines
	if limits.Depth == 0 || limits.Depth >= s.depth {
		limits.Depth, limits.SolveEmpties = s.depth, s.solveEmpties
	}
	return s.pick(b.engine.AnalyzeRepeatably(ctx, p, limits, nil))
}

func (s style) pick(result Result) Line {
	choice, top := result.Best(), math.Inf(-1)
	for _, line := range result.Lines {
		flips := result.Position.Flips(line.Moves[0]).Count()
		if appeal := line.Score.Discs() + s.greed*float64(flips) + s.blur*rand.NormFloat64(); appeal > top {
			choice, top = line, appeal
		}
	}
	return choice
}
