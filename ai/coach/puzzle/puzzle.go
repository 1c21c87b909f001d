// Package puzzle makes endgames with one winning move, and defends them.
package puzzle

import (
	"context"
	"math"
	"math/rand/v2"

	"othello/ai"
	"othello/core"
)

// Difficulty is the size of a puzzle. Its text is a key to store, not a word to show.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
	Expert Difficulty = "expert"
)

// Difficulties lists them from the easiest.
func Difficulties() []Difficulty { return []Difficulty{Easy, Medium, Hard, Expert} }

// shape is the most empty squares of a puzzle, which may have one fewer, and its fewest legal moves.
func (d Difficulty) shape() (empties, choices int) {
	switch d {
	case Medium:
		return 8, 4
	case Hard:
		return 11, 5
	case Expert:
		return 14, 6
	default:
		return 5, 3
	}
}

// Puzzle is a position in which one move wins and every other loses.
type Puzzle struct {
	Difficulty Difficulty
	Position   core.Position
	Answer     core.Square
	// Lead is the margin of the win, with best play.
	Lead int
}

// New makes a puzzle, the same one for the same seed and engine. It fails only if ctx ends.
func New(ctx context.Context, engine *ai.Engine, d Difficulty, seed uint64) (Puzzle, error) {
	random := rand.New(rand.NewPCG(seed, 0))
	empties, _ := d.shape()
	empties -= random.IntN(2) // so that both colours get puzzles
	for ctx.Err() == nil {
		parent := closeGame(ctx, engine, random, empties+1)
		for s := range parent.Moves().All() {
			p, _ := parent.Play(s)
			if puzzle, ok := prove(ctx, engine, d, p); ok && ctx.Err() == nil {
				return puzzle, nil
			}
		}
	}
	return Puzzle{}, ctx.Err()
}

// closeGame plays until so many squares are empty. Whoever is ahead eases off, and whoever is behind
// tries hard, which gives natural positions whose result is still open.
func closeGame(ctx context.Context, engine *ai.Engine, random *rand.Rand, empties int) core.Position {
	const blur = 2 // discs
	p := core.Start()
	for p.Empties().Count() > empties && !p.Over() {
		choice, nearest := core.Pass, math.Inf(1)
		for _, line := range engine.AnalyzeRepeatably(ctx, p, ai.Limits{Lines: 3, Depth: 2}, nil).Lines {
			if distance := math.Abs(line.Score.Discs() + blur*random.NormFloat64()); distance < nearest {
				choice, nearest = line.Moves[0], distance
			}
		}
		p, _ = p.Play(choice)
	}
	return p
}

func prove(ctx context.Context, engine *ai.Engine, d Difficulty, p core.Position) (Puzzle, bool) {
	if _, choices := d.shape(); p.Moves().Count() < choices {
		return Puzzle{}, false
	}
	solved := engine.AnalyzeRepeatably(ctx, p, ai.Limits{Lines: 2}, nil)
	puzzle := Puzzle{d, p, solved.Move(), int(solved.Best().Score / ai.Disc)}
	return puzzle, puzzle.Lead > 0 && solved.Lines[1].Score < 0 && !obvious(p, puzzle.Answer)
}

// obvious reports whether a move is what a beginner would play unthinking: a corner, or the most flips.
func obvious(p core.Position, move core.Square) bool {
	for s := range p.Moves().All() {
		if p.Flips(s).Count() > p.Flips(move).Count() {
			return core.Corners.Has(move)
		}
	}
	return true
}
