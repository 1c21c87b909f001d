package review

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"othello/ai"
	"othello/ai/internal/sample"
	"othello/core"
	"othello/core/coretest"
)

var (
	engine = ai.NewEngine()
	light  = Effort{Depth: 4, Recheck: 6, ExactFrom: 10}
)

func judge(t testing.TB, p core.Position, s core.Square, effort Effort) Move {
	t.Helper()
	m, err := Judge(t.Context(), engine, p, s, effort)
	if err != nil || !m.Fits(m.Before, s) {
		t.Fatalf("%v in %v: review %+v, error %v", s, p, m.MoveReview, err)
	}
	return m
}

func reviewed(t testing.TB, line core.Line, effort Effort) *core.Node {
	t.Helper()
	g, err := core.Replay(line)
	if err == nil {
		err = NewJob(g.Current(), effort).Run(t.Context(), engine, func(n *core.Node, v *core.MoveReview) { n.Review = v })
	}
	if err != nil {
		t.Fatal(err)
	}
	return g.Current()
}

func randomGame(seed uint64) core.Line {
	return coretest.RandomLine(rand.New(rand.NewPCG(seed, 0)), core.Start(), 60)
}

func TestExactLossesMatchMinimax(t *testing.T) {
	for empties := 1; empties <= 8; empties++ {
		for _, p := range append(sample.Positions(1, 12, empties), sample.Scattered(1, 12, empties)...) {
			p = p.Settled()
			best := sample.Minimax(p)
			for s := range p.Moves().All() {
				after, _ := p.Play(s)
				m, value := judge(t, p, s, light), -sample.Minimax(after)
				if !m.Exact || m.Played.Value != float64(value) || m.Loss() != float64(best-value) {
					t.Fatalf("%v in %v: got %+v, want %d of %d", s, p, m.MoveReview, value, best)
				}
				for _, f := range []core.Forecast{m.Played, m.Best} {
					if end := (core.Line{Start: p, Moves: f.Moves}).End(); !end.Over() || float64(end.Lead(p.Turn)) != f.Value {
						t.Fatalf("in %v the line %+v does not end with its value", p, f)
					}
				}
			}
		}
	}
}

func TestPlayedAndBestAreValuedAlike(t *testing.T) {
	effort := Effort{Depth: 6}
	for _, empties := range []int{57, 50, 40, 30, 21} {
		for _, p := range sample.Positions(2, 4, empties) {
			best := engine.AnalyzeRepeatably(t.Context(), p, ai.Limits{Depth: effort.Depth}, nil).Move()
			if m := judge(t, p, best, effort); m.Loss() != 0 || m.Grade() > Best {
				t.Errorf("the best move %v in %v loses %v", best, p, m.Loss())
			}
			for s := range p.Moves().All() {
				m := judge(t, p, s, effort)
				if m.Loss() == 0 {
					continue
				}
				for _, f := range []core.Forecast{m.Played, m.Best} {
					after, _ := p.Play(f.Moves[0])
					reply := engine.AnalyzeRepeatably(t.Context(), after, ai.Limits{Depth: effort.Depth - 1}, nil).Best()
					if want := tenths(-reply.Score.Discs()); f.Value != want {
						t.Errorf("%v in %v is worth %v, want %v", f.Moves[0], p, f.Value, want)
					}
				}
			}
		}
	}
}

func TestEveryFirstMoveIsBest(t *testing.T) {
	for s := range core.Start().Moves().All() {
		if m := judge(t, core.Start(), s, Quick); m.Grade() != Best {
			t.Errorf("%v loses %v", s, m.Loss())
		}
	}
}

