// Package exploretab is the page that shows what is known of a position, and on which the user builds a repertoire.
package exploretab

import (
	"fyne.io/fyne/v2"

	"othello/ai"
	"othello/ai/coach/practice"
	"othello/core"
	"othello/core/repertoire"
	"othello/gui/dialogs/files"
	"othello/gui/shell/action"
	"othello/gui/shell/stage"
	"othello/gui/shell/task"
	"othello/gui/tabs/exercise"
	"othello/gui/text"
	"othello/gui/widgets/board"
	"othello/persist/explore"
	"othello/persist/home"
)

// Config connects the tab to the window.
type Config struct {
	Engine      *ai.Engine
	Stage       *stage.Stage
	Set         *action.Set
	Files       *files.Files
	Store       *home.Store
	Exercises   *exercise.Page
	Collections *Collections
	// Post runs a function on the UI thread.
	Post func(func())
	// Studied is the place that exploring sets out from. Its game is never changed.
	Studied func() *core.Node
	// PlayFrom starts a game from the end of a line, and Study opens one for review.
	PlayFrom func(core.Line)
	Study    func(*core.Game)
}

// Tab walks through a copy of the game in play.
type Tab struct {
	Config
	Actions Actions
	panel

	game *core.Game
	// copiedAt is the place in the game in play that the copy was made at.
	copiedAt *core.Node
	// side is the colour of the repertoire on show.
	side      core.Color
	selection selection

	// asking answers for the position, surveying goes through the repertoire, and working reads a file or plans a drill.
	asking, surveying, working *task.Slot

	asked        question
	answer       answer
	surveyed     surveyOf
	checker      practice.Checker
	openingsRead bool
}

// New builds the tab, and reads nothing until it is shown.
func New(config Config) *Tab {
	t := &Tab{
		Config: config, asking: task.NewSlot(config.Post), surveying: task.NewSlot(config.Post), working: task.NewSlot(config.Post),
		game: core.NewGame(core.Start()), answer: answer{found: &explore.Found{}}, checker: practice.Checker{Engine: config.Engine},
	}
	t.Actions = t.newActions()
	t.build()
	return t
}

// Parts is for the stage.
func (t *Tab) Parts() (body, buttons fyne.CanvasObject) { return t.body, t.buttons }

// Game is for the stage.
func (t *Tab) Game() *core.Game { return t.game }

// Place is for the stage.
func (t *Tab) Place() *core.Node { return t.game.Current() }

// GoTo is for the stage.
func (t *Tab) GoTo(n *core.Node) {
	t.game.GoTo(n)
	t.Stage.Refresh()
}

// Tap follows a move.
func (t *Tab) Tap(s core.Square) {
	next, err := t.game.Try(t.Place(), s)
	if err != nil {
		t.Stage.Notices.Remark(text.Error(err))
		return
	}
	t.game.EndAt(next.Last(), core.Result{}) // so that stepping back and forth stays on this line
	t.game.GoTo(next)
	t.Stage.Notices.GameChanged()
	t.Stage.Refresh()
}

// follow shows the moves at the end of a line.
func (t *Tab) follow(line core.Line) {
	t.Stage.Select(t)
	t.game, _ = core.Replay(line) // every line here has been played through
	t.showView(movesView)
}

// SetShown keeps the place that was explored, unless the game in play has moved since.
func (t *Tab) SetShown(shown bool) {
	if !shown {
		t.stopSurvey()
		return
	}
	if place := t.Studied(); place != t.copiedAt {
		t.game, _ = core.Replay(place.Last().Line()) // it comes from the board
		t.game.GoTo(t.game.Root().Find(place.Line().Moves))
		t.copiedAt = place
	}
	t.Store.Prepare(nil)
	t.Collections.Load()
}

// Close ends the work in the background.
func (t *Tab) Close() {
	t.asking.Stop()
	t.working.Stop()
	t.Collections.Close()
}

// Busy reports whether what is on show may still change by itself.
func (t *Tab) Busy() bool {
	return t.asking.Busy() || t.surveying.Busy() || t.working.Busy() || t.Collections.loading.Busy()
}

// Openings is the user's repertoires. They are empty until a moment after the first call.
func (t *Tab) Openings() *home.Openings {
	if !t.openingsRead {
		t.openingsRead = true
		t.Store.Prepare(nil)
	}
	return t.Store.Openings
}

func (t *Tab) repertoire() repertoire.Repertoire { return t.Store.Openings.For[t.side] }

// Show is for the stage.
func (t *Tab) Show() stage.Scene {
	now := t.game.Current()
	t.ask()
	t.survey()
	t.showPanel()
	view := board.ViewAt(now).Inviting(now.Position(), true)
	view.Ring = t.repertoire().Moves(now.Position())
	if t.answer.position == now.Position() {
		view.Values = t.answer.onSquares()
	}
	return stage.Scene{View: view}
}
