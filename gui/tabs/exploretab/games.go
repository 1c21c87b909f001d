package exploretab

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"othello/core"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/explore"
)

// gameTable lists the games that reached the position, below the fields that filter them.
type gameTable struct {
	content                   *fyne.Container
	player, tournament, years *look.Entry
	list                      *look.List
	empty                     *look.Label
	found                     *explore.Found
}

func newGameTable(filtered func(), open func(*core.Game)) *gameTable {
	g := &gameTable{
		player: look.NewEntry(text.T("Player")), tournament: look.NewEntry(text.T("Tournament")), years: look.NewEntry(text.T("Years")),
		empty: look.NewLabel("", look.Caption.Aligned(fyne.TextAlignCenter)), found: &explore.Found{},
	}
	for _, field := range []*look.Entry{g.player, g.tournament, g.years} {
		field.OnChanged = func(string) { filtered() }
	}
	g.list = look.NewList(func() int { return g.found.Len() }, look.NewItem, g.showRow, func(i int) { open(g.found.Row(i).Game()) })
	fields := look.Pad(look.Stack(4, g.player, look.Beside(0, g.tournament, look.Wide(104, g.years))), 2, 2)
	g.content = look.Column(1, fields, container.NewStack(g.list, g.empty))
	return g
}

// filter matches no game while the years cannot be read.
func (g *gameTable) filter() explore.Filter {
	years, readable := explore.ParseYears(g.years.Text)
	if !readable {
		years = explore.Years{From: 1, To: 1}
	}
	return explore.Filter{Player: strings.TrimSpace(g.player.Text), Tournament: strings.TrimSpace(g.tournament.Text), Years: years}
}

func (g *gameTable) show(found *explore.Found) {
	g.found = found
	_, readable := explore.ParseYears(g.years.Text)
	switch {
	case found.Len() > 0:
		g.empty.SetText("")
	case !readable:
		g.empty.SetText(text.T("Type years as 1997 or 1990-1999."))
	case g.filter() != explore.Filter{}:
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
