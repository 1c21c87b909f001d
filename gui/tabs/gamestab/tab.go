// Package gamestab is the page that lists the user's games, and shows what they add up to.
package gamestab

import (
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"othello/ai"
	"othello/ai/coach/games"
	"othello/ai/coach/review"
	"othello/core"
	"othello/core/play"
	"othello/gui/dialogs/files"
	"othello/gui/shell/action"
	"othello/gui/shell/stage"
	"othello/gui/shell/task"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

// Config connects the tab to the window.
type Config struct {
	Session *play.Session
	Stage   *stage.Stage
	Set     *action.Set
	Files   *files.Files
	Store   *home.Store
	// Post runs a function on the UI thread.
	Post func(func())
	// ShowReview goes to Review, and Practise asks some drills.
	ShowReview func()
	Practise   func([]home.Drill)
	// Quiet reports whether nothing else needs the processor. Tend asks it.
	Quiet func() bool
}

// Tab lists the library where the board would be. It reviews the user's games whichever tab is on show.
type Tab struct {
	Config
	Actions   Actions
	Catalogue *games.Catalogue

	// list is nil until the library has been read. found pass the filter, and the sheet has those in focus.
	list  *games.List
	found []*games.Game
	// outdated says that the figures and the sheet are of an earlier list or filter.
	outdated   bool
	background background
	changes    changes
	drilling   *task.Slot
	// running counts the goroutines that closing must wait for.
	running sync.WaitGroup
	closed  bool

	sheet     *sheet
	panel     *panel
	add, open *look.Button
	buttons   *fyne.Container
}

// New builds the tab. It reads nothing yet.
func New(config Config) *Tab {
	t := &Tab{Config: config, outdated: true, drilling: task.NewSlot(config.Post)}
	t.Catalogue = &games.Catalogue{Library: t.Store.Library, Effort: review.Quick, Levels: map[core.Seat]string{}}
	for _, level := range ai.Levels() {
		t.Catalogue.Levels[level.Seat()] = text.Level(level)
	}
	t.background, t.changes = newBackground(t.Post), changes{Queue: task.NewQueue(t.Post)}
	t.Actions = t.newActions()
	t.sheet, t.panel = newSheet(t), newPanel(t)
	t.add = look.NewButton(text.T("Add games…"), func() { look.DropMenu(t.Set.Popup(t.Actions.adding()...), t.add) })
	t.open = t.Set.Button(t.Actions.Open, nil)
	t.open.Importance = widget.HighImportance
	t.buttons = look.Buttons(t.add, t.open)
	return t
}

// Parts is for the stage.
func (t *Tab) Parts() (body, buttons fyne.CanvasObject) { return t.panel.content, t.buttons }

// Sheet is for the stage.
func (t *Tab) Sheet() fyne.CanvasObject { return t.sheet.content }

// Tap is for the stage. There is no board.
func (*Tab) Tap(core.Square) {}

// SetShown is for the stage. The list shows as it was, until the folder has been looked through.
func (t *Tab) SetShown(shown bool) {
	if t.drilling.Stop(); shown {
		t.update(true)
	}
}

// Show is for the stage.
func (t *Tab) Show() stage.Scene {
	if t.outdated && t.list != nil {
		t.outdated, t.found = false, t.sheet.filter().Apply(t.list.Games)
		t.sheet.setGames(t.found)
		t.panel.figures.set(games.Sum(t.found))
	}
	t.sheet.show()
	t.panel.show()
	empty, importance := t.list != nil && len(t.list.Games) == 0, widget.MediumImportance
	if look.SetVisible(t.open, !empty); empty {
		importance = widget.HighImportance
	}
	if importance != t.add.Importance {
		t.add.Importance = importance
		t.add.Refresh()
	}
	if t.open.SetText(text.T("Review")); t.sheet.current() != nil && t.sheet.current().UnderWay() {
		t.open.SetText(text.T("Play on"))
	}
	return stage.Scene{}
}

func (t *Tab) onShow() bool { return t.Stage.Page() == t }

// redraw is for a change of the list, the filter or the focus.
func (t *Tab) redraw() {
	if t.outdated = true; t.onShow() {
		t.Stage.Refresh()
	}
}

// openCurrent takes a game that is under way to Play, where it may still count, and any other to Review.
func (t *Tab) openCurrent() {
	game, then := t.sheet.current(), t.ShowReview
	if game.UnderWay() {
		then = nil
	}
	t.Files.ShowBuilt(game.Game, then)
}

// Busy reports whether the list is being read or changed.
func (t *Tab) Busy() bool {
	return t.background.updating.Busy() || t.changes.Busy() || t.drilling.Busy()
}

// Close stops what can be taken up again, and waits for what is being written.
func (t *Tab) Close() {
	t.closed = true
	t.background.giveWay()
	t.background.updating.Stop()
	t.drilling.Stop()
	t.changes.cancelAll()
	t.changes.Wait()
	t.running.Wait()
}

// run is Slot.Run for work that closing waits for.
func (t *Tab) run(slot *task.Slot, work func(task.Work) (finish func())) {
	t.running.Add(1)
	slot.Run(func(w task.Work) func() {
		defer t.running.Done()
		return work(w)
	})
}
