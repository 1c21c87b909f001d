package match

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"othello/core"
)

func (t tally) addResults(black, white, lead, games int) {
	for range games {
		t.add(Game{Players: [2]int{black, white}, Result: core.Result{Known: true, Lead: lead}})
	}
}

func expectedScore(difference float64) float64 { return 1 / (1 + math.Pow(10, -difference/400)) }

func TestThreeWinsInFourAre191Points(t *testing.T) {
	results := newTally(2)
	results.addResults(0, 1, 2, 7000)
	results.addResults(1, 0, 0, 1000)
	results.addResults(1, 0, 2, 2000)
	if table := results.table([]string{"a", "b"}); Round(table[0].Elo-table[1].Elo) != 191 || table[0].Score() != 0.75 {
		t.Errorf("the table is %+v", table)
	}
}

func TestMarginsHoldTheTruthNineteenTimesInTwenty(t *testing.T) {
	random, truth := rand.New(rand.NewPCG(1, 1)), []float64{-250, -50, 100, 200}
	const matches = 500
	held := 0
	for range matches {
		results := newTally(len(truth))
		for _, pair := range pairings(len(truth)) {
			for range 40 {
				luck := expectedScore(truth[pair[0]]-truth[pair[1]]) - random.Float64()
				results.addResults(pair[0], pair[1], int(math.Copysign(1, luck)), 1)
			}
		}
		for i, s := range results.table(make([]string, len(truth))) {
			if math.Abs(s.Elo-truth[i]) <= s.Margin {
				held++
			}
		}
	}
	if share := float64(held) / matches / float64(len(truth)); share < 0.93 || share > 0.97 {
		t.Errorf("the margins hold the truth %.3f of the time", share)
	}
}

func TestRatingsAreFiniteAndCentredWhateverTheResults(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		players := rapid.IntRange(2, 12).Draw(t, "players")
		results := newTally(players)
		for _, pair := range pairings(players) {
			results.addResults(min(pair[0], pair[1]), max(pair[0], pair[1]), 1, rapid.SampledFrom([]int{0, 1, 500}).Draw(t, "wins"))
		}
		sum := 0.0
		for _, s := range results.table(make([]string, players)) {
			if sum += s.Elo; !(math.Abs(s.Elo) < 1e5 && s.Margin > 0 && s.Margin < 1e5) {
				t.Fatalf("%+v", s)
			}
		}
		if math.Abs(sum) > 0.01 {
			t.Fatalf("the ratings add up to %v", sum)
		}
	})
}

func TestCSVKeepsNamesAsText(t *testing.T) {
	results := newTally(3)
	results.addResults(0, 1, 0, 1)
	want := `player,games,wins,draws,losses,forfeits,score,elo,elo_margin,against =A1,against 1-2,"against Zé, ""Jr"""
'=A1,1,0,1,0,0,0.5000,0,343,,0.5,0
'1-2,1,0,1,0,0,0.5000,0,343,0.5,,0
"Zé, ""Jr""",0,0,0,0,0,0.0000,0,454,0,0,
`
	if diff := cmp.Diff(want, string(results.table([]string{"=A1", "1-2", `Zé, "Jr"`}).CSV())); diff != "" {
		t.Error(diff)
	}
}
