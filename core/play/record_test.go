package play_test

import (
	"testing"

	"othello/core"
	"othello/core/coretest"
	"othello/core/play"
)

func ratedTable(t *testing.T, bot core.Seat) *table {
	tb := newTable(t, "f5d6", core.Person, bot)
	tb.Game().Record = core.Record{Origin: core.Played, Mine: core.Sides{core.Black: true}, Standing: core.Counts}
	return tb
}

func (tb *table) playAny() {
	tb.t.Helper()
	if err := tb.Play(tb.Game().Position().Moves().First()); err != nil {
		tb.t.Fatal(err)
	}
}

func TestHelpStopsAGameFromCounting(t *testing.T) {
	for name, c := range map[string]struct {
		bot  core.Seat
		do   func(*table)
		want core.Standing
	}{
		"a move":                {"quick", (*table).playAny, core.Counts},
		"looking back":          {"quick", func(tb *table) { tb.GoTo(tb.Game().Root()); tb.GoTo(tb.Game().End()); tb.playAny() }, core.Counts},
		"a pause":               {"quick", func(tb *table) { tb.playAny(); tb.Pause(); tb.Resume() }, core.Counts},
		"a comment":             {"quick", func(tb *table) { tb.Annotate(func(g *core.Game) { g.End().Comment = "hm" }) }, core.Counts},
		"resigning":             {"quick", (*table).Resign, core.Counts},
		"undo":                  {"quick", (*table).Undo, core.Helped},
		"a move in the past":    {"quick", func(tb *table) { tb.GoTo(tb.Game().Root()); tb.playAny() }, core.Helped},
		"a hint":                {"quick", func(tb *table) { tb.AskHint(bots["quick"]) }, core.Helped},
		"move for me":           {"quick", func(tb *table) { tb.MoveFor(bots["quick"]) }, core.Helped},
		"cutting the bot short": {"slow", func(tb *table) { tb.playAny(); tb.MoveNow() }, core.Helped},
		"typing a result": {"quick", func(tb *table) {
			tb.Annotate(func(g *core.Game) { g.Info.Result = core.LostBy(core.White, core.Resigned) })
		}, core.Helped},
	} {
		tb := ratedTable(t, c.bot)
		c.do(tb)
		if tb.settle(); tb.Game().Record.Standing != c.want {
			t.Errorf("%s: the standing is %v, want %v", name, tb.Game().Record.Standing, c.want)
		}
	}
}

func TestPlayingOnAfterAResignationLeavesTheGameAsItWas(t *testing.T) {
	tb := ratedTable(t, "quick")
	tb.Resign()
	tb.seat(core.Person, "slow")
	tb.seat(core.Person, "quick")
	tb.playAny()
	tb.settle()
	game := tb.Game()
	if game.Current().Number() != 4 || game.MainLine().Transcript() != "f5d6" || game.Result() != core.LostBy(core.Black, core.Resigned) {
		t.Errorf("the game is %s, %+v", game.MainLine().Transcript(), game.Result())
	}
	if tb.seat("slow", core.Person); game.Seats != [2]core.Seat{core.Person, "quick"} || tb.CanResign() {
		t.Errorf("the seats are %q", game.Seats)
	}
}

func TestASideIsNoLongerMineOnceABotHasPlayedIt(t *testing.T) {
	tb := ratedTable(t, "quick")
	if tb.seat("slow", core.Person); tb.Game().Record.Mine != (core.Sides{}) {
		t.Errorf("the user has %v", tb.Game().Record.Mine)
	}
}

func TestNoBotMovesUnderAPersonsName(t *testing.T) {
	for names, wantMoves := range map[[2]string]int{{}: 4, {"Ann", "Bo"}: 2} {
		mailbox := play.NewMailbox()
		s := play.NewSession(play.Config{
			Players: func(seat core.Seat) play.Player { return bots[seat] }, Post: mailbox.Post, OnEvent: func(play.Event) {},
			Seat: func(g *core.Game) [2]core.Seat { return play.FilledSeats(g, "quick") },
		})
		game := coretest.Game(t, "f5d6")
		game.Info.Names = names
		if s.Open(game); s.Players()[core.White].Bot != core.Unseated {
			t.Errorf("%q: White is %+v before any bot has moved", names, s.Players()[core.White])
		}
		_ = s.Play(game.Position().Moves().First())
		_ = mailbox.RunWhile(t.Context(), s.Thinking)
		if game.End().Number() != wantMoves || s.Players()[core.White] != (core.Player{Bot: "quick"}) {
			t.Errorf("%q: the game is %s, against %+v", names, game.MainLine().Transcript(), s.Players()[core.White])
		}
	}
}
