package search

import (
	"context"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"othello/ai/eval"
	"othello/ai/internal/sample"
	"othello/core"
	"othello/core/coretest"
)

// A change to these counts is a change to the search or the weights: measure it before accepting it.
// They are the same on every CPU.
func TestOneThreadVisitsThePinnedNodes(t *testing.T) {
	for _, c := range []struct {
		empties int
		limits  Limits
		nodes   int64
	}{{40, Limits{Depth: 12}, 77_730}, {20, Limits{}, 8_167_331}} {
		s, nodes := New(eval.Trained(), 1, 1<<20), int64(0)
		for _, p := range sample.Positions(1, 3, c.empties) {
			s.Forget()
			nodes += s.Search(t.Context(), p, c.limits, nil).Nodes
		}
		if nodes != c.nodes {
			t.Errorf("%d empties: %d nodes, want %d", c.empties, nodes, c.nodes)
		}
	}
}

func TestAllocationDoesNotGrowWithNodes(t *testing.T) {
	s, p := New(eval.Trained(), 1, 1<<20), sample.Positions(1, 1, 40)[0]
	var nodes int64
	allocations := testing.AllocsPerRun(1, func() {
		s.Forget()
		nodes = s.Search(t.Context(), p, Limits{Nodes: 500_000}, nil).Nodes
	})
	if allocations > 100 || nodes < 500_000 || nodes > 520_000 {
		t.Errorf("%v allocations for %d nodes", allocations, nodes)
	}
}

func TestLinesAreStreamedInOrderAndCanBePlayed(t *testing.T) {
	s := New(eval.Trained(), 2, 1<<20)
	for _, p := range sample.Positions(1, 10, 36) {
		reports := 0
		result := s.Search(t.Context(), p, Limits{Lines: 3, Depth: 8}, func(r Result) {
			reports++
			for _, line := range r.Lines {
				var err error
				end := p
				for _, move := range line.Moves {
					if end, err = end.Play(move); err != nil {
						t.Fatalf("%v: %v: %v", p, line.Moves, err)
					}
				}
			}
		})
		inOrder := slices.IsSortedFunc(result.Lines, func(a, b Line) int { return int(b.Score - a.Score) })
		if reports < 4 || len(result.Lines) != min(3, p.Moves().Count()) || !inOrder || result.Best().Depth != 8 || result.Best().Exact() {
			t.Errorf("%v: after %d reports, %+v", p, reports, result.Lines)
		}
	}
}

func TestAStoppedSearchLeavesNothingFalseBehind(t *testing.T) {
	fresh, used := New(eval.Trained(), 1, 1<<20), New(eval.Trained(), 2, 1<<20)
	for _, p := range sample.Positions(4, 5, 17) {
		want := fresh.Search(t.Context(), p, Limits{}, nil)
		for nodes := int64(1); nodes < want.Nodes; nodes *= 3 {
			if got := used.Search(t.Context(), p, Limits{Nodes: nodes}, nil).Best(); got.Exact() && got.Score != want.Best().Score {
				t.Fatalf("%v: stopped at %+v, want %+v", p, got, want.Best())
			}
		}
		if got := used.Search(t.Context(), p, Limits{}, nil).Best(); got.Score != want.Best().Score {
			t.Fatalf("%v: got %+v, want %+v", p, got, want.Best())
		}
	}
}

var solvedMove = regexp.MustCompile(`([A-H][1-8]):([-+]?\d+)`)

func TestPublishedEndings(t *testing.T) {
	if testing.Short() {
		t.Skip("solves for seconds")
	}
	s := New(eval.Trained(), 2, 64<<20)
	for _, name := range []string{"fforum-1-19", "fforum-20-39", "fforum-40-49"} {
		text, err := os.ReadFile(coretest.OutsideData(t, "positions/"+name+".obf"))
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(strings.TrimSpace(string(text))) {
			board, answers, _ := strings.Cut(line, ";")
			result := s.Search(t.Context(), coretest.Position(t, board), Limits{}, nil)
			scores := map[string]int{}
			moves := solvedMove.FindAllStringSubmatch(answers, -1)
			for _, m := range moves {
				scores[strings.ToLower(m[1])], _ = strconv.Atoi(m[2])
			}
			best, _ := strconv.Atoi(moves[0][2])
			if got, listed := scores[result.Move().String()]; !listed || got != best || result.Best().Score != eval.Score(best)*eval.Disc {
				t.Errorf("%s: got %+v", line, result.Best())
			}
		}
	}
}

func BenchmarkCancel(b *testing.B) {
	s := New(eval.Trained(), 2, 64<<20)
	s.Forget() // claims the memory
	var longest time.Duration
	for b.Loop() {
		ctx, cancel := context.WithCancel(b.Context())
		cancelled := make(chan time.Time, 1)
		time.AfterFunc(20*time.Millisecond, func() { cancelled <- time.Now(); cancel() })
		s.Search(ctx, core.Start(), Limits{}, nil)
		longest = max(longest, time.Since(<-cancelled))
	}
	b.ReportMetric(longest.Seconds()*1000, "worst-ms")
}
