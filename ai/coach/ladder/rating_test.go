package ladder

import (
	"math"
	"math/rand/v2"
	"testing"

	"othello/ai"
	"othello/core"
	"othello/core/coretest"
)

type history struct {
	record map[core.Seat]core.Tally
	latest []core.CountedGame
}

func (h *history) add(level ai.Level, lead int) {
	h.record[level.Seat()] = h.record[level.Seat()].With(lead)
	h.latest = append(h.latest[max(len(h.latest)-199, 0):], core.CountedGame{Level: level.Seat(), Lead: lead})
}

func TestTheRatingFindsAPlayersStrengthAndFollowsIt(t *testing.T) {
	random, h := rand.New(rand.NewPCG(1, 2)), history{record: map[core.Seat]core.Tally{}}
	if _, known := Rating(h.record, h.latest); known {
		t.Error("there is a rating before any game")
	}
	level := FirstLevel
	for _, strength := range []float64{600, 1900} {
		for range 150 {
			lead := -1
			if random.Float64() < 1/(1+math.Pow(10, (float64(level.Rating())-strength)/400)) {
				lead = 1
			}
			h.add(level, lead)
			if gain, _ := Gain(h.record, h.latest); gain*lead < 0 {
				t.Fatalf("a lead of %d against level %v moves the rating by %d", lead, level, gain)
			}
			level = min(max(level+ai.Level(lead), 1), ai.MaxLevel)
		}
		if rating, _ := Rating(h.record, h.latest); math.Abs(float64(rating)-strength) > 150 {
			t.Errorf("a player of %v is rated %d", strength, rating)
		}
	}
}

func TestAnEarlierRecordGivesARating(t *testing.T) {
	h := history{record: map[core.Seat]core.Tally{"6": {Wins: 200, Losses: 200}}}
	if rating, known := Rating(h.record, nil); !known || math.Abs(float64(rating-ai.Level(6).Rating())) > 30 {
		t.Errorf("an even record against level 6 is rated %d", rating)
	}
	h.add(7, 2)
	if gain, known := Gain(h.record, h.latest); !known || gain < 10 {
		t.Errorf("a win against level 7 gains %d", gain)
	}
}

func TestTheStepAfterAGame(t *testing.T) {
	for _, c := range []struct {
		level core.Seat
		lead  int
		want  ai.Level
	}{{"4", 2, 5}, {"12", 2, 0}, {"4", 0, 0}, {"4", -18, 0}, {"4", -20, 3}, {"1", -64, 0}, {"greedy", 10, 0}, {core.Person, 10, 0}} {
		game := coretest.Game(t, "f5")
		game.Seats, game.Record.Origin, game.Info.Result = [2]core.Seat{c.level, core.Person}, core.Played, core.Result{Known: true, Lead: -c.lead}
		if next, offered := After(game); offered != (c.want != 0) || offered && next != c.want {
			t.Errorf("%+v: level %v, offered %v", c, next, offered)
		}
	}
}
