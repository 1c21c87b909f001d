package review

import (
	"errors"
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"othello/ai"
	"othello/ai/internal/sample"
	"othello/core"
	"othello/core/coretest"
	"othello/persist"
)

var archiveGames = flag.Int("games", 12, "how many WTHOR games to review")

// checkWords fails unless every sentence is true and complete, and the line to show can be played.
func checkWords(t *testing.T, m Move, e Explanation) {
	t.Helper()
	c := newClaim(m, e)
	_, err := core.Replay(e.Line)
	if err != nil || e.Line.Start != m.Before || len(e.Line.Moves) == 0 || strings.Contains(e.String(), "%") ||
		e.Reason.Phrase != "" && !conditions[e.Reason.Phrase](c) ||
		e.Advice.Phrase != "" && (!conditions[e.Advice.Phrase](c) || e.Advice.Squares[0] != m.BestSquare()) {
		t.Errorf("%q, showing %v (%v), is not true of %v with %+v", e, e.Line.Moves, err, m.Before, *m.MoveReview)
	}
}

func TestEveryPhraseIsListedAndHasACondition(t *testing.T) {
	for _, phrase := range Phrases() {
		if conditions[phrase] == nil {
			t.Errorf("%q has no condition", phrase)
		}
	}
	if len(Phrases()) != len(conditions) {
		t.Errorf("%d phrases are listed, of %d", len(Phrases()), len(conditions))
	}
}

func TestReasonsHoldInSloppyGames(t *testing.T) {
	games := uint64(40)
	if testing.Short() {
		games = 8
	}
	used := map[Phrase]bool{}
	for seed := range games {
		for _, n := range summarize(reviewed(t, sloppyGame(t, seed, float64(4+seed%4*6)), light)).Moves {
			m, _ := Of(undealt, n)
			if e := m.Explain(); m.Grade() >= Inaccuracy {
				checkWords(t, m, e)
				used[e.Reason.Phrase] = true
			} else if e.String() != "" {
				t.Errorf("a move that is %v gets %q", m.Grade(), e)
			}
		}
	}
	if len(used) < 12 {
		t.Errorf("the only reasons were %v", used)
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
				m := Move{Before: whole.Before, MoveReview: &v}
				checkWords(t, m, m.Explain())
			}
		}
	}
}

func TestWipeOutsAreNamed(t *testing.T) {
	last := coretest.Game(t, coretest.WipeOut).Current()
	allowed := judge(t, last.Parent().Parent().Position(), last.Parent().Move(), light)
	p := last.Parent().Position()
	missed := judge(t, p, (p.Moves() &^ last.Move().Bit()).First(), light)
	for want, m := range map[Phrase]Move{AllowsWipeOut: allowed, MissesWipeOut: missed} {
		e := m.Explain()
		if checkWords(t, m, e); e.Reason.Phrase != want {
			t.Errorf("got %q, want %q", e, want)
		}
	}
}

// The games are spread evenly over the archive. A light search finds the moves worth a full one.
func TestReasonsHoldInTournamentGames(t *testing.T) {
	if testing.Short() {
		t.Skip("reads the whole archive")
	}
	var games []persist.Entry
	paths, _ := filepath.Glob(coretest.OutsideData(t, "wthor/*.wtb"))
	for _, path := range paths {
		file, err := persist.ReadFile(t.Context(), path, nil)
		if err != nil {
			t.Fatal(err)
		}
		games = append(games, file.Games...)
	}
	var mistakes, large []Explanation
	for i := range *archiveGames {
		for _, n := range summarize(reviewed(t, games[i*len(games) / *archiveGames].Line, Effort{Depth: 6, ExactFrom: 14})).Moves {
			m, _ := Of(undealt, n)
			if m.Cost() >= mistakeCost-1 {
				m = judge(t, m.Before, m.Square(), Quick)
			}
			if m.Grade() >= Inaccuracy {
				checkWords(t, m, m.Explain())
			}
			if m.Grade() >= Mistake {
				if mistakes = append(mistakes, m.Explain()); m.Loss() >= 8 {
					large = append(large, m.Explain())
				}
			}
		}
	}
	for name, all := range map[string][]Explanation{"mistakes and blunders": mistakes, "those of 8 discs or more": large} {
		count := len(all)
		given := len(slices.DeleteFunc(all, func(e Explanation) bool { return e.Reason.Phrase == "" }))
		if t.Logf("%s: %d of %d get a reason", name, given, count); 3*given <= count {
			t.Error("that is too few")
		}
	}
}

func TestHintsHaveTrueReasons(t *testing.T) {
	used := map[Phrase]bool{}
	for seed := range uint64(8) {
		g, _ := core.Replay(sloppyGame(t, seed, 6))
		for _, n := range summarize(g.Current()).Moves {
			p := n.Parent().Position()
			lines := engine.AnalyzeRepeatably(t.Context(), p, ai.Limits{Lines: 2, Depth: 5, SolveEmpties: 10}, nil).Lines
			m := againstRunnerUp(p, lines)
			h := m.hint()
			if checkWords(t, m, h.Explanation); h.Square != lines[0].Moves[0] || h.Line.Moves[0] != h.Square || h.Reason.Phrase == "" {
				t.Errorf("in %v the hint is %+v", p, h)
			}
			used[h.Reason.Phrase] = true
		}
	}
	if len(used) < 10 {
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
	e := Explanation{Reason: FewSafeMoves.at(9).counting(2, 5), Advice: WasBetter.at(0)}
	fmt.Println(e.Format(fmt.Sprintf))
	// Output: It leaves fewer safe moves to choose from after the reply b2: 2 instead of 5. a1 was better.
}
