package search

import (
	"context"
	"testing"

	"othello/ai/eval"
	"othello/ai/internal/sample"
	"othello/core"
)

func TestWhatIsCalledExactIsTrueWhereverTheSearchStops(t *testing.T) {
	searchers := []*Searcher{New(eval.Trained(), 1, 1<<16), New(eval.Trained(), 2, 1<<16)}
	var proved, unproved int
	for i, p := range sample.Positions(5, 18, 14) {
		truth := map[core.Square]eval.Score{}
		var ranked []eval.Score
		for _, line := range searchers[0].Search(t.Context(), p, Limits{Lines: 64}, nil).Lines {
			truth[line.Moves[0]], ranked = line.Score, append(ranked, line.Score)
		}
		check := func(r Result) {
			for place, line := range r.Lines {
				if line.Exact() != r.Best().Exact() || line.Exact() && (line.Score != truth[line.Moves[0]] || line.Score != ranked[place]) {
					t.Fatalf("%v: line %d of %+v, but the moves are worth %v", p, place, r, truth)
				}
			}
		}
		for s, nodes := searchers[i%2], int64(1); ; nodes += pollNodes + nodes/8 {
			s.Forget()
			result := s.Search(t.Context(), p, Limits{Lines: []int{1, 2, 64}[i%3], Nodes: nodes}, check)
			if check(result); result.Cancelled {
				t.Fatalf("%v: a limit counts as a cancellation", p)
			}
			if result.Best().Exact() {
				proved++
				break
			}
			unproved++
		}
	}
	if unproved < 3*proved {
		t.Errorf("only %d searches were stopped", unproved)
	}
}

func TestAResultSaysThatItWasCancelled(t *testing.T) {
	s, p := New(eval.Trained(), 2, 1<<20), sample.Positions(1, 1, 40)[0]
	ctx, cancel := context.WithCancel(t.Context())
	result := s.Search(ctx, p, Limits{}, func(r Result) {
		if r.Best().Depth >= 6 {
			cancel()
		}
	})
	if !result.Cancelled || result.Best().Exact() || !p.Moves().Has(result.Move()) {
		t.Errorf("got %+v", result)
	}
	if result := s.Search(t.Context(), p, Limits{Depth: 6}, nil); result.Cancelled {
		t.Errorf("the next search gives %+v", result)
	}
}

func TestAHeartbeatReportsWhileNothingImproves(t *testing.T) {
	var last, longest int64
	New(eval.Trained(), 1, 1<<20).Search(t.Context(), sample.Positions(1, 1, 26)[0], Limits{Heartbeat: 1, Nodes: 4e6}, func(r Result) {
		last, longest = r.Nodes, max(longest, r.Nodes-last)
	})
	// A coarse clock, as on Windows, may let many polls go by.
	if longest > last/4 {
		t.Errorf("%d of %d nodes went by without a report", longest, last)
	}
}
