package search

import (
	"testing"

	"othello/ai/eval"
	"othello/ai/internal/sample"
)

func TestSolveMatchesMinimax(t *testing.T) {
	s := New(eval.New(), 1, 1<<20)
	for empties := range 10 {
		for _, p := range sample.Scattered(1, 100, empties) {
			got := s.Search(t.Context(), p, Limits{}, nil).Best()
			if want := sample.Minimax(p); got.Score != eval.Score(want)*eval.Disc || !got.Exact() {
				t.Fatalf("%v: got %+v, want %d", p, got, want)
			}
		}
	}
}
