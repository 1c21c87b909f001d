// Package stage is the window's content: one board, and beside it the panel of the page on show.
package stage

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"othello/core"
	"othello/gui/shell/action"
	"othello/gui/widgets/board"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

// Page is a panel, and the use that it makes of the board.
type Page interface {
	// Parts are the panel's body, which takes the spare height, and its buttons. Notices go between them.
	Parts() (body, buttons fyne.CanvasObject)
	// Show brings the panel up to date, and says what the board shows.
	Show() Scene
	// Tap hears of a square that was clicked or typed.
	Tap(core.Square)
	// SetShown hears when the page comes on show, and when it goes.
	SetShown(bool)
}

// Boardless is a page that puts a sheet of its own in the board's place.
type Boardless interface{ Sheet() fyne.CanvasObject }

// Scene is what the board shows, and the evaluation bar beside it.
type Scene struct {
	board.View
	// Still skips the animation, for a position that does not follow from the last.
	Still bool
	// Gauged shows the bar, at BlackLead discs.
	Gauged    bool
	BlackLead float64
	// Over, unless it is nil, lies on top of the board.
	Over fyne.CanvasObject
}

// Tab is a page with a place in the bar.
type Tab struct {
	Name string
	Page Page
}

// Stage shows one tab at a time, or a page that covers it for a while.
type Stage struct {
	Content fyne.CanvasObject
	Board   *board.Board
	Notices *Notices
	Steps   Steps
	// OnShown hears each time that a page has been brought up to date.
	OnShown func()

	set           *action.Set
	settings      *home.Settings
	gauge         *board.Gauge
	bar           *tabBar
	body, buttons *fyne.Container
	boardStack    *fyne.Container
	sheet, panel  *fyne.Container
	selected      Page
	// page is on show, and drawn is the one whose scene the board has.
	page, drawn Page
	// turning is set while one page gives way to another, and neither should be drawn.
	turning bool
}

// New builds the stage. Nothing is on show until SetTabs.
func New(set *action.Set, settings *home.Settings) *Stage {
	s := &Stage{
		set: set, settings: settings, bar: newTabBar(), Board: board.New(board.View{}), gauge: board.NewGauge(),
		body: container.NewStack(), buttons: container.NewStack(), sheet: container.NewStack(),
	}
	s.Notices = newNotices(func() { look.Arrange(s.panel) })
	s.Steps = s.newSteps()
	s.Board.SetTheme(settings.Board)
	s.Board.OnTap, s.Board.OnWheel = s.Tap, s.wheel
	s.panel = look.Column(1, s.bar.Container, s.body, s.Notices.banner, s.buttons)
	s.boardStack = container.NewStack(s.Board)
	s.Content = container.New(screenLayout{}, s.gauge, s.boardStack, s.sheet, s.panel)
	return s
}

// Page is the page on show.
func (s *Stage) Page() Page { return s.page }

// SetTabs fills the bar, and shows the first tab.
func (s *Stage) SetTabs(tabs ...Tab) {
	for _, tab := range tabs {
		s.bar.add(tab, func() { s.Select(tab.Page) })
	}
	s.Select(tabs[0].Page)
}

// Selected is the tab on show, or the one that is covered.
func (s *Stage) Selected() Page { return s.selected }

// Select shows a tab, or a page that has no place in the bar.
func (s *Stage) Select(tab Page) {
	s.selected = tab
	s.bar.show(tab)
	s.Cover(tab)
}

// Action makes an action that applies only while a page is on show. enabled may be nil.
func (s *Stage) Action(page Page, label string, shortcut fyne.Shortcut, enabled func() bool, run func()) *action.Action {
	return &action.Action{Label: label, Shortcut: shortcut, Run: run, Enabled: func() bool {
		return s.page == page && (enabled == nil || enabled())
	}}
}

// Uncover returns to the selected tab.
func (s *Stage) Uncover() { s.Select(s.selected) }

// Cover shows a page in place of the one on show.
func (s *Stage) Cover(page Page) {
	if page != s.page {
		s.turning = true
		if s.page != nil {
			s.page.SetShown(false)
			s.Notices.GameChanged()
		}
		s.page = page
		s.showSheetOf(page)
		s.dropFocus()
		body, buttons := page.Parts()
		s.body.Objects, s.buttons.Objects = []fyne.CanvasObject{body}, []fyne.CanvasObject{buttons}
		page.SetShown(true)
		s.turning = false
		s.Refresh()
		s.panel.Refresh() // the theme may have changed while the page was away
	}
	s.Refresh()
}

func (s *Stage) showSheetOf(page Page) {
	s.sheet.Objects = nil
	if boardless, is := page.(Boardless); is {
		s.sheet.Objects = []fyne.CanvasObject{boardless.Sheet()}
	}
	look.SetVisible(s.Board, s.sheet.Objects == nil)
	s.sheet.Refresh()
}

// dropFocus takes the focus from a control that is going away with its page.
func (s *Stage) dropFocus() {
	if c := fyne.CurrentApp().Driver().CanvasForObject(s.Board); c != nil && (c.Focused() != s.Board || !s.Board.Visible()) {
		c.Unfocus()
	}
}

// Close takes the page off show, for good.
func (s *Stage) Close() {
	s.turning = true
	s.page.SetShown(false)
}

// Game is the one that the page on show steps through, or nil.
func (s *Stage) Game() *core.Game {
	if walker, walks := s.page.(Walker); walks {
		return walker.Game()
	}
	return nil
}

// Place is the node on show in that game, or nil.
func (s *Stage) Place() *core.Node {
	if walker, walks := s.page.(Walker); walks {
		return walker.Place()
	}
	return nil
}

// Tap gives a square to the page on show.
func (s *Stage) Tap(square core.Square) { s.page.Tap(square) }

// Refresh shows the page as it is now.
func (s *Stage) Refresh() {
	if s.page == nil || s.turning {
		return
	}
	scene := s.page.Show()
	s.Board.Still = scene.Still || !s.settings.Animation || s.page != s.drawn
	s.drawn = s.page
	s.Board.SetView(scene.View)
	s.coverBoard(scene.Over)
	s.gauge.SetLead(scene.BlackLead)
	look.SetVisible(s.gauge, scene.Gauged)
	look.Arrange(s.panel)
	s.dropHiddenFocus()
	s.set.Refresh()
	if s.OnShown != nil {
		s.OnShown()
	}
}

func (s *Stage) coverBoard(over fyne.CanvasObject) {
	objects := []fyne.CanvasObject{s.Board}
	if over != nil {
		objects = append(objects, over)
	}
	if !slices.Equal(objects, s.boardStack.Objects) {
		s.boardStack.Objects = objects
		s.boardStack.Refresh()
	}
}

// dropHiddenFocus keeps Enter from pressing a button that has gone. Fyne places a hidden object at zero.
func (s *Stage) dropHiddenFocus() {
	driver := fyne.CurrentApp().Driver()
	c := driver.CanvasForObject(s.Content)
	if c == nil || !s.set.Free() {
		return
	}
	if button, is := c.Focused().(*look.Button); is && driver.AbsolutePositionForObject(button).IsZero() {
		c.Unfocus()
	}
}
