// Package gamestab is the page that lists the user's games, and shows what they add up to.
package gamestab

import (
	"fyne.io/fyne/v2"

	"othello/core"
	"othello/gui/dialogs/files"
	"othello/gui/shell/stage"
	"othello/gui/shell/task"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

// Config connects the tab to the window.
type Config struct {
	Stage *stage.Stage
	Files *files.Files
	Store *home.Store
	// Post runs a function on the UI thread.
	Post func(func())
}

// Tab lists the library where the board would be.
type Tab struct {
	Config
	games   []home.Stored
	reading *task.Slot

	rows                 *look.List
	count                *look.Label
	sheet, body, buttons fyne.CanvasObject
}

// New builds the tab.
func New(config Config) *Tab {
	t := &Tab{Config: config, reading: task.NewSlot(config.Post), count: look.NewLabel("", look.Heading)}
	t.rows = look.NewList(func() int { return len(t.games) }, look.NewItem, func(row *look.Item, i int) {
		game := t.games[i]
		players := text.Player(game.Players(), core.Black) + " – " + text.Player(game.Players(), core.White)
		row.Set(players, text.Result(game.Info.Result, game.End), text.Plain(game.Info.Date, 20))
	}, func(i int) { t.Files.Show(t.games[i].Game(), nil) })
	t.sheet, t.body = look.NewCard(t.rows, 6), look.Stack(0, look.NewCard(t.count, 12))
	t.buttons = look.Buttons(look.NewButton(text.T("Library")+"…", t.Files.ShowLibrary))
	return t
}

// Parts is for the stage.
func (t *Tab) Parts() (body, buttons fyne.CanvasObject) { return t.body, t.buttons }

// Sheet is for the stage.
func (t *Tab) Sheet() fyne.CanvasObject { return t.sheet }

// Tap is for the stage. There is no board.
func (*Tab) Tap(core.Square) {}

// Show is for the stage.
func (t *Tab) Show() stage.Scene {
	t.count.SetText(text.Games(len(t.games)))
	return stage.Scene{}
}

// SetShown is for the stage.
func (t *Tab) SetShown(shown bool) {
	if t.reading.Stop(); !shown {
		return
	}
	t.reading.Run(func(w task.Work) func() {
		t.Store.Flush()
		games, _, _ := t.Store.Library.List(w) // a library that cannot be read has no games
		return func() {
			t.games = games
			t.rows.Refresh()
			t.Stage.Refresh()
		}
	})
}

// Busy reports whether the library is being read.
func (t *Tab) Busy() bool { return t.reading.Busy() }
