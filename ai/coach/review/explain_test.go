package review

import (
	"errors"
	"fmt"
	"iter"
	"strings"
	"testing"

	"othello/ai"
	"othello/ai/coach/concept"
	"othello/ai/internal/sample"
	"othello/core"
	"othello/core/coretest"
)

// checkWords fails unless every sentence is true and complete, and the lines to show can be played.
func checkWords(t *testing.T, m Move, e Explanation) {
	t.Helper()
	for _, line := range []core.Line{e.Line, e.Played, e.Better} {
		if _, err := core.Replay(line); err != nil || line.Start != m.Before || len(line.Moves) == 0 {
			t.Fatalf("%q shows %v: %v", e, line.Moves, err)
		}
	}
	if words := e.String(); strings.ContainsAny(words, "%{}") || strings.Contains(words, " .") || strings.Contains(words, "  ") || strings.Count(words, ".") > 3 {
		t.Errorf("%q is incomplete or too long", e)
	}
	for _, s := range []Sentence{e.Reason, e.Advice} {
		if s.Phrase != "" && !conditions[s.Phrase](newSaid(m, e, s)) {
			t.Errorf("%q is not true of %v with %+v", s.Format(fmt.Sprintf), m.Before, *m.MoveReview)
		}
	}
}

// withEachReason yields the move as if each rule had been chosen for it.
func withEachReason(m Move) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for _, r := range rules {
			v := *m.MoveReview
			if v.Reason = r.name; !yield(Move{Before: m.Before, MoveReview: &v}) {
				return
			}
		}
	}
}

func TestEveryPhraseIsListedAndHasACondition(t *testing.T) {
	for _, phrase := range Phrases() {
		if conditions[phrase] == nil && phrase != twoSquares {
			t.Errorf("%q has no condition", phrase)
		}
	}
	if len(Phrases()) != len(conditions)+1 {
		t.Errorf("%d phrases are listed, of %d", len(Phrases()), len(conditions))
	}
}

func TestEveryClaimHoldsInSloppyGames(t *testing.T) {
	games, claimed := uint64(40), map[string]bool{}
	if testing.Short() {
		games = 4
	}
	var mistakes, explained, framed int
	for seed := range games {
		for _, n := range summarize(reviewed(t, sloppyGame(t, seed, float64(4+seed%4*6)), light)).Moves {
			m, _ := Of(undealt, n)
			if m.Grade() < Inaccuracy {
				if e := m.Explain(); e.String() != "" {
					t.Errorf("a move that is %v gets %q", m.Grade(), e)
				}
				continue
			}
			for m := range withEachReason(m) {
				e := m.Explain()
				checkWords(t, m, e)
				claimed[m.Reason] = claimed[m.Reason] || e.Kind.Known()
			}
			if mistakes++; m.Kind().Known() {
				explained++
			}
			v := *m.MoveReview
			v.Played.Moves, v.Best.Moves = v.Best.Moves, v.Played.Moves
			if (Move{Before: m.Before, MoveReview: &v}).Explained(t.Context(), engine).Reason != "" {
				framed++
			}
		}
	}
	if 3*explained < 2*mistakes || 10*framed > mistakes {
		t.Errorf("of %d bad moves %d get a reason, and %d with the lines swapped", mistakes, explained, framed)
	}
	for name, made := range claimed {
		if !made && !testing.Short() && !strings.HasSuffix(name, "wipe-out") {
			t.Errorf("%s was never claimed", name)
		}
	}
}

// A saved review may have lines of any length.
func TestReasonsHoldOfLinesCutShort(t *testing.T) {
	for _, n := range summarize(reviewed(t, randomGame(8), light)).Mistakes {
		whole, _ := Of(undealt, n)
		for played := range whole.Played.Moves {
			for best := range whole.Best.Moves {
				v := *whole.MoveReview
				v.Played.Moves, v.Best.Moves = v.Played.Moves[:played+1], v.Best.Moves[:best+1]
				for m := range withEachReason(Move{Before: whole.Before, MoveReview: &v}) {
					checkWords(t, m, m.Explain())
				}
			}
		}
	}
}

func TestWipeOutsAreNamed(t *testing.T) {
	last := coretest.Game(t, coretest.WipeOut).Current()
	allowed := judge(t, last.Parent().Parent().Position(), last.Parent().Move(), light)
	p := last.Parent().Position()
	missed := judge(t, p, (p.Moves() &^ last.Move().Bit()).First(), light)
	for want, m := range map[Phrase]Move{allowsWipeOut: allowed, missesWipeOut: missed} {
		e := m.Explain()
		if checkWords(t, m, e); e.Reason.Phrase != want {
			t.Errorf("got %q, want %q", e, want)
		}
	}
}

func TestAnEarlyCSquareIsNamed(t *testing.T) {
	last := coretest.Game(t, "f5d6c3d3c4b3c6b6d7e8a2").Current()
	if m := judge(t, last.Parent().Position(), last.Move(), Glance); m.Kind() != concept.CSquare {
		t.Errorf("it loses %v: %v", m.Loss(), m.Explain())
	}
}

func TestHintsHaveTrueReasons(t *testing.T) {
	used := map[Phrase]bool{}
	for seed := range uint64(6) {
		g, _ := core.Replay(sloppyGame(t, seed, 6))
		for _, n := range summarize(g.Current()).Moves {
			p := n.Parent().Position()
			best := engine.AnalyzeRepeatably(t.Context(), p, ai.Limits{Depth: 5, SolveEmpties: 10}, nil).Best()
			m := againstMiddling(t.Context(), engine, p, best)
			e := m.praise()
			if checkWords(t, m, e); e.Line.Moves[0] != best.Moves[0] || e.Reason.Phrase == "" {
				t.Errorf("in %v the hint is %+v", p, e)
			}
			used[e.Reason.Phrase] = true
		}
	}
	if len(used) < 15 {
		t.Errorf("the only reasons were %v", used)
	}
}

func TestSuggest(t *testing.T) {
	for _, p := range sample.Positions(9, 10, 6) {
		h, err := Suggest(t.Context(), engine, p)
		after, illegal := p.Play(h.Square)
		if err != nil || illegal != nil || h.Exact && (h.Value != float64(sample.Minimax(p)) || h.Value != float64(-sample.Minimax(after))) {
			t.Errorf("in %v: %+v, %v", p, h, errors.Join(err, illegal))
		}
	}
	if _, err := Suggest(t.Context(), engine, coretest.Game(t, coretest.WipeOut).Position()); !errors.Is(err, ai.ErrGameOver) {
		t.Errorf("a finished game gives %v", err)
	}
}

func ExampleExplanation_Format() {
	e := Explanation{Reason: Sentence{Phrase: freesOpponent, A: core.Corners}, Advice: Sentence{Phrase: wasBetter, Best: 9}}
	fmt.Println(e.Format(fmt.Sprintf))
	// Output: It opens up the position: White can now also play a1, a8, h1 and h8. b2 was better.
}
