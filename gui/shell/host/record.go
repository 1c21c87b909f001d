package host

import (
	"othello/ai"
	"othello/core"
	"othello/gui/dialogs/newgame"
	"othello/gui/store"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

// opponent is the level that a person plays against, and the person's colour.
func opponent(seats [2]core.Seat) (level ai.Level, person core.Color, found bool) {
	for _, c := range core.Colors {
		if level, isLevel := ai.ParseLevel(string(seats[c.Other()])); isLevel && seats[c] == core.Person {
			return level, c, true
		}
	}
	return 0, core.Black, false
}

// counts reports whether a game is a fair one of the person's own against a level, that has not ended before.
func counts(game *core.Game) bool {
	_, _, against := opponent(game.Seats)
	start, ended := game.Root().Position().WithTurn(core.Black), store.Finished(game)
	game.Root().Walk(func(n *core.Node) { ended = ended || n.Position().Over() })
	return against && !ended && game.Info.Date != "" && namesAreThePlayers(game.Info) &&
		(start == core.Start() || start == core.MirroredStart())
}

// score adds a game's first result to the record, and offers another level if it is time for one.
func (h *Host) score(blackLead int) {
	game := h.Session.Game()
	level, person, against := opponent(game.Seats)
	if !h.rated || !against {
		return
	}
	h.rated = false
	settings := &h.Store.Settings
	if settings.Record == nil {
		settings.Record = map[core.Seat]core.Tally{}
	}
	tally := settings.Record[level.Seat()].With([2]int{blackLead, -blackLead}[person])
	settings.Record[level.Seat()] = tally
	h.Store.SaveSettings()

	next, suggested := newgame.Suggested(settings.Record)
	won := (blackLead > 0) == (person == core.Black) && blackLead != 0
	if !suggested || level > ai.MaxLevel || next == level || (next > level) != won {
		return
	}
	h.Notify(look.Notice{
		Title: text.Level(level), Body: text.T("You: %d won, %d drawn, %d lost", tally.Wins, tally.Draws, tally.Losses),
		Button: text.T("Play against level %d", int(next)), Do: func() {
			settings.Level = next.Seat()
			h.Store.SaveSettings()
			again := rematch(game)
			again.Seats = withBots(game.Seats, next)
			h.start(again)
		},
	})
}
