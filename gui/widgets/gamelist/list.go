// Package gamelist is the searchable list of the games in a file of many.
package gamelist

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"othello/core"
	"othello/gui/dialogs/modal"
	"othello/gui/shell/task"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

// Game is one row of a list.
type Game struct {
	Players [2]string
	Date    string
	Info    core.Info
	End     core.Position
}

// Source is the games of a list. At is called from other goroutines too.
type Source struct {
	Count int
	At    func(int) Game
}

// Config says what a list does. Its functions take an index into the Source.
type Config struct {
	Title   string
	Dialogs *modal.Stack
	// Post runs a function on the UI thread.
	Post func(func())
	Open func(int)
	// AddAll puts every game in the library.
	AddAll func()
}

// List is an open list of games.
type List struct {
	config Config
	source Source
	// shown match the query.
	shown     []int
	searching *task.Slot

	query        *look.Entry
	rows         *look.List
	count, empty *look.Label
	banner       *look.Banner
	content      *fyne.Container
	dialog       *modal.Shown
}

// Show opens a list, which is empty until SetSource.
func Show(config Config) *List {
	l := &List{config: config, searching: task.NewSlot(config.Post)}
	l.query = look.NewEntry(text.T("Search by player, event or date"))
	l.query.OnChanged = func(string) { l.rows.ScrollToTop(); l.search() }
	l.query.OnSubmitted = func(string) { l.rows.Select(0) }
	l.rows = look.NewList(
		func() int { return len(l.shown) },
		newRow,
		func(r *row, i int) { r.show(l.source.At(l.shown[i])) },
		func(i int) {
			l.dialog.Close()
			config.Open(l.shown[i])
		})
	l.count = look.NewLabel("", look.Caption)
	l.empty = look.NewLabel("", look.Caption.Aligned(fyne.TextAlignCenter))
	l.banner = look.NewBanner(0, func() { l.Notify(look.Notice{}) })
	l.banner.Hide()
	l.content = look.Column(2, l.query, l.count, container.NewStack(l.rows, l.empty), l.banner)
	l.dialog = config.Dialogs.Show(modal.Dialog{
		Title: config.Title, Content: l.content, Size: fyne.NewSize(720, 680), OnClosed: l.searching.Stop,
		Extras: []fyne.CanvasObject{look.NewButton(text.T("Add all to my games"), func() {
			l.dialog.Close()
			config.AddAll()
		})},
	})
	config.Dialogs.Window.Canvas().Focus(l.query)
	return l
}

// SetSource gives the list its games.
func (l *List) SetSource(source Source) {
	l.source = source
	l.search()
}

// Notify shows a notice under the list. An empty one takes it down.
func (l *List) Notify(notice look.Notice) {
	l.banner.Set(notice)
	look.SetVisible(l.banner, notice.Title != "" || notice.Body != "")
	l.content.Refresh()
}

func (l *List) search() {
	source, query := l.source, l.query.Text
	l.searching.Run(func(w task.Work) func() {
		found := matching(w, source, query)
		return func() { l.showFound(found) }
	})
}

func (l *List) showFound(found []int) {
	l.shown = found
	l.rows.Refresh()
	count, empty := text.Games(len(found)), ""
	if len(found) == 0 {
		empty = text.T("No game matches.")
	}
	l.count.SetText(count)
	l.empty.SetText(empty)
}
