package practice

import (
	"context"
	"errors"
	"testing"

	"othello/ai"
	"othello/core"
	"othello/core/coretest"
)

const tiger = "f5d6c3d3c4"

func newDrill(t *testing.T, side core.Color) Drill {
	return Drill{Engine: ai.NewEngine(), Line: coretest.Game(t, tiger).MainLine(), Side: side}
}

func square(t *testing.T, name string) core.Square { return coretest.Squares(t, name)[0] }

func TestTheLineHoldsInEveryOrientation(t *testing.T) {
	d := newDrill(t, core.Black)
	for _, test := range []struct{ before, move, correction string }{
		{"", "f5", ""},
		{"", "d3", ""},
		{"f5d6", "c3", ""},
		{"c4e3", "f6", ""},
		{"f5d6", "c5", "c3"},
		{"c4e3f6e6", "f4", "f5"},
	} {
		v, err := d.Judge(t.Context(), coretest.Game(t, test.before).Position(), square(t, test.move))
		if err != nil || !v.OnLine || v.Slip != (test.correction != "") || v.Slip && (v.Best.String() != test.correction || v.Accepted != v.Best.Bit()) {
			t.Errorf("%+v gives %+v, %v", test, v, err)
		}
	}
	if got, _ := d.Choose(t.Context(), coretest.Game(t, "c4e3f6").MainLine()); got != square(t, "e6") {
		t.Errorf("the opponent leaves the line with %v", got)
	}
}

func TestPastTheLineALossIsASlip(t *testing.T) {
	d, p := newDrill(t, core.White), coretest.Game(t, tiger).Position()
	values, err := Values(t.Context(), d.Engine, p)
	if err != nil || len(values) != p.Moves().Count() || values[0].Loss != 0 {
		t.Fatalf("got %+v, %v", values, err)
	}
	slips := 0
	for _, value := range values {
		v, err := d.Judge(t.Context(), p, value.Square)
		if err != nil || v.Slip != (value.Loss > Tolerance) || v.Slip && (!v.Accepted.Has(v.Best) || v.Accepted.Has(value.Square)) {
			t.Errorf("%+v gives %+v, %v", value, v, err)
		}
		if v.Slip {
			slips++
		}
	}
	if slips == 0 {
		t.Error("even the X-square b2 is no slip")
	}
}

func TestOpponentVariesAsPeopleDo(t *testing.T) {
	d, usual, rare := newDrill(t, core.Black), square(t, "f4"), square(t, "b3")
	d.Played = func(core.Position) map[core.Square]int { return map[core.Square]int{usual: 30, rare: 10, 0: 99} }
	chosen := map[core.Square]int{}
	for range 2000 {
		s, _ := d.Choose(t.Context(), d.Line)
		chosen[s]++
	}
	if len(chosen) != 2 || chosen[rare] < 350 || chosen[rare] > 650 {
		t.Errorf("chose %v", chosen)
	}
}

func TestRunEndsOnThePersonsMoveAndTheOpponentNeverSlips(t *testing.T) {
	for _, side := range core.Colors {
		d, game := newDrill(t, side), core.Line{Start: core.Start()}
		d.Played = func(p core.Position) map[core.Square]int {
			return map[core.Square]int{p.Moves().First(): fewestGames - 1}
		}
		for !d.Done(game.End()) {
			s, _ := d.Choose(t.Context(), game)
			if v, err := d.Judge(t.Context(), game.End(), s); v.Slip || err != nil {
				t.Fatalf("after %s, %v gives %+v, %v", game.Transcript(), s, v, err)
			}
			game.Moves = append(game.Moves, s)
		}
		if extra := len(game.Moves) - len(d.Line.Moves); game.End().Turn == side || extra < ExtraMoves || extra > ExtraMoves+1 {
			t.Errorf("the run for %v is %s", side, game.Transcript())
		}
	}
}

func TestErrors(t *testing.T) {
	d := newDrill(t, core.Black)
	if _, err := d.Choose(t.Context(), coretest.Game(t, coretest.WipeOut).MainLine()); !errors.Is(err, ai.ErrGameOver) {
		t.Errorf("a finished game gives %v", err)
	}
	if _, err := d.Judge(t.Context(), core.Start(), 0); err == nil {
		t.Error("an illegal move was judged")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Values(ctx, d.Engine, d.Line.End()); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gives %v", err)
	}
}
