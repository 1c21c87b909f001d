package main

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"othello/ai/coach/concept"
	"othello/ai/coach/review"
	"othello/core"
)

type reasonsCommand struct {
	Folder string `arg:"" help:"A folder that the review command has filled."`
}

// Run finds the reasons afresh, so that a change to the rules needs no new reviews.
func (c *reasonsCommand) Run(ctx context.Context) error {
	games, err := reviewed(ctx, c.Folder)
	if err != nil {
		return err
	}
	var given, backwards, hints rate
	counts, framings := map[string]int{}, map[string]int{}
	for _, m := range movesOf(games...) {
		if m.Grade() > review.Forced {
			hints.add(review.Praise(ctx, engine, m.Before, m.Lines()[0]).Kind != concept.None)
		}
		if m.Grade() < review.Mistake {
			continue
		}
		m = m.Explained(ctx, engine)
		given.add(m.Reason != "")
		counts[m.Reason]++
		// The best move is passed off as the mistake, with the same loss.
		framed := swapped(m)
		framed.Played.Value, framed.Best.Value = m.Played.Value, m.Best.Value
		reason := framed.Explained(ctx, engine).Reason
		backwards.add(reason != "")
		framings[reason]++
	}
	fmt.Printf("%d games\nmistakes and blunders with a reason: %v\nwith the lines swapped: %v\nconcrete hints: %v\n", len(games), given, backwards, hints)
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		if name != "" {
			fmt.Printf("%5d given, %3d swapped: %s\n", counts[name], framings[name], name)
		}
	}
	return ctx.Err()
}

type cardsCommand struct {
	Folders []string `arg:"" help:"Folders that the review command has filled."`
	Count   int      `default:"60" help:"How many mistakes and blunders to draw at random."`
}

func (c *cardsCommand) Run(ctx context.Context) error {
	games, err := reviewed(ctx, c.Folders...)
	if err != nil {
		return err
	}
	mistakes := slices.DeleteFunc(movesOf(games...), func(m review.Move) bool { return m.Grade() < review.Mistake })
	for i, drawn := range rand.New(rand.NewPCG(1, 1)).Perm(len(mistakes))[:min(c.Count, len(mistakes))] {
		m := mistakes[drawn].Explained(ctx, engine)
		e, cells := m.Explain(), m.Before.Cells()
		fmt.Printf("Card %d. %v to move (X is Black). Proved: %v\n  abcdefgh\n", i+1, m.Before.Turn, m.Exact)
		for row := range 8 {
			fmt.Printf("%d %s\n", row+1, cells[8*row:][:8])
		}
		for _, f := range []struct {
			name string
			core.Forecast
		}{{"Played", m.Played}, {"Better", m.Best}} {
			fmt.Printf("%s %+.0f: %v\n", f.name, f.Value, f.Moves)
		}
		fmt.Printf("Marked: %v\n[%s] %v\n\n", slices.Collect(e.Marks.All()), e.Kind, e)
	}
	return ctx.Err()
}
