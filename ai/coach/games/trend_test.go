package games

import (
	"math/rand/v2"
	"testing"

	"othello/persist/home"
)

// career has a skewed spread of discs, as real games do, round a mean that goes from first to last.
func career(random *rand.Rand, count int, first, last float64) (games []*Game) {
	for i := range count {
		mean := first + (last-first)*float64(i)/float64(count)
		discs := mean * (random.ExpFloat64() + random.ExpFloat64() + random.ExpFloat64() + random.ExpFloat64()) / 4
		games = append(games, &Game{Stored: &home.Stored{Findings: home.Findings{GivenAway: [3]float64{discs}}}})
	}
	return games
}

func TestChanceIsSeldomCalledAChange(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	if trendOf(career(random, FewestForTrend-1, 60, 10)) != nil {
		t.Error("a line is drawn through too few games")
	}
	for _, count := range []int{FewestForTrend, 40, 400} {
		const careers = 1000
		called := 0
		for range careers {
			if trendOf(career(random, count, 40, 40)).Clear {
				called++
			}
		}
		if called > careers/20 {
			t.Errorf("%d of %d players who do not change over %d games are told that they do", called, careers, count)
		}
	}
}

func TestARealChangeIsSeenAndEveryGameHasItsDot(t *testing.T) {
	trend, games := trendOf(career(rand.New(rand.NewPCG(1, 2)), 250, 60, 20)), 0
	for _, dot := range trend.Dots {
		games += len(dot.Games)
	}
	first, last := trend.Dots[0], trend.Dots[len(trend.Dots)-1]
	if !trend.Clear || trend.Lately.Discs() > 32 || trend.First.Discs() < 48 || last.Smoothed > first.Smoothed-15 || games != 250 {
		t.Errorf("from %v to %v in %d games", trend.First, trend.Lately, games)
	}
}
