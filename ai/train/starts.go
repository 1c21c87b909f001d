package train

import (
	"math"

	"othello/core"
)

// The most moves of a start: at random, from a recorded game, and by beginners.
const maxRandomStart, maxRecordedStart, maxBeginnersStart = 20, 36, 48

// start is where a game of self-play begins: half the time in a recorded game, if there are any,
// and otherwise after random moves or beginners' moves.
func (s *selfPlay) start() core.Position {
	switch kind := s.random.IntN(10); {
	case kind < 5 && len(s.openings) > 0:
		game := s.openings[s.random.IntN(len(s.openings))]
		game.Moves = game.Moves[:s.random.IntN(min(len(game.Moves), maxRecordedStart)+1)]
		return playOn(game.End(), s.random.IntN(3), s.randomMove)
	case kind%5 < 3:
		return playOn(core.Start(), s.random.IntN(maxRandomStart+1), s.randomMove)
	default:
		return playOn(core.Start(), s.random.IntN(maxBeginnersStart+1), s.newBeginners())
	}
}

func playOn(p core.Position, moves int, choose func(core.Position) core.Square) core.Position {
	for ; moves > 0 && !p.Over(); moves-- {
		p = after(p, choose(p))
	}
	return p
}

func (s *selfPlay) randomMove(p core.Position) core.Square {
	return p.Moves().Nth(s.random.IntN(p.Moves().Count()))
}

// newBeginners draws two players. Each has its own liking for flips, and for corners and edges.
func (s *selfPlay) newBeginners() func(core.Position) core.Square {
	type taste struct{ greed, lore float64 }
	draw := func() taste { return taste{1.5*s.random.Float64() - 0.3, s.random.Float64()} }
	tastes := map[core.Color]taste{core.Black: draw(), core.White: draw()}
	return func(p core.Position) (choice core.Square) {
		t, top := tastes[p.Turn], math.Inf(-1)
		for move := range p.Moves().All() {
			worth := t.greed*float64(p.Flips(move).Count()) + t.lore*squareLore(move) + s.random.NormFloat64()
			if worth > top {
				choice, top = move, worth
			}
		}
		return choice
	}
}

// squareLore is what a beginner thinks that a square is worth, in flips.
func squareLore(s core.Square) float64 {
	switch {
	case core.Corners.Has(s):
		return 12
	case core.Edges.Has(s):
		return 2
	case core.XSquares.Has(s):
		return -8
	}
	return 0
}
