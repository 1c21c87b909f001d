package exploretab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"othello/core"
	"othello/core/opening"
	"othello/gui/shell/action"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

// view is what the tab's list shows.
type view uint8

const (
	movesView view = iota
	gamesView
	repertoireView
)

// longestComment is as much as the panel has room for. The editor has the whole.
const longestComment = 160

// panel is the widgets of a Tab.
type panel struct {
	view                 view
	title, summary       *look.Label
	comment              *widget.Label
	commentBox, viewsRow *fyne.Container
	loading              *look.Bar
	moves                *moveTable
	games                *gameTable
	overview             *overview
	sides                *look.Select
	bright               *look.Button
	body, buttons        *fyne.Container
}

func (t *Tab) build() {
	t.title, t.summary, t.loading = look.NewLabel("", look.Heading), look.NewLabel("", look.Caption), look.NewBar()
	t.comment = look.NewWrapped("")
	t.commentBox = look.Flush(t.comment)
	t.moves, t.games, t.overview = newMoveTable(t.Tap, t.Collections.Show), newGameTable(t.Study), newOverview(t.follow)
	tools := look.Row(0, 0, t.Set.Button(t.Actions.FindOpening, theme.SearchIcon()), t.Set.Button(t.Actions.ChooseGames, look.FilterIcon))
	header := look.Stack(4, look.Beside(0, look.Stack(2, t.title, t.summary), tools), t.loading, t.commentBox)
	t.viewsRow = container.NewStack()
	t.showView(movesView)
	t.body = look.Column(2, look.NewCard(header, 10), t.viewsRow,
		look.NewCard(container.NewStack(t.moves.content, t.games.content, t.overview.list), 6))

	var more *look.Button
	more = look.Short(look.IconButton(theme.MoreHorizontalIcon(), text.T("More"), func() { look.DropMenu(t.Set.Popup(t.Actions.more()...), more) }))
	t.sides = look.NewSelect(&t.side, t.Stage.Refresh,
		look.Option[core.Color]{Value: core.Black, Label: text.T("Black repertoire")},
		look.Option[core.Color]{Value: core.White, Label: text.T("White repertoire")})
	t.bright = look.Primary("", func() { t.Set.Do(t.nextStep()) })
	t.buttons = look.Stack(look.Gap, t.Stage.StepButtons(more), look.Buttons(t.sides, t.bright))
}

func (t *Tab) showView(v view) {
	t.view = v
	t.viewsRow.Objects = []fyne.CanvasObject{look.NewChoice(&t.view, t.Stage.Refresh,
		look.Option[view]{Value: movesView, Label: text.T("Moves")}, look.Option[view]{Value: gamesView, Label: text.T("Games")},
		look.Option[view]{Value: repertoireView, Label: text.T("Repertoire")})}
	t.viewsRow.Refresh()
	t.Stage.Refresh()
}

// nextStep is what the bright button does.
func (t *Tab) nextStep() *action.Action {
	switch a := t.Actions; {
	case a.addHere.Enabled():
		return a.addHere
	case a.practiseHere.Enabled():
		return a.practiseHere
	}
	return t.Actions.FindOpening
}

func (t *Tab) showPanel() {
	now := t.Place()
	t.title.SetText(title(now.Line()))
	t.summary.SetText(t.summaryLine())
	if comment := text.Plain(t.repertoire().Comment(now.Position()), longestComment); comment != t.comment.Text {
		t.comment.SetText(comment)
	}
	look.SetVisible(t.commentBox, t.comment.Text != "")
	t.loading.Fill(0, t.Collections.progress)
	look.SetVisible(t.loading, t.Collections.progress > 0)
	t.moves.show(t.answer, t.repertoire().Moves(t.answer.position), len(t.Store.Settings.Collections) == 0)
	look.SetVisible(t.moves.content, t.view == movesView)
	look.SetVisible(t.games.content, t.view == gamesView)
	look.SetVisible(t.overview.list, t.view == repertoireView)
	t.bright.SetText(t.nextStep().Label)
}

// title is the opening's name, or else the latest moves.
func title(line core.Line) string {
	if named, known := opening.Latest(line); known {
		return named.Name
	}
	if len(line.Moves) == 0 {
		return text.T("Starting position")
	}
	return lastMoves(line, 8)
}

func lastMoves(line core.Line, most int) string {
	if len(line.Moves) > most {
		return "… " + text.Squares(line.Moves[len(line.Moves)-most:])
	}
	return text.Squares(line.Moves)
}

// summaryLine says where the figures come from.
func (t *Tab) summaryLine() string {
	switch a := t.answer; {
	case t.Collections.progress > 0:
		return text.T("Reading the collections…")
	case a.counts || t.view == gamesView:
		return look.Dotted(append([]string{text.Games(a.found.Len())}, a.describe()...)...)
	case len(a.values) == 0:
		return ""
	case a.values[0].InBook:
		return text.T("In the opening book")
	}
	return text.T("Out of the opening book")
}
