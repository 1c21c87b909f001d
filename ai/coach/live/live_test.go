package live

import (
	"math/rand/v2"
	"testing"

	"othello/ai"
	"othello/ai/coach/review"
	"othello/ai/starts"
	"othello/core"
	"othello/core/coretest"
)

func TestTheCoachSpeaksRarelyAndOnlyOfBadMoves(t *testing.T) {
	engine, warnings := ai.NewEngine(), 0
	for seed := range uint64(6) {
		random := rand.New(rand.NewPCG(seed, 4))
		game := starts.Game(core.Line{Start: core.Start()}, [2]core.Seat{core.Person, "1"}, core.TimeControl{})
		var coach Coach
		for !game.Finished() {
			before, move := game.Position(), coretest.RandomMove(random, game.Position())
			if _ = game.Play(move); !coach.Watches(game) {
				continue
			}
			if _, warned := Warning(t.Context(), engine, before, move); !warned {
				continue
			}
			coach.Spoke()
			warnings++
			if m, _ := review.Judge(t.Context(), engine, before, move, review.Effort{Depth: 14, ExactFrom: 16}); before.Turn != core.Black || m.Loss() < 2 {
				t.Errorf("seed %d: warned of %v in %v, which loses %v", seed, move, before, m.Loss())
			}
		}
		if len(coach.spoke) > mostWarnings {
			t.Errorf("seed %d: it spoke at %v", seed, coach.spoke)
		}
	}
	if warnings < 6 {
		t.Errorf("%d warnings in six games of random moves", warnings)
	}
}

func TestTheCoachIsSilentAboutTheBestMove(t *testing.T) {
	engine := ai.NewEngine()
	for seed := range uint64(30) {
		p := coretest.RandomLine(rand.New(rand.NewPCG(seed, 5)), core.Start(), 20+int(seed)).End()
		best := engine.AnalyzeRepeatably(t.Context(), p, ai.Limits{Depth: 14}, nil).Move()
		if why, warned := Warning(t.Context(), engine, p, best); warned {
			t.Errorf("%v in %v: %v", best, p, why)
		}
	}
}

func BenchmarkWarning(b *testing.B) {
	engine, random := ai.NewEngine(), rand.New(rand.NewPCG(1, 1))
	for b.Loop() {
		if p := coretest.RandomLine(random, core.Start(), random.IntN(58)).End(); !p.Over() {
			Warning(b.Context(), engine, p, coretest.RandomMove(random, p))
		}
	}
}
