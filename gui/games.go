package gui

import (
	"time"

	"othello/ai"
	"othello/core"
	"othello/core/play"
	"othello/gui/files"
	"othello/gui/newgame"
	"othello/gui/setup"
	"othello/persist/home"
)

// resume puts up the autosaved game, or a new one. A bot replies to a person, unless held.
func (w *window) resume(game *core.Game, held bool) {
	if game == nil {
		game = newgame.Game(w.store.settings)
		game.Info.Date = today()
	}
	w.seat(game)
	if held || game.Seats[game.Position().Turn.Other()] != core.Person {
		w.session.Open(game)
	} else {
		w.session.Start(game)
	}
}

// start begins a new game.
func (w *window) start(game *core.Game) {
	game.Info.Date = today()
	w.makeWayFor(game, files.Origin{Unstored: true})
	w.session.Start(game)
}

// open puts up a game from a file, the clipboard or the library.
func (w *window) open(game *core.Game, origin files.Origin) {
	w.makeWayFor(game, origin)
	w.session.Open(game)
}

func (w *window) makeWayFor(game *core.Game, origin files.Origin) {
	w.closeEditor()
	w.store.replace(w.session.Game(), game, origin)
	w.files.Detach()
	w.tab.Notices.Clear()
	w.seat(game)
}

func (w *window) seat(game *core.Game) {
	play.FillSeats(game, w.level().Seat())
	w.setPace(game.Seats)
}

func today() string { return time.Now().Format(time.DateOnly) }

func (w *window) level() ai.Level { return ai.SeatLevel(w.store.settings.Level) }

func (w *window) setPace(seats [2]core.Seat) {
	pace := w.replyPace
	if seats[core.Black] != core.Person && seats[core.White] != core.Person {
		pace = time.Duration(w.store.settings.WatchPace) * time.Millisecond
	}
	w.session.SetPace(pace)
}

func (w *window) askNewGame() {
	newgame.Show(w.dialogs, w.store.settings, func(chosen home.Settings) {
		w.store.settings.Level, w.store.settings.NewGame = chosen.Level, chosen.NewGame
		w.store.saveSettings()
		w.start(newgame.Game(chosen))
	})
}

// restart begins again from the same position, between the same players.
func (w *window) restart() {
	old := w.session.Game()
	game := core.NewGame(old.Root().Position())
	game.Seats = old.Seats
	if namesAreThePlayers(old.Info) {
		game.Info.Names = old.Info.Names
	}
	w.start(game)
}

// namesAreThePlayers is false for a record from elsewhere, whose names belong to its moves.
func namesAreThePlayers(info core.Info) bool { return info.Event == "" && info.Site == "" }

func (w *window) askPlayers() {
	newgame.ShowPlayers(w.dialogs, w.session.Game(), func(seats [2]core.Seat, names [2]string) {
		w.store.unstored = w.store.unstored || names != w.session.Game().Info.Names
		w.setPlayers(seats, names)
	})
}

func (w *window) setPlayers(seats [2]core.Seat, names [2]string) {
	w.setPace(seats)
	w.session.SetPlayers(seats, names)
}

func (w *window) swapSides() {
	game := w.session.Game()
	seats, names := game.Seats, game.Info.Names
	seats[0], seats[1] = seats[1], seats[0]
	if namesAreThePlayers(game.Info) {
		names[0], names[1] = names[1], names[0]
	}
	w.setPlayers(seats, names)
}

// setLevel applies to the bots of this game, and to later games.
func (w *window) setLevel(level ai.Level) {
	w.store.settings.Level = level.Seat()
	w.store.saveSettings()
	game := w.session.Game()
	seats := game.Seats
	for c, seat := range seats {
		if seat != core.Person {
			seats[c] = level.Seat()
		}
	}
	w.setPlayers(seats, game.Info.Names)
}

// playsAt reports whether the level is that of a bot in this game or, with none, of the next one.
func (w *window) playsAt(level ai.Level) bool {
	if w.session.People() == 2 {
		return level == w.level()
	}
	seats := w.session.Game().Seats
	return seats[core.Black] == level.Seat() || seats[core.White] == level.Seat()
}

// openEditor sets a position up, while the game waits behind it.
func (w *window) openEditor() {
	wasWaiting := w.session.Waiting()
	w.session.Pause()
	w.editor = setup.New(w.session.Game().Position(), w.playFrom, func() {
		w.closeEditor()
		if !wasWaiting {
			w.session.Resume()
		}
	})
	w.frame.SetContent(w.editor.Content)
}

func (w *window) playFrom(position core.Position) {
	game := core.NewGame(position)
	if w.session.People() != 1 {
		game.Seats = w.session.Game().Seats
	}
	w.start(game)
}

func (w *window) closeEditor() {
	if w.editor != nil {
		w.editor = nil
		w.frame.SetContent(w.tab.Content)
		w.refresh()
	}
}
