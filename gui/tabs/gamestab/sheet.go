package gamestab

import (
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"othello/ai/coach/games"
	"othello/ai/coach/review"
	"othello/core"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist"
)

// sheet is the list of games, under its filters.
type sheet struct {
	tab *Tab
	choice
	whose   games.Whose
	outcome games.Outcome
	days    int
	focus   focus

	search                 *look.Entry
	selects                []*look.Select
	banner                 *look.Banner
	rows                   *look.List
	empty, count           *look.Label
	filters, tools, column *fyne.Container
	content                fyne.CanvasObject
}

// focus is the figure that the user has clicked.
type focus struct {
	title, words string
	narrow       games.Focus
	// phase, unless it is nil, is the only one whose discs the rows show.
	phase *review.Phase
}

func newSheet(t *Tab) *sheet {
	s := &sheet{tab: t, choice: choice{selected: map[string]bool{}}, search: look.NewEntry(text.T("Search players, events, openings"))}
	s.search.OnChanged = func(string) { s.refilter() }
	s.search.OnSubmitted = func(string) { t.Files.Dialogs.Window.Canvas().Unfocus() }
	type (
		whose   = look.Option[games.Whose]
		outcome = look.Option[games.Outcome]
		days    = look.Option[int]
	)
	s.selects = []*look.Select{
		look.NewSelect(&s.whose, s.refilter,
			whose{Value: games.Anybody, Label: text.T("All games")}, whose{Value: games.Mine, Label: text.T("Mine")},
			whose{Value: games.AsBlack, Label: text.AsColor(core.Black)}, whose{Value: games.AsWhite, Label: text.AsColor(core.White)},
			whose{Value: games.Others, Label: text.T("Not mine")}),
		look.NewSelect(&s.outcome, s.refilter,
			outcome{Value: games.AnyOutcome, Label: text.T("Any result")}, outcome{Value: games.Won, Label: text.T("My wins")},
			outcome{Value: games.Drawn, Label: text.T("My draws")}, outcome{Value: games.Lost, Label: text.T("My losses")},
			outcome{Value: games.Unfinished, Label: text.T("Unfinished")}),
		look.NewSelect(&s.days, s.refilter,
			days{Value: 0, Label: text.T("Any time")}, days{Value: 7, Label: text.T("Past week")},
			days{Value: 30, Label: text.T("Past month")}, days{Value: 365, Label: text.T("Past year")}),
	}
	s.banner = look.NewBanner(0, func() { s.setFocus(focus{}) })
	s.rows = look.NewList(func() int { return len(s.games) }, func() *row { return newRow(s.clicked) }, s.showRow, func(i int) {
		s.clicked(i, 0, true)
	})
	s.rows.OnHighlighted = func(i int) {
		if t.Files.Dialogs.Window.Canvas().Focused() == s.rows && i < len(s.games) { // after Tab, the arrows are the list's own
			s.choose(i, 0)
			s.selectionChanged()
		}
	}
	s.empty, s.count = look.NewLabel("", look.Caption.Aligned(fyne.TextAlignCenter)), look.NewLabel("", look.Caption)
	var export, more *look.Button
	export = look.Short(look.IconButton(theme.DocumentSaveIcon(), text.T("Export"), func() { look.DropMenu(t.Set.Popup(t.Actions.Exports...), export) }))
	more = look.Short(look.IconButton(theme.MoreHorizontalIcon(), text.T("More"), func() {
		a := t.Actions
		look.DropMenu(t.Set.Popup(a.SelectAll, nil, a.Sides[0], a.Sides[1], a.Sides[2], nil, a.Names), more)
	}))
	s.tools = container.NewHBox(export, t.Set.Button(t.Actions.Delete, theme.DeleteIcon()), more)
	s.filters = look.Stack(look.Gap, s.search, look.Row(look.Gap, 0, s.selects[0], s.selects[1], s.selects[2]))
	s.column = look.Column(2, s.filters, s.banner, container.NewStack(s.rows, s.empty), look.Beside(0, look.Pad(s.count, 6, 0), s.tools))
	s.content = look.NewCard(s.column, 10)
	return s
}

func (s *sheet) filter() games.Filter {
	f := games.Filter{Search: s.search.Text, Whose: s.whose, Outcome: s.outcome}
	if s.days > 0 {
		f.Since = persist.DateOf(time.Now().AddDate(0, 0, -s.days))
	}
	return f
}

// refilter starts again from the top.
func (s *sheet) refilter() {
	s.choice = choice{selected: map[string]bool{}}
	s.rows.ScrollToTop()
	s.tab.redraw()
}

func (s *sheet) setFocus(f focus) {
	s.focus = f
	s.refilter()
}

// reset takes away whatever could hide a game that has just been added.
func (s *sheet) reset() {
	s.search.SetText("")
	for _, filter := range s.selects {
		filter.SetSelectedIndex(0)
	}
	s.setFocus(focus{})
}

func (s *sheet) setGames(found []*games.Game) {
	if s.focus.narrow != nil {
		found = s.focus.narrow(found)
	}
	s.choice.setGames(found)
	s.rows.Refresh()
}

func (s *sheet) showRow(r *row, i int) {
	game, b := s.games[i], &s.tab.background
	r.show(i, game, s.selected[game.Path], s.focus.phase, b.reviewing.Busy() && b.reviewed == game.Path)
}

func (s *sheet) show() {
	list, empty, count := s.tab.list, "", text.Games(len(s.games))
	switch {
	case list == nil:
		empty, count = text.T("Reading the library…"), ""
	case len(list.Games) == 0:
		empty, count = text.T("Every game that you play is kept here."), ""
	case len(s.games) == 0:
		empty, count = text.T("No game matches."), ""
	case len(s.selected) > 1:
		count = text.T("%d of %d selected", len(s.selected), len(s.games))
	}
	if list != nil && len(list.Unreadable) > 0 {
		damaged := len(list.Unreadable)
		count = look.Dotted(count, text.T("%s: %s",
			text.N(damaged, "%d file could not be read", "%d files could not be read", damaged), text.Path(filepath.Base(list.Unreadable[0]))))
	}
	s.empty.SetText(empty)
	s.count.SetText(count)
	s.banner.Set(look.Notice{Tone: look.Notable, Title: s.focus.title, Body: s.focus.words})
	look.SetVisible(s.banner, s.focus.narrow != nil)
	look.SetVisible(s.filters, list == nil || len(list.Games) > 0)
	look.SetVisible(s.tools, len(s.games) > 0)
	look.Arrange(s.column)
}
