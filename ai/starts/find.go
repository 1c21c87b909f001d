package starts

import (
	"context"
	"math/rand/v2"

	"othello/ai"
	"othello/core"
)

// Margin is the most by which either side leads after an opening.
const Margin = 2 * ai.Disc

// Find plays random openings, and keeps the first count that lead to different positions which the
// engine finds level at a depth. It finds the same ones on every computer.
func Find(ctx context.Context, engine *ai.Engine, count, depth int) ([]core.Line, error) {
	// There are some 68,000 positions, so by this many tries nearly all have been seen.
	const mostTries = 1 << 20
	random, seen := rand.New(rand.NewPCG(1, 1)), map[core.Position]bool{}
	within := func(p core.Position, depth int, margin ai.Score) bool {
		score := engine.AnalyzeRepeatably(ctx, p, ai.Limits{Depth: depth}, nil).Best().Score
		return max(score, -score) <= margin
	}
	var found []core.Line
	for try := 0; try < mostTries && len(found) < count && ctx.Err() == nil; try++ {
		line, p := randomOpening(random)
		if p.Moves() == 0 || seen[p.Canonical()] {
			continue
		}
		seen[p.Canonical()] = true
		if within(p, depth/2, Margin+ai.Disc) && within(p, depth, Margin) {
			found = append(found, line)
		}
	}
	return found, ctx.Err()
}

// randomOpening stops early where a side has no move.
func randomOpening(random *rand.Rand) (core.Line, core.Position) {
	line, p := core.Line{Start: core.Start()}, core.Start()
	for len(line.Moves) < OpeningMoves && p.Moves() != 0 {
		s := p.Moves().Nth(random.IntN(p.Moves().Count()))
		line.Moves = append(line.Moves, s)
		p, _ = p.Play(s)
	}
	return line, p
}
