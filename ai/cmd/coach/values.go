package main

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"othello/ai/coach/review"
)

type valuesCommand struct {
	Folder string `arg:"" help:"A folder that the review command has filled."`
}

// fromEmpties is move 35.
const fromEmpties = 26

func (c *valuesCommand) Run(ctx context.Context) error {
	games, err := reviewed(ctx, c.Folder)
	if err != nil {
		return err
	}
	var missed, invented, wrong, wrongEstimates rate
	var widest float64
	for _, game := range games {
		moves, proof := movesOf(game), review.Quick
		if proof.ExactFrom = fromEmpties; finish(ctx, game.End(), proof) != nil {
			return ctx.Err()
		}
		truths := movesOf(game)
		for i, m := range moves {
			if i > 0 {
				widest = max(widest, math.Abs(moves[i-1].BlackLead()-blackBest(m)))
			}
			if m.Before.Empties().Count() > fromEmpties {
				continue
			}
			truth := truths[i]
			if !m.Exact {
				wrongEstimates.add(m.Loss() != truth.Loss())
			}
			wrong.add(math.Abs(m.Loss()-truth.Loss()) >= 4)
			if changesResult(truth) {
				missed.add(!changesResult(m) || m.Grade() < review.Mistake)
			} else {
				invented.add(changesResult(m))
			}
		}
	}
	fmt.Printf("%d games\nresult-changing moves missed: %v\nother moves said to change it: %v\nlosses off by 4 or more: %v\n", len(games), missed, invented, wrong)
	fmt.Printf("unproved losses that are off at all: %v\nwidest gap between a move's value and the next best: %.1f\n", wrongEstimates, widest)
	return nil
}

func changesResult(m review.Move) bool {
	return cmp.Compare(m.Best.Value, 0) != cmp.Compare(m.Played.Value, 0)
}

func blackBest(m review.Move) float64 { return swapped(m).BlackLead() }

// swapped has the best move for the played one, and the played for the best.
func swapped(m review.Move) review.Move {
	v := *m.MoveReview
	v.Played, v.Best, m.MoveReview = v.Best, v.Played, &v
	return m
}
