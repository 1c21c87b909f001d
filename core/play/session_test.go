package play_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"othello/core"
	"othello/core/coretest"
	"othello/core/play"
)

// bots play the lowest legal square: "quick" at once, and "slow" only when hurried or cancelled.
var bots = map[core.Seat]play.PlayerFunc{
	"quick": func(_ context.Context, l play.Turn) (core.Square, error) { return l.End().Moves().First(), nil },
	"slow": func(ctx context.Context, l play.Turn) (core.Square, error) {
		<-ctx.Done()
		return l.End().Moves().First(), nil
	},
	"cheat": func(context.Context, play.Turn) (core.Square, error) { return 0, nil },
}

type table struct {
	*play.Session
	t      *testing.T
	posted chan func()
	events []play.Event
}

func newTable(t *testing.T, transcript string, black, white core.Seat) *table {
	tb := &table{t: t, posted: make(chan func(), 64)}
	tb.Session = play.NewSession(play.Config{
		Players: func(seat core.Seat) play.Player { return bots[seat] },
		Post:    func(f func()) { tb.posted <- f },
		OnEvent: func(e play.Event) { tb.events = append(tb.events, e) },
	})
	t.Cleanup(tb.Close)
	game := coretest.Game(t, transcript)
	game.Seats = [2]core.Seat{black, white}
	tb.Open(game)
	return tb
}

func (tb *table) settle() {
	for tb.Thinking() {
		(<-tb.posted)()
	}
}

func (tb *table) seat(black, white core.Seat) { tb.ChangeSeats([2]core.Seat{black, white}) }

func (tb *table) playF5() {
	tb.t.Helper()
	if err := tb.Play(coretest.Squares(tb.t, "f5")[0]); err != nil {
		tb.t.Fatal(err)
	}
}

func (tb *table) wantAt(transcript string) {
	tb.t.Helper()
	if got := tb.Game().Current().Line().Transcript(); got != transcript {
		tb.t.Fatalf("the game is at %q, want %q", got, transcript)
	}
}

func TestBotAnswersAndPersonCannotMoveForIt(t *testing.T) {
	tb := newTable(t, "", core.Person, "quick")
	tb.playF5()
	if err := tb.Play(tb.Game().Position().Moves().First()); !errors.Is(err, play.ErrBotsTurn) {
		t.Errorf("moving for the bot: %v", err)
	}
	tb.settle()
	tb.wantAt("f5f4")
}

func TestUndoAndRedoCrossPassesToThePersonsTurn(t *testing.T) {
	tb := newTable(t, coretest.EarlyPass+"e3", core.Person, "quick")
	tb.Undo()
	tb.wantAt(coretest.EarlyPass[:12])
	tb.Redo()
	tb.wantAt(coretest.EarlyPass + "e3")
	for tb.CanUndo() {
		tb.Undo()
	}
	tb.wantAt("")
}

func TestUndoToTheFirstPositionHoldsTheBot(t *testing.T) {
	tb := newTable(t, "", "quick", core.Person)
	tb.Resume()
	tb.settle()
	tb.Undo()
	if tb.wantAt(""); tb.Thinking() || !tb.Waiting() {
		t.Error("the bot does not wait")
	}
}

func TestLateAnswerIsDropped(t *testing.T) {
	for name, c := range map[string]struct {
		interrupt func(*table)
		want      string
	}{
		"undo":  {(*table).Undo, ""},
		"swap":  {func(tb *table) { tb.seat("slow", core.Person) }, "f5"},
		"pause": {(*table).Pause, "f5"},
		"close": {(*table).Close, "f5"},
		"open":  {func(tb *table) { tb.Open(coretest.Game(t, "f5")) }, "f5"},
		"level": {func(tb *table) { tb.seat(core.Person, core.Person) }, "f5"},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t, "", core.Person, "slow")
			tb.playF5()
			c.interrupt(tb)
			(<-tb.posted)()
			tb.wantAt(c.want)
		})
	}
}

func TestMoveNowCutsTheSearchAndThePace(t *testing.T) {
	tb := newTable(t, "", core.Person, "slow")
	tb.SetPace(time.Hour)
	tb.playF5()
	tb.MoveNow()
	tb.settle()
	tb.wantAt("f5f4")
}

func TestOpenedBotsStayStillUntilAsked(t *testing.T) {
	tb := newTable(t, "f5", "quick", "quick")
	tb.Undo()
	tb.Redo()
	tb.seat("slow", "quick")
	if tb.Thinking() {
		t.Fatal("a bot started by itself")
	}
	tb.Step()
	tb.settle()
	tb.wantAt("f5f4")
	tb.seat("quick", "quick")
	tb.Resume()
	if tb.settle(); !tb.Game().Position().Over() {
		t.Error("the bots did not finish")
	}
}

func TestHintLastsForItsPosition(t *testing.T) {
	tb := newTable(t, "", core.Person, core.Person)
	tb.AskHint(bots["quick"])
	if tb.settle(); tb.Hint().First().String() != "d3" {
		t.Fatalf("hint %v", tb.Hint().First())
	}
	tb.MoveFor(bots["quick"])
	tb.settle()
	if tb.wantAt("d3"); tb.Hint() != 0 {
		t.Error("the hint outlived its position")
	}
}

func TestIllegalAnswerFailsAndPauses(t *testing.T) {
	tb := newTable(t, "", core.Person, "cheat")
	tb.playF5()
	tb.settle()
	if last := tb.events[len(tb.events)-1]; last.Kind != play.Failed || last.Err == nil || !tb.Waiting() {
		t.Errorf("last event %+v, waiting %v", last, tb.Waiting())
	}
	tb.wantAt("f5")
}

func TestFillSeats(t *testing.T) {
	for _, c := range []struct{ from, want [2]core.Seat }{
		{[2]core.Seat{}, [2]core.Seat{"3", core.Person}},
		{[2]core.Seat{core.Person, ""}, [2]core.Seat{core.Person, "3"}},
		{[2]core.Seat{"", "7"}, [2]core.Seat{core.Person, "7"}},
		{[2]core.Seat{"1", "2"}, [2]core.Seat{"1", "2"}},
	} {
		game := coretest.Game(t, "f5")
		game.Seats = c.from
		if got := play.FilledSeats(game, "3"); got != c.want {
			t.Errorf("%q became %q, want %q", c.from, got, c.want)
		}
	}
}
