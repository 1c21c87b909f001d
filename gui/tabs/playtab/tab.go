// Package playtab is the page on which a game is played.
package playtab

import (
	"time"

	"fyne.io/fyne/v2/container"

	"fyne.io/fyne/v2"

	"othello/ai"
	"othello/ai/coach/live"
	"othello/core"
	"othello/core/opening"
	"othello/core/play"
	"othello/gui/shell/action"
	"othello/gui/shell/analysis"
	"othello/gui/shell/stage"
	"othello/gui/shell/task"
	"othello/gui/text"
	"othello/gui/widgets/board"
	"othello/gui/widgets/look"
	"othello/gui/widgets/moves"
	"othello/gui/widgets/sides"
	"othello/persist/home"
)

// Config connects the tab to the window.
type Config struct {
	Session  *play.Session
	Engine   *ai.Engine
	Stage    *stage.Stage
	Set      *action.Set
	Analysis *analysis.Switch
	Settings *home.Settings
	// Post runs a function on the UI thread.
	Post func(func())
	// These actions lead out of the game on the board.
	NewGame, Rematch, Players, Details, Review, Learn *action.Action
	// PlayLevel starts a game against a level, and SetPace sets the time for a move between two bots.
	PlayLevel func(ai.Level)
	SetPace   func(milliseconds int)
}

// Tab shows a session, and plays the squares that are clicked.
type Tab struct {
	Config
	Actions Actions
	Status  *look.Banner
	// EndingDelay lets the last discs turn over before the ending covers them.
	EndingDelay time.Duration

	cards         *sides.Cards
	welcome       fyne.CanvasObject
	ladder        *ladderCard
	ending        *ending
	speed         *speedChoice
	opening       *look.Label
	openingRow    *fyne.Container
	listCard      *look.Card
	list          *moves.List
	body, buttons *fyne.Container
	// The foot of the panel shows those of these that apply.
	undo, hint, pause, step, review, rematch, newGame *look.Button

	clockTick *task.Slot
	hintFound hint
	coach     live.Coach
	warning   warning
	// leftAt is the place at which the tab was left with the game running, and else nil.
	leftAt *core.Node
}

// New builds the tab.
func New(config Config) *Tab {
	t := &Tab{Config: config, Status: look.NewBanner(72, nil), clockTick: task.NewSlot(config.Post), EndingDelay: 700 * time.Millisecond}
	t.Actions = t.newActions()
	t.cards = sides.New(func() {
		if t.Session.ShowsRecord() {
			t.Set.Do(t.Details)
		} else {
			t.Set.Do(t.Players)
		}
	})
	t.opening = look.NewLabel("", look.Strong)
	t.openingRow = look.Pad(look.Beside(1, look.NewLabel(text.T("Opening"), look.Caption.Whole()), t.opening), 8, 4)
	t.list = moves.NewList(t.Session.GoTo, moves.Flips)
	t.welcome, t.ladder, t.ending, t.speed = t.newWelcome(), newLadderCard(t.PlayLevel), newEnding(t), newSpeedChoice(t.SetPace)
	t.listCard = look.NewCard(look.Column(1, t.openingRow, t.list.Content, t.Analysis.BestLine), 8)
	t.body = look.Column(5, t.cards.Container, t.Status, t.welcome, t.ladder, t.speed.row, container.NewStack(t.listCard))

	button := func(a *action.Action) *look.Button { return t.Set.Button(a, nil) }
	t.undo, t.hint, t.pause, t.step = button(t.Actions.Undo), button(t.Actions.Hint), button(t.Actions.Pause), button(t.Actions.Step)
	t.review, t.rematch, t.newGame = button(t.Review), button(t.Rematch), button(t.NewGame)
	t.buttons = look.Stack(look.Gap, t.Stage.StepButtons(), look.Buttons(t.undo, t.hint, t.pause, t.step, t.review, t.rematch, t.newGame))
	return t
}

// Parts is for the stage.
func (t *Tab) Parts() (body, buttons fyne.CanvasObject) { return t.body, t.buttons }

// Game is for the stage.
func (t *Tab) Game() *core.Game { return t.Session.Game() }

// Place is for the stage.
func (t *Tab) Place() *core.Node { return t.Game().Current() }

// GoTo is for the stage.
func (t *Tab) GoTo(n *core.Node) { t.Session.GoTo(n) }

// Tap makes the person's move, or says why it cannot be made.
func (t *Tab) Tap(s core.Square) {
	if err := t.Session.Play(s); err != nil {
		t.Stage.Notices.Remark(text.Error(err))
	}
}

// SetShown holds the bots and the clock while the tab is away. They go on if the game is as it was left.
func (t *Tab) SetShown(shown bool) {
	now := t.Game().Current()
	if shown {
		if t.leftAt == now {
			t.Session.Resume()
		}
		return
	}
	if t.leftAt = now; t.Session.Waiting() {
		t.leftAt = nil
	}
	t.Session.Pause()
	t.clockTick.Stop()
	t.ending.stop()
	t.Analysis.Rest()
}

// Show is for the stage.
func (t *Tab) Show() stage.Scene {
	now := t.Game().Current()
	position := now.Position()
	t.cards.Set(position, t.side)
	t.Status.Set(t.status())
	named, known := opening.Latest(now.Line())
	t.opening.SetText(named.Name)
	look.SetVisible(t.openingRow, known)
	t.showCards()
	t.showButtons()
	t.tick()

	view := board.ViewAt(now)
	if t.Session.PersonsTurn() {
		view = view.Inviting(position, t.Settings.ShowMoves && !t.resultOnShow().Known)
	}
	var hinted []ai.Line
	if view.Hint = t.Session.Hint(); view.Hint != 0 {
		if found := t.hintFound.about(position); found.Found.Moves != nil {
			view.Marks, hinted = found.Marks, []ai.Line{found.Found}
		}
	}
	if t.warned() {
		view.Marks = t.warning.why.Marks
	}
	scene := t.Analysis.Scene(view, now, t.Session.Thinking(), hinted...)
	scene.Over = t.ending.show()
	look.Arrange(t.body)
	t.list.Show(now)
	return scene
}

// Live is for the stage.
func (t *Tab) Live() bool { return !t.Game().Finished() && !t.Session.ShowsRecord() }

// Changed follows the session's events, to see a game end.
func (t *Tab) Changed(kind play.EventKind) {
	game := t.Game()
	if (kind == play.Moved || kind == play.Resigned || kind == play.TimedOut) && game.Current() == game.End() && game.Finished() {
		t.ending.begin()
	}
}

// TypedKey lets Enter and Escape answer the ending or the coach, and reports whether they did.
func (t *Tab) TypedKey(key fyne.KeyName) bool {
	switch warned := t.warned() && t.Stage.Page() == t; {
	case warned && look.IsEnter(key):
		t.Set.Do(t.Actions.Undo)
	case warned && key == fyne.KeyEscape:
		t.Set.Do(t.Actions.Pause)
	default:
		return t.ending.typedKey(key)
	}
	return true
}

// tick redraws when the running clock next reads differently.
func (t *Tab) tick() {
	if t.Session.Ticking() {
		left := t.Session.Clock().Left[t.Game().Position().Turn]
		t.clockTick.After(left%time.Second+5*time.Millisecond, t.Stage.Refresh)
	}
}
