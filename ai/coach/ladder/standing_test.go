package ladder

import (
	"testing"

	"othello/ai/starts"
	"othello/core"
	"othello/core/coretest"
)

var againstThree = [2]core.Seat{core.Person, "3"}

func TestWhichGamesCount(t *testing.T) {
	fresh := func(line core.Line) *core.Game { return starts.Game(line, againstThree, core.TimeControl{}) }
	standard := core.Line{Start: core.Start()}
	begun := fresh(standard)
	for _, s := range coretest.Squares(t, "f5d6") {
		_ = begun.Play(s)
	}
	helped := fresh(standard)
	helped.Record.Standing = core.Helped
	for name, c := range map[string]struct {
		game   *core.Game
		seats  [2]core.Seat
		counts bool
	}{
		"the standard start":  {fresh(standard), againstThree, true},
		"a balanced opening":  {fresh(starts.Opening()), againstThree, true},
		"its rematch":         {starts.Rematch(fresh(starts.Opening()), againstThree), againstThree, true},
		"a handicap":          {fresh(core.Line{Start: starts.Handicap(core.Black, 1)}), againstThree, false},
		"play from here":      {starts.From(starts.Opening(), againstThree), againstThree, false},
		"the rematch of that": {starts.Rematch(starts.From(begun.MainLine(), againstThree), againstThree), againstThree, false},
		"a late change":       {begun, [2]core.Seat{core.Person, "12"}, false},
		"after help":          {helped, againstThree, false},
		"an opened game":      {core.NewGame(core.Start()), againstThree, false},
		"two people":          {fresh(standard), [2]core.Seat{core.Person, core.Person}, false},
		"two bots":            {fresh(standard), [2]core.Seat{"1", "3"}, false},
		"an outside engine":   {fresh(standard), [2]core.Seat{core.Person, "engine:mine"}, false},
	} {
		if Enter(c.game, c.seats); (c.game.Record.Standing == core.Counts) != c.counts {
			t.Errorf("%s: the standing is %v", name, c.game.Record.Standing)
		}
	}
}

func TestAGameIsSettledOnce(t *testing.T) {
	game := starts.Game(core.Line{Start: core.Start()}, [2]core.Seat{"3", core.Person}, core.TimeControl{})
	Enter(game, game.Seats)
	if _, _, settled := Settle(game); settled {
		t.Error("an unfinished game was settled")
	}
	game.Info.Result = core.LostBy(core.White, core.Resigned)
	level, lead, settled := Settle(game)
	Enter(game, game.Seats)
	if _, _, again := Settle(game); level != 3 || lead >= 0 || !settled || again {
		t.Errorf("level %v, lead %d, settled %v and again %v", level, lead, settled, again)
	}
}
