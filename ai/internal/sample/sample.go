// Package sample makes seeded positions, and plain answers about them, for the engine's tests.
package sample

import (
	"math/rand/v2"

	"othello/core"
)

// Positions plays random games down to a number of empty squares. The side to move has a move.
func Positions(seed uint64, count, empties int) []core.Position {
	random := rand.New(rand.NewPCG(seed, uint64(empties)))
	var positions []core.Position
	for len(positions) < count {
		p := core.Start()
		for !p.Over() && p.Empties().Count() > empties {
			p, _ = p.Play(p.Moves().Nth(random.IntN(p.Moves().Count())))
			p = p.Settled()
		}
		if !p.Over() {
			positions = append(positions, p)
		}
	}
	return positions
}

// Scattered fills boards at random, some of them nearly all with one side's discs. Passes,
// wipe-outs and finished games are far more common among these than in play.
func Scattered(seed uint64, count, empties int) []core.Position {
	random := rand.New(rand.NewPCG(seed, uint64(empties)))
	positions := make([]core.Position, count)
	for i := range positions {
		share := []float64{0.03, 0.15, 0.5, 0.85, 0.97}[i%5]
		for _, s := range random.Perm(64)[empties:] {
			if random.Float64() < share {
				positions[i].Mover |= 1 << s
			} else {
				positions[i].Opponent |= 1 << s
			}
		}
	}
	return positions
}

// Minimax is the final lead of the side to move, found by visiting every line.
func Minimax(p core.Position) int {
	if p.Over() {
		return p.Lead(p.Turn)
	}
	if p.MustPass() {
		return -Minimax(p.Passed())
	}
	best := -64
	for s := range p.Moves().All() {
		next, _ := p.Play(s)
		best = max(best, -Minimax(next))
	}
	return best
}