func TestJobReviewsEachMoveOnceAndRepeatably(t *testing.T) {
	line := coretest.Game(t, coretest.EarlyPass).MainLine()
	line.Moves = append(line.Moves, coretest.RandomLine(rand.New(rand.NewPCG(3, 0)), line.End(), 60).Moves...)
	end, again := reviewed(t, line, light), reviewed(t, line, light).Path()
	for i, n := range end.Path() {
		if (n.Review == nil) != n.IsPass() || !cmp.Equal(n.Review, again[i].Review) {
			t.Errorf("step %d: %+v, and then %+v", i, n.Review, again[i].Review)
		}
	}
	if left := NewJob(end, light).Len(); left != 0 {
		t.Errorf("%d moves are left to review", left)
	}
	if deeper := NewJob(end, Deep).Len(); deeper == 0 || deeper > len(line.Moves)-light.ExactFrom {
		t.Errorf("a deeper review takes %d moves", deeper)
	}
}

func TestLastMovesAreExactWhenSquaresStayEmpty(t *testing.T) {
	line := randomGame(0)
	for seed := uint64(1); len(line.Moves) != 59; seed++ {
		line = randomGame(seed)
	}
	moves := summarize(reviewed(t, line, light)).Moves
	for _, n := range moves[len(moves)-light.ExactFrom:] {
		if !n.Review.Exact {
			t.Errorf("%v is not exact", n.Line().Transcript())
		}
	}
}

func TestCancelledWorkReportsNothing(t *testing.T) {
	g, _ := core.Replay(randomGame(4))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	err := NewJob(g.Current(), Deep).Run(ctx, engine, func(*core.Node, *core.MoveReview) { t.Error("got a review") })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestIllegalMoveIsRefused(t *testing.T) {
	_, err := Judge(t.Context(), engine, core.Start(), 0, light)
	if _, illegal := errors.AsType[*core.IllegalMove](err); !illegal {
		t.Errorf("got %v", err)
	}
}

func TestTryAgainTakesEveryEquallyGoodMove(t *testing.T) {
	ties := 0
	for _, p := range sample.Positions(5, 40, 7) {
		var want core.Bitboard
		best := sample.Minimax(p)
		for s := range p.Moves().All() {
			if after, _ := p.Play(s); -sample.Minimax(after) == best {
				want |= s.Bit()
			}
		}
		ties += want.Count() - 1
		m := judge(t, p, p.Moves().First(), light)
		if got, err := Answers(t.Context(), engine, m.Before, m.Square(), m.Depth); got != want || err != nil {
			t.Errorf("in %v the answers are %x (%v), want %x", p, got, err, want)
		}
		for s := range p.Moves().All() {
			if _, right, err := m.Try(t.Context(), engine, s); right != want.Has(s) || err != nil {
				t.Errorf("%v in %v: right is %v (%v)", s, p, right, err)
			}
		}
	}
	if ties == 0 {
		t.Error("no position had two best moves")
	}
}

func TestTryAgainAgreesWithAnEstimatedReview(t *testing.T) {
	for _, n := range summarize(reviewed(t, randomGame(6), light)).Mistakes {
		m, _ := Of(undealt, n)
		answers, _ := Answers(t.Context(), engine, m.Before, m.Square(), m.Depth)
		if !answers.Has(m.BestSquare()) || answers.Has(m.Square()) {
			t.Errorf("in %v the answers %x do not fit %+v", m.Before, answers, m.MoveReview)
		}
	}
}

func TestAnInterruptedSearchGivesNoAnswers(t *testing.T) {
	p := core.Line{Start: core.Start(), Moves: randomGame(6).Moves[:24]}.End()
	whole, _ := Answers(t.Context(), engine, p, p.Moves().First(), 12)
	for wait := time.Duration(0); wait < 20*time.Millisecond; wait += time.Millisecond {
		ctx, cancel := context.WithTimeout(t.Context(), wait)
		answers, err := Answers(ctx, engine, p, p.Moves().First(), 12)
		if cancel(); err == nil && answers != whole || err != nil && answers != 0 {
			t.Fatalf("after %v the answers are %x (%v), and in the end %x", wait, answers, err, whole)
		}
	}
}
