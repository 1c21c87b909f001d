package exploretab

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"othello/core"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/explore"
)

// gameTable lists the games that reached the position.
type gameTable struct {
	content *fyne.Container
	list    *look.List
	empty   *look.Label
	found   *explore.Found
}

func newGameTable(open func(*core.Game)) *gameTable {
	g := &gameTable{empty: look.NewLabel("", look.Caption.Aligned(fyne.TextAlignCenter)), found: &explore.Found{}}
	g.list = look.NewList(func() int { return g.found.Len() }, look.NewItem, g.showRow, func(i int) { open(g.found.Row(i).Game()) })
	g.content = container.NewStack(g.list, g.empty)
	return g
}

func (g *gameTable) show(a answer) {
	switch g.found = a.found; {
	case a.found.Len() > 0:
		g.empty.SetText("")
	case a.selection != selection{}:
		g.empty.SetText(text.T("No game matches."))
	default:
		g.empty.SetText(text.T("No game reached this position."))
	}
	g.list.ScrollToTop()
	g.list.Refresh()
}

func (g *gameTable) showRow(item *look.Item, i int) {
	row := g.found.Row(i)
	var next, year string
	if move, goesOn := row.Next(); goesOn {
		next = move.String()
	}
	if row.Year > 0 {
		year = strconv.Itoa(row.Year)
	}
	players := row.Record.Players(row.Info.Names, row.Seats)
	item.Set(text.Player(players, core.Black)+" – "+text.Player(players, core.White),
		text.Result(row.Info.Result, row.Line.End()), next, year, text.Plain(row.Info.Event, 80))
}
