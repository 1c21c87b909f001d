package arenatab

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"othello/ai/match"
	"othello/ai/outside"
	"othello/core"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

type view uint8

const (
	ratingsView view = iota
	tableView
	gamesView
)

// results shows a match's finished games in one of three ways.
type results struct {
	content *fyne.Container
	view    view
	views   [3]fyne.CanvasObject
	ratings *ratings
	table   *crossTable
	list    *look.List
	games   []match.Game
	drawn   state
}

type state struct {
	match *match.Results
	games int
	view  view
}

func newResults(changed func(), open func(match.Game)) *results {
	r := &results{ratings: newRatings(), table: newCrossTable()}
	r.list = look.NewList(func() int { return len(r.games) }, look.NewItem, r.showGame, func(i int) { open(r.games[i]) })
	scale := look.Pad(look.NewLabel(text.T("Relative ratings: these players average 0."), look.Caption), 8, 2)
	r.views = [3]fyne.CanvasObject{look.Column(1, scale, container.NewVScroll(r.ratings.content)), container.NewScroll(r.table.content), r.list}
	r.content = look.Column(1,
		look.NewChoice(&r.view, changed,
			look.Option[view]{Value: ratingsView, Label: text.T("Ratings")},
			look.Option[view]{Value: tableView, Label: text.T("Table")},
			look.Option[view]{Value: gamesView, Label: text.T("Games")}),
		look.NewCard(container.NewStack(r.views[:]...), 6))
	return r
}

func (r *results) show(m *match.Results) {
	games := m.Games()
	now := state{m, len(games), r.view}
	if now == r.drawn {
		return
	}
	r.drawn, r.games = now, games
	switch r.view {
	case ratingsView:
		r.ratings.show(m.Table().Ranked())
	case tableView:
		r.table.show(m.Table().Ranked())
	case gamesView:
	}
	for v, object := range r.views {
		look.SetVisible(object, view(v) == r.view)
	}
	r.views[r.view].Refresh()
}

func (r *results) showGame(item *look.Item, i int) {
	game := r.games[i]
	title, reason := text.T("Game %d", game.Number), ""
	if game.Forfeit != nil {
		title = forfeitTitle(game)
		if game.Forfeit.Cause != outside.Unrecorded {
			reason = text.Error(game.Forfeit)
		}
	}
	item.Set(game.Names[core.Black]+" – "+game.Names[core.White], text.Result(game.Result, game.Line.End()), title, reason)
}

func forfeitTitle(game match.Game) string {
	loser, _ := game.Loser()
	return text.T("%s forfeits game %d", game.Names[loser], game.Number)
}

// ratings has a row for each player, with a bar that spans the likely range of its rating.
type ratings struct {
	content *fyne.Container
	rows    []ratingRow
}

type ratingRow struct {
	item    *look.Item
	bar     *look.Bar
	content *fyne.Container
}

func newRatings() *ratings { return &ratings{content: look.Stack(6)} }

func (r *ratings) show(table match.Table) {
	low, high := -1.0, 1.0
	for _, s := range table {
		low, high = min(low, s.Elo-s.Margin), max(high, s.Elo+s.Margin)
	}
	r.content.Objects = nil
	for i, s := range table {
		if i == len(r.rows) {
			item, bar := look.NewItem(), look.NewBar()
			r.rows = append(r.rows, ratingRow{item, bar, look.Stack(0, item, look.Pad(bar, 8, 0))})
		}
		row := r.rows[i]
		r.content.Objects = append(r.content.Objects, row.content)
		if s.Games() == 0 {
			row.item.Set(s.Name, "", text.Games(0))
			row.bar.Fill(0, 0)
			continue
		}
		var forfeits string
		if s.Forfeits > 0 {
			forfeits = text.N(s.Forfeits, "%d forfeit", "%d forfeits", s.Forfeits)
		}
		row.item.Set(s.Name, fmt.Sprintf("%s ± %d", text.Lead(s.Elo), match.Round(s.Margin)),
			text.Percent(s.Score()), forfeits, text.T("%d won, %d drawn, %d lost", s.Wins, s.Draws, s.Losses))
		row.bar.Fill((s.Elo-s.Margin-low)/(high-low), (s.Elo+s.Margin-low)/(high-low))
	}
}

// crossTable has each player's score against each other one. The columns are numbered as the rows are.
type crossTable struct {
	content *fyne.Container
	names   []*look.Label
	cells   [][]*look.Label
}

func newCrossTable() *crossTable { return &crossTable{content: look.Stack(0)} }

func (c *crossTable) build(players int) {
	c.content.Objects, c.names, c.cells = nil, nil, nil
	addRow := func(name *look.Label, style look.Style) (cells []*look.Label) {
		row := look.Row(0, 0)
		for column := range players {
			cells = append(cells, look.NewLabel(strconv.Itoa(column+1), style.Aligned(fyne.TextAlignTrailing)))
			row.Add(look.Wide(48, cells[column]))
		}
		c.content.Add(look.Pad(look.Beside(0, look.Wide(96, name), row), 8, 4))
		return cells
	}
	addRow(look.NewLabel(text.T("Score against"), look.Caption), look.Caption)
	for i := range players {
		c.names = append(c.names, look.NewLabel("", look.Strong))
		c.cells = append(c.cells, addRow(c.names[i], look.Body))
	}
}

func (c *crossTable) show(table match.Table) {
	if len(table) != len(c.names) {
		c.build(len(table))
	}
	for i, s := range table {
		c.names[i].SetText(fmt.Sprintf("%d. %s", i+1, s.Name))
		for j, other := range table {
			score := "–"
			if record := s.Against[other.Player]; record.Games() > 0 {
				score = text.Percent(record.Score())
			}
			c.cells[i][j].SetText(score)
		}
	}
}
