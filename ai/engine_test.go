package ai

import (
	"context"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"othello/ai/internal/sample"
	"othello/core"
)

func TestSearchesAtTheSameTimeAllGetTheirOwnAnswer(t *testing.T) {
	engine := NewEngine()
	var searches sync.WaitGroup
	for _, p := range sample.Positions(1, 8, 9) {
		searches.Go(func() {
			result := engine.Analyze(t.Context(), p, Limits{}, nil)
			if want := Score(sample.Minimax(p)) * Disc; result.Position != p || result.Best().Score != want {
				t.Errorf("%v: got %+v, want %d", p, result, want)
			}
		})
	}
	searches.Wait()
}

func TestTheLargeTableIsGivenBackWhenIdle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		engine := NewEngine(WithThreads(1))
		held := func() bool {
			synctest.Wait()
			deep := <-engine.deep
			engine.deep <- deep
			return deep.Searcher != nil
		}
		engine.Bot(MaxLevel-1).Think(t.Context(), core.Start(), Terms{Depth: 2})
		if held() {
			t.Error("a lower level took the large table")
		}
		for range 2 {
			engine.Analyze(t.Context(), core.Start(), Limits{Depth: 2}, nil)
			if time.Sleep(idleTime - time.Second); !held() {
				t.Error("the table went too soon")
			}
		}
		if time.Sleep(2 * time.Second); held() {
			t.Error("the table is still held")
		}
	})
}

func TestEveryLevelHasALegalMoveEvenWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	engine := NewEngine()
	for _, level := range Levels() {
		for empties := 0; empties < 60; empties += 7 {
			for _, p := range sample.Scattered(1, 5, empties) {
				if move := engine.Bot(level).Think(ctx, p, Terms{}).Moves[0]; !p.Moves().Has(move) && (move != core.Pass || p.Moves() != 0) {
					t.Fatalf("level %v plays %v in %v", level, move, p)
				}
			}
		}
	}
}

func TestAClockIsNeverSpentInFull(t *testing.T) {
	for _, start := range []Clock{
		{Left: 20 * time.Millisecond}, {Left: time.Second}, {Left: time.Hour},
		{Left: 100 * time.Millisecond, Increment: time.Second}, {Floor: 100 * time.Millisecond},
	} {
		// A side that moves every time is the worst case, which passes make possible.
		for clock, empties := start, 60; empties > 0; empties-- {
			_, most := clock.budget(empties)
			if most <= 0 || most >= clock.Left+clock.Floor && clock.Left+clock.Floor > time.Millisecond {
				t.Fatalf("%+v: with %d empty and %v left, a move may take %v", start, empties, clock.Left, most)
			}
			clock.Left = max(clock.Left-most, 0) + clock.Increment
		}
	}
}

func TestALongClockIsUsedExceptFromASeat(t *testing.T) {
	p, clock := sample.Positions(1, 1, 40)[0], Clock{Running: true, Left: 15 * time.Minute}
	if limits := (Terms{Clock: clock}).limits(p); limits.Enough < 30*time.Second || limits.Time > clock.Left/3 {
		t.Errorf("a quarter of an hour gives %+v", limits)
	}
	for _, terms := range []Terms{{}, {Clock: clock, brisk: true}} {
		if limits := terms.limits(p); limits.Time != longestThought {
			t.Errorf("%+v gives %+v", terms, limits)
		}
	}
}
