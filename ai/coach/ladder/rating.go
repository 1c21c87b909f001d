package ladder

import (
	"maps"
	"math"
	"sort"

	"othello/ai"
	"othello/core"
)

const (
	// memory is how much of its weight a game keeps each time that another is played.
	memory = 0.95
	// oldestWeight is the most that games of unknown order weigh together: as much as all recent ones can.
	oldestWeight  = 1 / (1 - memory)
	highestRating = 4000
)

// Rating is the user's strength on the levels' scale: the one at which the points expected in their
// games equal those that they scored, with later games weighing more. Everyone begins with a draw
// against FirstLevel. latest holds the last games of the record, oldest first. It is false for no games.
func Rating(record map[core.Seat]core.Tally, latest []core.CountedGame) (int, bool) {
	type evidence struct{ opponent, points, games float64 }
	of := func(seat core.Seat, t core.Tally, weight float64) evidence {
		return evidence{float64(ai.SeatLevel(seat).Rating()), weight * t.Points(), weight * float64(t.Games())}
	}
	var all []evidence
	weight, earlier, unordered := 1.0, maps.Clone(record), 0
	for i := len(latest) - 1; i >= 0; i-- {
		game := core.Tally{}.With(latest[i].Lead)
		all, weight = append(all, of(latest[i].Level, game, weight)), weight*memory
		if tally, known := earlier[latest[i].Level]; known {
			earlier[latest[i].Level] = tally.Minus(game)
		}
	}
	for _, tally := range earlier {
		unordered += tally.Games()
	}
	all = append(all, of(FirstLevel.Seat(), core.Tally{Draws: 1}, weight))
	for _, level := range ai.Levels() {
		all = append(all, of(level.Seat(), earlier[level.Seat()], weight*min(1, oldestWeight/float64(max(unordered, 1)))))
	}
	rating := sort.Search(highestRating, func(r int) bool {
		surplus := 0.0
		for _, e := range all {
			surplus += e.points - e.games/(1+math.Pow(10, (e.opponent-float64(r))/400))
		}
		return surplus <= 0
	})
	return rating, unordered+len(latest) > 0
}

// Gain is how far the latest game moved the rating. It is false if that was the first game.
func Gain(record map[core.Seat]core.Tally, latest []core.CountedGame) (int, bool) {
	if len(latest) == 0 || len(record) == 0 {
		return 0, false
	}
	last, earlier := latest[len(latest)-1], maps.Clone(record)
	earlier[last.Level] = earlier[last.Level].Minus(core.Tally{}.With(last.Lead))
	before, known := Rating(earlier, latest[:len(latest)-1])
	after, _ := Rating(record, latest)
	return after - before, known
}
