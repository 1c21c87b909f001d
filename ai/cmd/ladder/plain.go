package main

import (
	"context"
	"fmt"
	"math/rand/v2"

	"othello/ai"
	"othello/core"
	"othello/core/play"
)

// plainSearch is the usual way to make a level: the best move at a depth. Even depth 1 is too strong
// for the lower levels, so there it plays some of its moves at random.
type plainSearch struct {
	engine               *ai.Engine
	depth, randomPercent int
}

// plainSearches has the weakest first.
func plainSearches(engine *ai.Engine) []plainSearch {
	var searches []plainSearch
	for percent := 95; percent > 0; percent -= 5 {
		searches = append(searches, plainSearch{engine, 1, percent})
	}
	for depth := 1; depth <= 20; depth += 1 + depth/8 {
		searches = append(searches, plainSearch{engine, depth, 0})
	}
	return searches
}

func (s plainSearch) Choose(ctx context.Context, turn play.Turn) (core.Square, error) {
	if rand.IntN(100) < s.randomPercent {
		return s.engine.Player(ai.Random).Choose(ctx, turn)
	}
	return s.engine.AnalyzeRepeatably(ctx, turn.End(), ai.DepthLimits(s.depth), nil).Move(), nil
}

func (s plainSearch) String() string {
	if s.randomPercent > 0 {
		return fmt.Sprintf("depth %d, %d%% random", s.depth, s.randomPercent)
	}
	return fmt.Sprint("depth ", s.depth)
}
