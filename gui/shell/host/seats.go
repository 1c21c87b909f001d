package host

import (
	"time"

	"othello/ai"
	"othello/ai/coach/ladder"
	"othello/core"
	"othello/core/play"
	"othello/gui/dialogs/newgame"
)

// Seat says who is to play a game. The current level takes the seats that are empty, and stands in for
// a bot that is unknown here or cannot play this start.
func (h *Host) Seat(game *core.Game) [2]core.Seat {
	level := h.level().Seat()
	seats := play.FilledSeats(game, level)
	for c, seat := range seats {
		if seat != core.Person && (!h.Roster.Knows(seat) || h.Roster.Refusal(game.Root().Position(), seat).Title != "") {
			seats[c] = level
		}
	}
	h.prepare(seats)
	return seats
}

func (h *Host) level() ai.Level { return ai.SeatLevel(h.Store.Settings.Level) }

// refuses says so if an engine cannot take its seat in a game.
func (h *Host) refuses(game *core.Game, seats [2]core.Seat) bool {
	refusal := h.Roster.Refusal(game.Root().Position(), seats[:]...)
	if refusal.Title != "" {
		h.Notify(refusal)
	}
	return refusal.Title != ""
}

func (h *Host) prepare(seats [2]core.Seat) {
	h.Roster.Retain(seats[:]...)
	pace := h.ReplyPace
	if seats[core.Black] != core.Person && seats[core.White] != core.Person {
		pace = time.Duration(h.Store.Settings.WatchPace) * time.Millisecond
	}
	h.Session.SetPace(pace)
}

// SetWatchPace sets the least time for a move between two bots.
func (h *Host) SetWatchPace(milliseconds int) {
	h.Store.Settings.WatchPace = milliseconds
	h.Store.SaveSettings()
	h.prepare(h.Session.Seats())
}

// AskPlayers opens the Players dialog.
func (h *Host) AskPlayers() {
	newgame.ShowPlayers(h.Dialogs, h.Roster, h.Session.Seats(), h.Session.Game().Info.Names, h.setPlayers)
}

func (h *Host) setPlayers(seats [2]core.Seat, names [2]string) {
	game := h.Session.Game()
	if h.refuses(game, seats) {
		return
	}
	if names != game.Info.Names {
		h.Session.Annotate(func(g *core.Game) { g.Info.Names = names })
	}
	if seats != h.Session.Seats() {
		ladder.Enter(game, seats)
		h.prepare(seats)
		h.Session.ChangeSeats(seats)
	}
}

// SwapSides gives each player the other colour. The names of a record stay with their moves.
func (h *Host) SwapSides() {
	game := h.Session.Game()
	seats, names := h.Session.Seats(), game.Info.Names
	seats[0], seats[1] = seats[1], seats[0]
	if game.Record.Origin == core.Played && !game.Finished() {
		names[0], names[1] = names[1], names[0]
	}
	h.setPlayers(seats, names)
}

// SetLevel applies to the bots of this game, and to later games.
func (h *Host) SetLevel(level ai.Level) {
	h.Store.Settings.Level = level.Seat()
	h.Store.SaveSettings()
	game := h.Session.Game()
	h.setPlayers(withBots(h.Session.Seats(), level), game.Info.Names)
}

func withBots(seats [2]core.Seat, level ai.Level) [2]core.Seat {
	for c, seat := range seats {
		if seat != core.Person {
			seats[c] = level.Seat()
		}
	}
	return seats
}

// PlaysAt reports whether the level is that of a bot in this game or, with none, of the next one.
func (h *Host) PlaysAt(level ai.Level) bool {
	if h.Session.People() == 2 {
		return level.Seat() == h.Store.Settings.Level
	}
	seats := h.Session.Seats()
	return seats[core.Black] == level.Seat() || seats[core.White] == level.Seat()
}
