package ladder

import (
	"testing"

	"othello/ai"
	"othello/core"
)

func TestSuggestedLevelFollowsTheRecord(t *testing.T) {
	type record = map[core.Seat]core.Tally
	for name, c := range map[string]struct {
		record record
		want   ai.Level
	}{
		"no games":              {nil, 0},
		"a loss or two":         {record{"3": {Losses: 2}}, 0},
		"only losses":           {record{"3": {Losses: 3}}, 2},
		"losses at the bottom":  {record{"1": {Losses: 9}}, 1},
		"a win":                 {record{"3": {Wins: 1, Losses: 1}}, 4},
		"a lucky win":           {record{"3": {Wins: 1, Losses: 6}}, 3},
		"the next one too hard": {record{"3": {Wins: 2}, "4": {Losses: 3}}, 3},
		"the top":               {record{"12": {Wins: 1}}, 12},
		"a classic bot":         {record{"random": {Wins: 5}}, 0},
	} {
		if got, suggested := Suggested(c.record); got != c.want || suggested != (c.want != 0) {
			t.Errorf("%s: level %v, want %v", name, got, c.want)
		}
	}
}
