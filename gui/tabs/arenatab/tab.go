// Package arenatab is the page on which bots play a round robin.
package arenatab

import (
	"context"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"othello/ai/match"
	"othello/core"
	"othello/gui/dialogs/files"
	"othello/gui/dialogs/modal"
	"othello/gui/dialogs/roster"
	"othello/gui/shell/action"
	"othello/gui/shell/stage"
	"othello/gui/shell/task"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/gui/widgets/sides"
	"othello/persist/home"
)

const (
	// pollInterval is how often a running match is drawn, however fast it goes.
	pollInterval = 125 * time.Millisecond
	watchingPace = 600 * time.Millisecond
)

// Config connects the tab to the window.
type Config struct {
	Stage   *stage.Stage
	Set     *action.Set
	Dialogs *modal.Stack
	Files   *files.Files
	Store   *home.Store
	Roster  *roster.Roster
	// Post runs a function on the UI thread.
	Post func(func())
	// Study opens a game for review.
	Study func(*core.Game)
}

// Tab shows the latest match. One that is running goes on while the tab is away.
type Tab struct {
	Config
	Actions Actions

	// run is nil before the first match. earlier, unless it is nil, is shown in its place.
	run     *run
	earlier *earlierMatch
	polling *task.Slot
	slow    bool
	// life ends when the tab closes, and then so do the goroutines of its matches.
	life    context.Context
	end     context.CancelFunc
	matches sync.WaitGroup
	// drawn is the game that the board last showed.
	drawn match.Live

	cards                                *sides.Cards
	progress, unsaved                    *look.Label
	bar                                  *look.Bar
	watch                                *look.Check
	results                              *results
	pause, resume, stop, export, engines *look.Button
	newMatch                             *look.Button
	welcome, running, body, buttons      *fyne.Container
}

// New builds the tab.
func New(config Config) *Tab {
	t := &Tab{Config: config, polling: task.NewSlot(config.Post), cards: sides.New(nil), progress: look.NewLabel("", look.Strong), bar: look.NewBar()}
	t.life, t.end = context.WithCancel(context.Background())
	t.Actions = t.newActions()
	t.watch = look.NewCheck(text.T("Slow down to watch"), &t.slow, t.setPace)
	t.results = newResults(t.Stage.Refresh, t.study)
	t.unsaved = look.NewLabel(text.T("Not saved"), look.Caption.Whole())
	t.unsaved.SetColor(look.Warning(true))
	t.running = look.Column(2, t.cards.Container, look.NewCard(look.Stack(4, look.Beside(0, t.progress, t.unsaved), t.bar, t.watch), 10), t.results.content)
	t.welcome = newWelcome()
	t.body = container.NewStack(t.welcome, t.running)

	button := func(a *action.Action) *look.Button { return t.Set.Button(a, nil) }
	t.pause, t.resume, t.stop = button(t.Actions.Pause), button(t.Actions.Resume), button(t.Actions.Stop)
	t.pause.Text, t.resume.Text, t.stop.Text = text.T("Pause"), text.T("Resume"), text.T("Stop")
	t.engines, t.newMatch = button(t.Actions.Engines), button(t.Actions.NewMatch)
	t.newMatch.Importance, t.resume.Importance = widget.HighImportance, widget.HighImportance
	t.export = look.NewButton(text.T("Export"), func() { look.DropMenu(t.Set.Popup(t.Actions.ExportTable, t.Actions.ExportGames), t.export) })
	t.buttons = look.Buttons(t.engines, t.export, t.stop, t.pause, t.resume, t.newMatch)
	return t
}

// Parts is for the stage.
func (t *Tab) Parts() (body, buttons fyne.CanvasObject) { return t.body, t.buttons }

// Tap is for the stage. The board is only for watching.
func (*Tab) Tap(core.Square) {}

// SetShown is for the stage.
func (t *Tab) SetShown(bool) { t.polling.Stop() }

// Running reports whether a match is under way, or paused.
func (t *Tab) Running() bool { return t.run != nil && !t.run.ended }

func (t *Tab) paused() bool { return t.Running() && t.run.Paused() }

func (t *Tab) setPace() {
	if t.slow {
		t.run.SetPace(watchingPace)
	} else {
		t.run.SetPace(0)
	}
}

func (t *Tab) study(game match.Game) {
	t.Study(game.Game())
	if game.Forfeit != nil {
		t.Stage.Notices.Show(t.forfeitNotice(game))
	}
}

func (t *Tab) forfeitNotice(game match.Game) look.Notice {
	return roster.FailureNotice(t.Dialogs, forfeitTitle(game), game.Forfeit)
}
