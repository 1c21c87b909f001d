package main

import (
	"context"
	"fmt"
	"go/format"
	"math/rand/v2"
	"os"

	"othello/ai"
	"othello/ai/coach/review"
	"othello/ai/coach/worth"
	"othello/core"
)

type fitCommand struct {
	Games int    `default:"400" help:"How many games to play for examples."`
	Out   string `default:"ai/coach/worth/weights.go" help:"The file to write."`
}

// largestLoss keeps a few disasters from deciding the fit.
const largestLoss = 24

// Run plays seeded games of every quality, and compares the best line of each position with two others.
func (c *fitCommand) Run(ctx context.Context) error {
	var examples []worth.Example
	random := rand.New(rand.NewPCG(1, 1))
	for game := range c.Games {
		for p := core.Start(); !p.Over() && ctx.Err() == nil; {
			move := blurred(ctx, p, random, float64(1+game%4*2))
			for _, s := range []core.Square{move, p.Moves().Nth(random.IntN(p.Moves().Count()))} {
				m, err := review.Judge(ctx, engine, p, s, review.Effort{Depth: worth.Horizon, ExactFrom: 12})
				if err == nil && m.Loss() > 0 && m.Loss() <= largestLoss {
					examples = append(examples, worth.Example{Terms: m.Terms(), Loss: m.Loss()})
				}
			}
			p, _ = p.Play(move)
			p = p.Settled()
		}
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	weights, explained := worth.Fit(examples)
	fmt.Printf("%d examples; the model explains %.0f%% of their squared losses\n", len(examples), 100*explained)
	source, err := format.Source([]byte(weights.Source()))
	if err != nil {
		return err
	}
	return os.WriteFile(c.Out, source, 0o644)
}

// blurred is the best move after an error of so many discs.
func blurred(ctx context.Context, p core.Position, random *rand.Rand, blur float64) (choice core.Square) {
	top := -1000.0
	for _, line := range engine.AnalyzeRepeatably(ctx, p, ai.Limits{Lines: 64, Depth: 2}, nil).Lines {
		if appeal := line.Score.Discs() + blur*random.NormFloat64(); appeal > top {
			choice, top = line.Moves[0], appeal
		}
	}
	return choice
}
