// Package traintab is the page that offers today's puzzle, the course, puzzles, counting and the person's own mistakes.
package traintab

import (
	"time"

	"fyne.io/fyne/v2"

	"othello/ai"
	"othello/ai/coach/lesson"
	"othello/ai/coach/puzzle"
	"othello/core"
	"othello/gui/shell/action"
	"othello/gui/shell/stage"
	"othello/gui/shell/task"
	"othello/gui/tabs/exercise"
	"othello/gui/text"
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
	// Study opens a game in Review, and Moved hears of each move that is played out.
	Study func(game *core.Game, withValues bool)
	Moved func(*core.Node)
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

// Tab lists what there is to practise. The board shows today's puzzle.
type Tab struct {
	Config
	overview
	// Now is the clock, in the person's time zone.
	Now func() time.Time

	course   *coursePage
	counting *countingPage
	// shownAt is the time whose daily puzzle is on the board.
	shownAt    time.Time
	lastPuzzle uint32
	// left is where the latest lesson goes on, or nil if that was finished.
	left *bookmark
	// finding looks for a drill's game.
	finding *task.Slot

	// checking searches for the answers to the drill of the position underCheck, and checked has those found.
	checking   *task.Slot
	underCheck core.Position
	afterCheck func(home.Drill)
	checked    map[core.Position]core.Bitboard
}

// New builds the tab, and has the progress read, since a lesson or a puzzle may be opened from anywhere.
func New(config Config) *Tab {
	t := &Tab{Config: config, Now: time.Now, finding: task.NewSlot(config.Post)}
	t.checking, t.checked = task.NewSlot(config.Post), map[core.Position]core.Bitboard{}
	t.course, t.counting = newCoursePage(t), newCountingPage(t)
	t.build()
	t.Store.Train(nil)
	return t
}

// Actions open each thing that the tab offers, for a menu.
func (t *Tab) Actions() []*action.Action {
	opens := func(label string, enabled func() bool, open func()) *action.Action {
		return &action.Action{Label: label, Enabled: enabled, Run: func() { t.Stage.Select(t); open() }}
	}
	return []*action.Action{
		opens(text.T("Today's puzzle"), nil, t.OpenDaily), opens(text.T("Course"), nil, t.OpenCourse),
		opens(text.T("Your mistakes"), t.mistakesDue, t.OpenDrills),
		opens(text.T("Puzzles"), nil, t.OpenPuzzle), opens(text.T("Counting"), nil, t.OpenCounting),
	}
}

func (t *Tab) mistakesDue() bool {
	next, some := t.Store.Progress.NextDue()
	return some && !next.After(t.Now())
}

// suggestion is the thing to do next: a lesson left half way, else what is due, else a new lesson, else a puzzle.
func (t *Tab) suggestion() way {
	if t.left != nil {
		return t.left.way
	}
	if t.mistakesDue() {
		return way{text.T("Practise your mistakes"), t.OpenDrills}
	}
	if t.Openings != nil && t.Openings.Due() > 0 {
		return way{text.T("Practise your openings"), t.Openings.Open}
	}
	if l, some := lesson.Next("", t.Store.Progress.Lessons); some {
		return way{text.T("Lesson: %s", text.Lesson(l.Title)), func() { t.openLesson(l) }}
	}
	return way{text.T("Solve a puzzle"), t.OpenPuzzle}
}

// GoOn opens what the bright button suggests.
func (t *Tab) GoOn() { t.suggestion().open() }

// TypedKey lets Escape leave a count at once, though its field has the focus, and reports whether it did.
func (t *Tab) TypedKey(key fyne.KeyName) bool {
	leaves := key == fyne.KeyEscape && t.Stage.Page() == t.counting
	if leaves {
		t.Stage.Uncover()
	}
	return leaves
}

// Tap answers today's puzzle.
func (t *Tab) Tap(move core.Square) {
	if puzzle.Daily(t.shownAt).Position.Moves().Has(move) {
		t.openDaily(t.shownAt)
		t.Exercises.Tap(move)
	}
}

// SetShown is for the stage.
func (t *Tab) SetShown(shown bool) {
	if t.checking.Stop(); shown {
		t.Store.Train(nil)
	}
}
