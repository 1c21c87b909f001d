// Package traintab is the page that offers lessons, endgame puzzles and the person's own mistakes.
package traintab

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"othello/ai"
	"othello/ai/coach/lesson"
	"othello/ai/coach/puzzle"
	"othello/core"
	"othello/gui/shell/stage"
	"othello/gui/shell/task"
	"othello/gui/tabs/exercise"
	"othello/gui/text"
	"othello/gui/widgets/board"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

// Config connects the tab to the window.
type Config struct {
	Engine    *ai.Engine
	Stage     *stage.Stage
	Exercises *exercise.Page
	Store     *home.Store
	// Openings is the card "Your openings", which is hidden while this is nil. It may be set after New.
	Openings *Offer
	// Post runs a function on the UI thread.
	Post func(func())
}

// Offer is something to practise that another tab provides. Its functions are called on the UI thread.
type Offer struct {
	// Caption and Due are asked each time that the tab is drawn.
	Caption func() string
	Due     func() int
	Open    func()
}

// Tab lists what there is to practise. The board shows what is suggested next.
type Tab struct {
	Config
	making *task.Slot

	// checking searches for the answers to the drill of the position underCheck, and checked has those found.
	checking   *task.Slot
	underCheck core.Position
	afterCheck func(home.Drill)
	checked    map[core.Position]core.Bitboard

	due, solved   *look.Label
	drill, start  *look.Button
	lessons       []*look.Button
	body, buttons fyne.CanvasObject
}

// New builds the tab.
func New(config Config) *Tab {
	t := &Tab{Config: config, making: task.NewSlot(config.Post), due: look.NewLabel("", look.Caption), solved: look.NewLabel("", look.Caption)}
	t.checking, t.checked = task.NewSlot(config.Post), map[core.Position]core.Bitboard{}
	t.drill = look.NewButton(text.T("Practise"), t.nextDrill)
	difficulties := look.Row(4, 36)
	for _, d := range puzzle.Difficulties() {
		difficulties.Add(look.NewButton(text.Difficulty(d), func() { t.newPuzzle(d) }))
	}
	lessons := look.Stack(0, look.Pad(look.NewLabel(text.T("Lessons"), look.Heading), 4, 4))
	for i, l := range lesson.All() {
		button := look.NewButton(text.Lesson(l.Title), func() { t.openLesson(i, 0) })
		button.Alignment, button.Importance = widget.ButtonAlignLeading, widget.LowImportance
		t.lessons = append(t.lessons, button)
		lessons.Add(button)
	}
	titled := func(title string, caption *look.Label) fyne.CanvasObject {
		return look.Stack(2, look.NewLabel(title, look.Heading), caption)
	}
	t.body = look.Column(2,
		look.NewCard(look.Beside(0, titled(text.T("Your mistakes"), t.due), container.NewCenter(t.drill)), 12),
		look.NewCard(look.Stack(look.Gap, titled(text.T("Endgame puzzles"), t.solved), difficulties), 12),
		look.NewCard(container.NewVScroll(lessons), 8))
	t.start = look.Primary("", func() { t.suggestion().open() })
	t.buttons = look.Buttons(t.start)
	return t
}

// suggestion is the thing to do next: what is due, else a lesson not yet done, else a puzzle.
type suggestion struct {
	label    string
	position core.Position
	open     func()
}

func (t *Tab) suggestion() suggestion {
	if due := t.Store.Progress.Due(time.Now()); len(due) > 0 {
		return suggestion{text.T("Practise your mistakes"), due[0].Position, t.nextDrill}
	}
	for i, l := range lesson.All() {
		if !slices.Contains(t.Store.Progress.Lessons, l.ID) {
			return suggestion{text.T("Lesson: %s", text.Lesson(l.Title)), l.Steps[0].Position, func() { t.openLesson(i, 0) }}
		}
	}
	return suggestion{text.T("Solve a puzzle"), core.Start(), func() { t.newPuzzle(puzzle.Easy) }}
}

// Parts is for the stage.
func (t *Tab) Parts() (body, buttons fyne.CanvasObject) { return t.body, t.buttons }

// Tap opens what the board shows.
func (t *Tab) Tap(core.Square) { t.suggestion().open() }

// SetShown is for the stage.
func (t *Tab) SetShown(shown bool) {
	t.checking.Stop()
	if t.making.Stop(); shown {
		t.Store.Train(nil)
	}
}

// Show is for the stage.
func (t *Tab) Show() stage.Scene {
	due, solved := len(t.Store.Progress.Due(time.Now())), 0
	for _, count := range t.Store.Progress.Puzzles {
		solved += count
	}
	t.due.SetText(t.dueLine(due))
	look.SetVisible(t.drill, due > 0)
	t.solved.SetText(text.T("Find the one winning move. Solved: %d", solved))
	for i, l := range lesson.All() {
		icon := theme.RadioButtonIcon()
		if slices.Contains(t.Store.Progress.Lessons, l.ID) {
			icon = theme.ConfirmIcon()
		}
		if t.lessons[i].Icon != icon {
			t.lessons[i].SetIcon(icon)
		}
	}
	t.checkFirst(t.Store.Progress.Due(time.Now()))
	next := t.suggestion()
	t.start.SetText(next.label)
	return stage.Scene{View: board.ViewOf(next.position)}
}

func (t *Tab) dueLine(due int) string {
	next, some := t.Store.Progress.NextDue()
	switch {
	case !some:
		return text.T("Review a game, and they gather here.")
	case due > 0:
		return text.T("Due now: %d of %d", due, len(t.Store.Progress.Drills))
	}
	return text.T("The next is due on %s.", next.Local().Format("2006-01-02 15:04"))
}
