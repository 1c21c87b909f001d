// Package host puts games on the board, and seats their players.
package host

import (
	"time"

	"othello/core"
	"othello/core/play"
	"othello/gui/dialogs/modal"
	"othello/gui/dialogs/newgame"
	"othello/gui/dialogs/roster"
	"othello/gui/store"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

// Config connects a Host to the window.
type Config struct {
	Session *play.Session
	Store   *store.Store
	Roster  *roster.Roster
	Dialogs *modal.Stack
	Notify  func(look.Notice)
	// MakeWay is called before another game takes the board: one that starts, or else one that is opened.
	MakeWay func(starting bool)
}

// Host is in charge of which game the session has.
type Host struct {
	Config
	// ReplyPace lets a person's discs finish turning before the bot's start to.
	ReplyPace time.Duration
	// rated is set while the game's result would go into the person's record.
	rated bool
}

// New puts up no game yet.
func New(config Config) *Host { return &Host{Config: config, ReplyPace: 550 * time.Millisecond} }

// Resume puts up the autosaved game, or with none a new one. Unless it is held, a level replies to a person.
// No clock runs and no outside program starts until the user asks.
func (h *Host) Resume(game *core.Game, held bool) {
	if game == nil {
		game = newgame.Game(h.Store.Settings)
		game.Info.Date = today()
	}
	h.seat(game)
	h.rated = counts(game)
	turn := game.Position().Turn
	if held || game.Seats[turn.Other()] != core.Person || game.Clock.Timed() || h.Roster.IsEngine(game.Seats[turn]) {
		h.Session.Open(game)
	} else {
		h.Session.Start(game)
	}
}

// start begins a new game, unless an engine cannot play it.
func (h *Host) start(game *core.Game) {
	if h.refuses(game, game.Seats) {
		return
	}
	game.Info.Date = today()
	h.makeWayFor(game, store.Origin{Unstored: true}, true)
	h.rated = counts(game)
	h.Session.Start(game)
}

// Open puts up a game from a file, the clipboard or the library.
func (h *Host) Open(game *core.Game, origin store.Origin) {
	h.makeWayFor(game, origin, false)
	h.rated = false
	h.Session.Open(game)
}

func (h *Host) makeWayFor(game *core.Game, origin store.Origin, starting bool) {
	h.MakeWay(starting)
	h.Session.Close()
	h.Store.Replace(h.Session.Game(), game, origin)
	h.seat(game)
}

func today() string { return time.Now().Format(time.DateOnly) }

// Changed follows the session's events.
func (h *Host) Changed(event play.Event) {
	game := h.Session.Game()
	h.Store.Record(event.Kind, game)
	switch {
	case event.Kind == play.Failed:
		h.Notify(roster.FailureNotice(h.Dialogs, text.T("The bot could not move"), event.Err))
	case event.Kind == play.TimedOut:
		h.score(game.Info.Result.Lead)
	case event.Kind == play.Moved && game.Position().Over():
		h.score(game.Position().Lead(core.Black))
	}
}

// AskNewGame opens the New game dialog.
func (h *Host) AskNewGame() {
	newgame.Show(h.Dialogs, h.Roster, h.Store.Settings, func(chosen home.Settings) {
		h.Store.Settings.Level, h.Store.Settings.NewGame = chosen.Level, chosen.NewGame
		h.Store.SaveSettings()
		h.start(newgame.Game(chosen))
	})
}

// Restart begins again from the same position, between the same players.
func (h *Host) Restart() { h.start(rematch(h.Session.Game())) }

func rematch(old *core.Game) *core.Game {
	game := core.NewGame(old.Root().Position())
	game.Seats, game.Clock = old.Seats, core.NewClock(old.Clock.TimeControl)
	if namesAreThePlayers(old.Info) {
		game.Info.Names = old.Info.Names
	}
	return game
}

// namesAreThePlayers is false for a record from elsewhere, whose names belong to its moves.
func namesAreThePlayers(info core.Info) bool { return info.Event == "" && info.Site == "" }

// PlayFrom starts a game from the end of a line. Against a bot, the person is to move.
func (h *Host) PlayFrom(line core.Line) {
	game, _ := core.Replay(line) // the line comes from the board
	game.Seats = h.Session.Game().Seats
	if turn := game.Position().Turn; h.Session.People() == 1 && game.Seats[turn] != core.Person {
		game.Seats[turn], game.Seats[turn.Other()] = core.Person, game.Seats[turn]
	}
	h.start(game)
	h.rated = h.rated && len(line.Moves) == 0
}
