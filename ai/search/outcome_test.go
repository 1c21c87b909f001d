package search

import (
	"cmp"
	"testing"

	"othello/ai/eval"
	"othello/ai/internal/sample"
)

func TestTheOutcomeComesBeforeTheScoreAndAgreesWithIt(t *testing.T) {
	s := New(eval.Trained(), 1, 1<<20)
	for empties := 1; empties <= 14; empties++ {
		for _, p := range append(sample.Positions(3, 10, empties), sample.Scattered(3, 10, empties)...) {
			early := Unproved
			score := s.Search(t.Context(), p, Limits{OutcomeFirst: true}, func(r Result) {
				if !r.Best().Exact() {
					early = r.Outcome
				}
			}).Best().Score
			if want := Outcome(int(Draw) + cmp.Compare(score, 0)); early != want {
				t.Fatalf("%v is worth %v, and its outcome is %v", p, score.Discs(), early)
			}
		}
	}
}

func TestASearchLeavesOutMovesAndConfidences(t *testing.T) {
	s := New(eval.Trained(), 1, 1<<20)
	for _, p := range sample.Positions(3, 10, 14) {
		if all := s.Search(t.Context(), p, Limits{Lines: 2}, nil).Lines; len(all) == 2 {
			if rest := s.Search(t.Context(), p, Limits{Without: all[0].Moves[0].Bit()}, nil).Best(); rest.Score != all[1].Score {
				t.Errorf("%v: %+v, want %+v", p, rest, all[1])
			}
		}
		if line := s.Search(t.Context(), p, Limits{Doubt: 2}, nil).Best(); line.Depth != 14 || line.Confidence != Probable {
			t.Errorf("%v: %+v", p, line)
		}
	}
}
