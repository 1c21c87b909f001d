// Package host puts games on the board, and seats their players.
package host

import (
	"time"

	"othello/ai"
	"othello/ai/coach/ladder"
	"othello/ai/starts"
	"othello/core"
	"othello/core/play"
	"othello/gui/dialogs/modal"
	"othello/gui/dialogs/newgame"
	"othello/gui/dialogs/roster"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

// Config connects a Host to the window.
type Config struct {
	Session *play.Session
	Store   *home.Store
	Roster  *roster.Roster
	Dialogs *modal.Stack
	Notify  func(look.Notice)
	// BeforeReplace is called before another game takes the board: one that starts, or else one that is opened.
	BeforeReplace func(starting bool)
}

// Host is in charge of which game the session has.
type Host struct {
	Config
	// ReplyPace lets a person's discs finish turning before the bot's start to.
	ReplyPace time.Duration
	// counting is the game on the board, while it counts.
	counting *core.Game
}

// New puts up no game yet.
func New(config Config) *Host { return &Host{Config: config, ReplyPace: 550 * time.Millisecond} }

// Resume puts up the autosaved game, or with none a new one. Unless it is held, a level replies to a person.
// No clock runs and no outside program starts until the user asks.
func (h *Host) Resume(game *core.Game, held bool) {
	if game == nil {
		game = newgame.Game(h.Store.Settings)
	}
	if game.Record.Standing == core.Unrated {
		ladder.Enter(game, game.Seats)
	}
	if _, _, againstLevel := ladder.Opponent(game.Seats); held || !againstLevel || game.Clock.Timed() {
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
	ladder.Enter(game, game.Seats)
	h.BeforeReplace(true)
	h.Close()
	h.Session.Start(game)
}

// Arrival is a game from a file, the clipboard, the library or another tab, as the library has recalled it.
type Arrival struct {
	Game      *core.Game
	InLibrary bool
	// Pasted says that the user handed it over, and no file holds it.
	Pasted bool
	// Resumable says that it is from a file that Save writes back to, which is there to be played on.
	Resumable bool
}

// Open puts up a game that has arrived.
func (h *Host) Open(a Arrival) {
	game := a.Game
	h.BeforeReplace(false)
	h.Close()
	if old := h.Session.Game(); a.InLibrary && old.Record.ID == game.Record.ID && old.End().Number() > game.End().Number() {
		game = old // a bot has moved while it was being read
	}
	added := a.Pasted && !a.InLibrary
	if added && game.Record.Origin == core.Opened {
		game.Record.Origin = core.Added
	}
	unclaimed := game.Record.Mine == core.Sides{} && game.Record.Origin != core.Played
	if unclaimed && !a.InLibrary {
		game.Record.Mine = h.Store.Settings.Mine(game.Info.Names)
	}
	if a.Resumable && !game.Finished() && game.Info.Names == [2]string{} {
		game.Seats = h.Seat(game)
	}
	h.Session.Open(game)
	if a.Pasted {
		h.Store.Keep(game)
	}
	if added && unclaimed && game.Record.Mine == (core.Sides{}) && game.End().Number() > 0 {
		h.askWhichSide(game)
	}
}

// Close stops the game on the board. Its clock has run since its last change, so a timed one is saved again.
func (h *Host) Close() {
	game := h.Session.Game()
	finished := game.Finished()
	h.Session.Close()
	if game.Finished() != finished {
		h.Changed(play.Event{Kind: play.TimedOut})
	} else if game.Clock.Timed() && !finished {
		h.Changed(play.Event{Kind: play.Updated})
	}
}

// Changed follows the session's events.
func (h *Host) Changed(event play.Event) {
	game, kind := h.Session.Game(), event.Kind
	if standing, filed := h.Store.Library.Standing(game.Record.ID); filed && standing == core.Helped && game.Record.Standing == core.Counts {
		game.Record.Standing = core.Helped
	}
	h.tellIfUncounted(game)
	if level, lead, settled := ladder.Settle(game); settled {
		h.Store.Count(game.Record.ID, level.Seat(), lead)
	}
	if settings := &h.Store.Settings; !settings.Welcomed && kind != play.Replaced && game.Finished() && game.Record.Origin == core.Played {
		settings.Welcomed = true
		h.Store.SaveSettings()
	}
	h.Store.Follow(kind, game)
	if kind == play.Failed {
		h.Notify(roster.FailureNotice(h.Dialogs, text.T("The bot could not move"), event.Err))
	}
}

// tellIfUncounted says so once, when a game that counted has stopped counting.
func (h *Host) tellIfUncounted(game *core.Game) {
	was := h.counting
	if h.counting = nil; game.Record.Standing == core.Counts {
		h.counting = game
	} else if was == game && game.Record.Standing != core.Counted && game.End().Number() > 1 {
		h.Notify(look.Notice{Body: text.T("This game no longer counts towards your record.")})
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

// Restart begins again as this game began, between the same players.
func (h *Host) Restart() {
	game := starts.Rematch(h.Session.Game(), h.Session.Seats())
	game.Record.Steered = h.Session.Game().Record.Steered
	h.start(game)
}

// PlayLevel starts a game against a level: like the last, if that was a person's whole game against a bot.
func (h *Host) PlayLevel(level ai.Level) {
	h.Store.Settings.Level = level.Seat()
	h.Store.SaveSettings()
	old := h.Session.Game()
	if h.Session.People() == 1 && old.Record.Origin == core.Played && !old.Record.ChosenStart {
		h.start(starts.Rematch(old, withBots(h.Session.Seats(), level)))
	} else {
		h.start(starts.Game(core.Line{Start: core.Start()}, [2]core.Seat{core.Person, level.Seat()}, core.TimeControl{}))
	}
}

// PlayFirstGame follows the first lesson: the easiest level, with the coach on.
func (h *Host) PlayFirstGame() {
	settings := &h.Store.Settings
	settings.Level, settings.Coach, settings.Welcomed = ai.Level(1).Seat(), true, true
	h.Store.SaveSettings()
	h.start(starts.Game(core.Line{Start: core.Start()}, [2]core.Seat{core.Person, settings.Level}, core.TimeControl{}))
}

// PlayFrom starts a game from the end of a line.
func (h *Host) PlayFrom(line core.Line) { h.start(starts.From(line, h.Session.Seats())) }

// PlaySetUp starts a game from a position that the user has put together, which is worth keeping at once.
func (h *Host) PlaySetUp(p core.Position) {
	game := starts.From(core.Line{Start: p}, h.Session.Seats())
	if !p.IsStart() {
		game.Record.Origin = core.Added
	}
	if h.start(game); h.Session.Game() == game {
		h.Store.Keep(game)
	}
}
