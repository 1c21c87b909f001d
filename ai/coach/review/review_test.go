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
	light  = Effort{Depth: 4, Recheck: 6, ExactFrom: 10, SelectiveFrom: 13}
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

// wantAgreement fails if a move's value is not that of the next position's best move.
func wantAgreement(t *testing.T, end *core.Node) {
	t.Helper()
	moves := summarize(end).Moves
	for i, n := range moves {
		m, _ := Of(undealt, n)
		if !m.Fits(m.Before, n.Move()) {
			t.Errorf("move %d has the review %+v", i+1, m.MoveReview)
		}
		if i+1 < len(moves) {
			next, _ := Of(undealt, moves[i+1])
			if want := next.after(m.Before, n.Move()).Value; m.Played.Value != want {
				t.Errorf("move %d is worth %v, and the next position %v", i+1, m.Played.Value, want)
			}
		}
	}
}

func TestNoReviewContradictsTheNext(t *testing.T) {
	for seed := range uint64(6) {
		wantAgreement(t, reviewed(t, randomGame(seed), light))
	}
}

func TestAStoppedJobGoesOnFromWhatWasStored(t *testing.T) {
	g, _ := core.Replay(randomGame(1))
	for runs := 0; NewJob(g.End(), light).Len() > 0; runs++ {
		ctx, cancel := context.WithCancel(t.Context())
		left := NewJob(g.End(), light).Len()
		_ = NewJob(g.End(), light).Run(ctx, engine, func(n *core.Node, v *core.MoveReview) {
			if n.Review = v; n.Number()%7 == 0 {
				cancel()
			}
		})
		if cancel(); NewJob(g.End(), light).Len() >= left {
			t.Fatalf("run %d got nowhere", runs)
		}
	}
	wantAgreement(t, g.End())
}

func TestReviewsOfTheFirstReleaseAreRedone(t *testing.T) {
	end := reviewed(t, randomGame(2), light)
	for _, n := range summarize(end).Moves {
		n.Review.Effort = 0
	}
	if left := NewJob(end, light).Len(); left != end.Number() {
		t.Errorf("%d of %d moves are redone", left, end.Number())
	}
}

func TestADeeperAnalysisReplacesAReview(t *testing.T) {
	end := reviewed(t, randomGame(3), light)
	n := summarize(end).Moves[45]
	analyse := func(depth int) []ai.Line {
		return engine.AnalyzeRepeatably(t.Context(), n.Parent().Position(), ai.Limits{Lines: 64, Depth: depth}, nil).Lines
	}
	if _, deeper := NewRevision(n, analyse(2)); deeper {
		t.Error("a shallower one does too")
	}
	old, _ := Of(undealt, n)
	if shown := Agreed(analyse(2), old.Lines()); shown[0].Moves[0] != old.BestSquare() || len(shown) != old.Before.Moves().Count() {
		t.Errorf("beside the review %+v, the values are %+v", old.MoveReview, shown)
	}
	proof := analyse(0)
	revision, _ := NewRevision(n, proof)
	_ = revision.Run(t.Context(), engine, func(n *core.Node, v *core.MoveReview) { n.Review = v })
	if _, again := NewRevision(n, proof); again || !n.Review.Exact || n.Review.Best.Value != proof[0].Score.Discs() {
		t.Errorf("the review is %+v, after %+v", n.Review, proof[0])
	}
	wantAgreement(t, n)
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
	end := reviewed(t, line, light)
	g, _ := core.Replay(line)
	_ = NewJob(g.End(), light).Run(t.Context(), ai.NewEngine(ai.WithThreads(1)), func(n *core.Node, v *core.MoveReview) { n.Review = v })
	again := g.End().Path()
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
