package main

import (
	"context"
	"fmt"
	"slices"

	"othello/ai"
	"othello/ai/match"
	"othello/core"
	"othello/core/play"
)

type stepsCommand struct {
	Games    int        `default:"400" help:"Games for each step."`
	Levels   []ai.Level `arg:"" optional:"" help:"The steps to measure. The default is all of them."`
	TopNodes int64      `help:"Hold level 12 to one thread and this many nodes a move, instead of its time."`
}

func (c *stepsCommand) Run(ctx context.Context) error {
	if len(c.Levels) == 0 {
		c.Levels = slices.DeleteFunc(ai.Levels(), func(l ai.Level) bool { return l == ai.Random })
	}
	fmt.Println("| Level | Against | Won | Drawn | Lost | Score | Gain | Rating |\n|---|---|--:|--:|--:|--:|--:|--:|")
	ratings := map[ai.Level]int{}
	for _, level := range ai.Levels() {
		ratings[level] = level.Rating()
	}
	for _, level := range c.Levels {
		below, player := level-1, match.Player{Level: level}
		switch {
		case level == 1 || level > ai.MaxLevel:
			below = ai.Random
		case level == ai.MaxLevel && c.TopNodes > 0:
			player = match.Player{Name: "held", Bot: heldTo(c.TopNodes)}
		}
		table, err := duel(ctx, player, match.Player{Level: below}, c.Games)
		if err != nil {
			return err
		}
		s, gain := table[0], match.Round(table[0].Elo-table[1].Elo)
		ratings[level] = ratings[below] + gain
		fmt.Printf("| %v | %v | %d | %d | %d | %.1f%% | %d ± %d | %d |\n",
			level, below, s.Wins, s.Draws, s.Losses, 100*s.Score(), gain, match.Round(2*s.Margin), ratings[level])
	}
	return nil
}

// heldTo is full strength within an amount of work, which a busy computer does not change.
func heldTo(nodes int64) play.Player {
	engine := ai.NewEngine(ai.WithThreads(1))
	return play.PlayerFunc(func(ctx context.Context, turn play.Turn) (core.Square, error) {
		return engine.Analyze(ctx, turn.End(), ai.Limits{Nodes: nodes}, nil).Move(), nil
	})
}

// duel plays one game at a time, so that a player that searches on every core has them to itself.
func duel(ctx context.Context, a, b match.Player, games int) (match.Table, error) {
	m, err := match.New(match.Config{Players: []match.Player{a, b}, Games: games, Parallel: 1})
	if err != nil {
		return nil, err
	}
	err = m.Run(ctx)
	return m.Table(), err
}
