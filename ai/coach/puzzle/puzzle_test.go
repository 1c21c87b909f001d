package puzzle

import (
	"context"
	"errors"
	"testing"

	"othello/ai"
	"othello/ai/internal/sample"
	"othello/core"
)

var engine = ai.NewEngine()

func mustMake(t testing.TB, d Difficulty, seed uint64) Puzzle {
	t.Helper()
	made, err := New(t.Context(), engine, d, seed)
	if err != nil {
		t.Fatal(err)
	}
	return made
}

// lead is the value of a move, by plain minimax where that is quick.
func lead(t *testing.T, p core.Position, s core.Square) int {
	after, _ := p.Play(s)
	if after.Empties().Count() <= 8 {
		return -sample.Minimax(after)
	}
	return -int(engine.AnalyzeRepeatably(t.Context(), after, ai.Limits{}, nil).Best().Score / ai.Disc)
}

func TestOneMoveWinsAndEveryOtherLoses(t *testing.T) {
	seen, sides := map[core.Position]bool{}, map[core.Color]bool{}
	for _, d := range Difficulties() {
		for seed := range uint64(8) {
			made := mustMake(t, d, seed)
			p := made.Position
			empties, choices := d.shape()
			if left := p.Empties().Count(); seen[p] || left > empties || left < empties-1 || p.Moves().Count() < choices {
				t.Errorf("%v is a repeat, or not %v", p, d)
			}
			seen[p], sides[p.Turn] = true, true
			for s := range p.Moves().All() {
				if got := lead(t, p, s); s == made.Answer && (got != made.Lead || got <= 0) || s != made.Answer && got >= 0 {
					t.Errorf("in %+v, %v is worth %d", made, s, got)
				}
			}
		}
	}
	if len(sides) != 2 {
		t.Error("only one colour gets puzzles")
	}
}

func TestASeedGivesTheSamePuzzle(t *testing.T) {
	if a, b := mustMake(t, Medium, 1), mustMake(t, Medium, 1); a != b {
		t.Errorf("got %+v and %+v", a, b)
	}
}

func TestBestPlayAgainstTheDefenceEndsWithThePromisedLead(t *testing.T) {
	for seed := range uint64(20) {
		made := mustMake(t, Medium, seed)
		p, side := made.Position, made.Position.Turn
		for !p.Over() {
			best, _ := Best(t.Context(), engine, p)
			for s := range p.Moves().All() {
				outcome, err := Play(t.Context(), engine, p, s)
				if want := lead(t, p, s); err != nil || outcome.Lead != want || outcome.Wins() != (want > 0) {
					t.Fatalf("%v in %v gives %+v (%v), want %d", s, p, outcome, err, want)
				}
			}
			after, _ := p.Play(best)
			p = after.Settled()
		}
		if p.Lead(side) != made.Lead {
			t.Errorf("%+v ends in %v", made, p)
		}
	}
}

func TestErrors(t *testing.T) {
	_, err := Play(t.Context(), engine, core.Start(), 0)
	if _, illegal := errors.AsType[*core.IllegalMove](err); !illegal {
		t.Errorf("an illegal move gives %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := New(ctx, engine, Expert, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gives %v", err)
	}
}

func BenchmarkNew(b *testing.B) {
	for _, d := range Difficulties() {
		b.Run(string(d), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				mustMake(b, d, seed)
			}
		})
	}
}
