package main

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"

	"othello/ai"
	"othello/ai/match"
	"othello/ai/starts"
	"othello/core"
	"othello/core/play"
	"othello/persist"
)

type peopleCommand struct {
	Files     []string `arg:"" help:"Games between people, such as WTHOR's."`
	Positions int      `default:"4000" help:"Positions to compare."`
	Games     int      `default:"100" help:"Games by which to find the plain search that is as strong as a level."`
}

func (c *peopleCommand) Run(ctx context.Context) error {
	choices, err := c.sample(ctx)
	if err != nil {
		return err
	}
	fmt.Println("| Level | Same move | Corner given | Plain search | Level's score | Same move | Corner given |\n|---|--:|--:|---|--:|--:|--:|")
	engine := ai.NewEngine()
	rivals := plainSearches(engine)
	for level := ai.Level(1); level < ai.MaxLevel; level++ {
		var score float64
		if rivals, score, err = c.skipWeaker(ctx, level, rivals); err != nil {
			return err
		}
		fmt.Printf("| %v | %s | %v | %.0f%% | %s |\n",
			level, compare(ctx, engine.Player(level), choices), rivals[0], 100*score, compare(ctx, rivals[0], choices))
	}
	return ctx.Err()
}

// skipWeaker drops the rivals before the one that is nearest to a level, and gives the level's score against that.
func (c *peopleCommand) skipWeaker(ctx context.Context, level ai.Level, rivals []plainSearch) ([]plainSearch, float64, error) {
	nearest, nearestScore := 0, math.Inf(1)
	for i, rival := range rivals {
		table, err := duel(ctx, match.Player{Level: level}, match.Player{Name: "plain", Bot: rival}, c.Games)
		if err != nil {
			return nil, 0, err
		}
		score := table[0].Score()
		if math.Abs(score-0.5) < math.Abs(nearestScore-0.5) {
			nearest, nearestScore = i, score
		}
		if score <= 0.5 {
			break
		}
	}
	return rivals[nearest:], nearestScore, nil
}

// choice is a turn with more than one move, and what a person played.
type choice struct {
	turn   play.Turn
	played core.Square
}

// sample draws at most one choice from a game, after the opening that people know by heart.
func (c *peopleCommand) sample(ctx context.Context) ([]choice, error) {
	random := rand.New(rand.NewPCG(1, 1))
	var choices []choice
	for _, path := range c.Files {
		file, err := persist.ReadFile(ctx, path, nil)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		for _, game := range file.Games {
			if n := random.IntN(60); n >= starts.OpeningMoves && n < len(game.Line.Moves) {
				turn := play.Turn{Line: core.Line{Start: game.Line.Start, Moves: game.Line.Moves[:n]}}
				if turn.End().Moves().Count() > 1 {
					choices = append(choices, choice{turn, game.Line.Moves[n]})
				}
			}
		}
	}
	random.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
	return choices[:min(len(choices), c.Positions)], nil
}

// compare is two cells of the table: how often a player makes the person's move, and how often it
// lets the opponent take a corner where the person did not.
func compare(ctx context.Context, player play.Player, choices []choice) string {
	var same, given float64
	for _, c := range choices {
		givesCorner := func(move core.Square) bool {
			after, _ := c.turn.End().Play(move)
			return after.Moves()&core.Corners != 0
		}
		if move, _ := player.Choose(ctx, c.turn); move == c.played {
			same++
		} else if givesCorner(move) && !givesCorner(c.played) {
			given++
		}
	}
	return fmt.Sprintf("%.1f%% | %.1f%%", 100*same/float64(len(choices)), 100*given/float64(len(choices)))
}
