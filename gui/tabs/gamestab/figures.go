package gamestab

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"othello/ai/coach/concept"
	"othello/ai/coach/games"
	"othello/ai/coach/review"
	"othello/core"
	"othello/gui/shell/task"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

const cardPadding = 12

// figures are the cards that sum up the user's games. Each figure leads to its games.
type figures struct {
	games.Figures
	tab *Tab

	headline, basis    *look.Label
	graph              *graph
	tooFew             *fyne.Container
	phases, colors     []*figure
	trend, where       *look.Card
	mistakes, openings *ranking
}

func newFigures(t *Tab) *figures {
	f := &figures{tab: t, headline: look.NewLabel("", look.Caption.Whole()), basis: look.NewLabel("", look.Caption.Whole())}
	f.graph = newGraph(f.focusOnDot)
	f.tooFew = look.Pad(look.NewParagraph(text.T("Too few games to show a trend: it takes %d.", games.FewestForTrend)), figureInset, 4)
	for phase := range review.Ending + 1 {
		f.phases = append(f.phases, newFigure(withBar, func() {
			t.sheet.setFocus(focus{text.Phase(phase), text.T("The games in which you gave away most come first."), games.InPhase(phase), &phase})
		}))
	}
	for _, c := range core.Colors {
		f.colors = append(f.colors, newFigure(withBar, func() { t.sheet.setFocus(focus{title: text.AsColor(c), narrow: games.WithColor(c)}) }))
	}
	redraw := func() {
		f.set(f.Figures)
		t.Stage.Refresh()
	}
	f.mistakes = newRanking(text.T("Your commonest mistakes"), "", f.newMistakeRow, redraw)
	f.openings = newRanking(text.T("Your openings"), text.T("Your points"), f.newOpeningRow, redraw)
	f.trend = newFigureCard(text.T("Discs given away a game"), f.headline, look.Pad(f.graph, figureInset, 0), f.tooFew)
	f.where = newFigureCard(text.T("Where they go"), f.basis,
		f.phases[review.Opening], f.phases[review.Midgame], f.phases[review.Ending],
		look.Pad(widget.NewSeparator(), figureInset, 1), f.colors[core.Black], f.colors[core.White])
	f.set(games.Figures{})
	return f
}

func (f *figures) cards() []fyne.CanvasObject {
	return []fyne.CanvasObject{f.trend, f.where, f.mistakes.card, f.openings.card}
}

func (f *figures) set(sums games.Figures) {
	f.Figures = sums
	look.SetVisible(f.trend, f.All.Games > 0)
	look.SetVisible(f.where, f.All.Games > 0)
	f.showTrend()
	f.basis.SetText(text.N(f.All.Games, "in %d game", "on average in %d games", f.All.Games))
	most := max(f.Colors[core.Black].Discs(), f.Colors[core.White].Discs(), 1)
	for i, row := range f.phases {
		row.set(text.Phase(review.Phase(i)), text.Count(whole(f.Phases[i].Discs())), f.Phases[i].Discs()/most)
	}
	for i, row := range f.colors {
		look.SetVisible(row, f.Colors[i].Games > 0)
		row.set(text.AsColor(core.Color(i)), text.Count(whole(f.Colors[i].Discs())), f.Colors[i].Discs()/most)
	}
	for i, row := range f.mistakes.show(len(f.Mistakes)) {
		row.set(text.Concept(f.Mistakes[i].Kind), text.Count(f.Mistakes[i].Count), float64(f.Mistakes[i].Count)/float64(f.Mistakes[0].Count))
	}
	for i, row := range f.openings.show(len(f.Openings)) {
		o := f.Openings[i]
		row.setSide(o.Side)
		row.set(o.Name, look.Dotted(text.Games(o.Games()), text.Percent(o.Score())), 0)
	}
}

func (f *figures) newMistakeRow(i int) *figure {
	row := newFigure(withBar, func() {
		kind := f.Mistakes[i].Kind
		f.tab.sheet.setFocus(focus{title: text.T("Your mistakes: %s", text.Concept(kind)), words: text.Definition(kind), narrow: games.WithMistake(kind)})
	})
	row.addButton(text.T("Drill"), func() { f.drill(f.Mistakes[i].Kind) })
	return row
}

func (f *figures) newOpeningRow(i int) *figure {
	return newFigure(withDisc, func() {
		o := f.Openings[i]
		tally := text.T("You: %d won, %d drawn, %d lost", o.Wins, o.Draws, o.Losses)
		f.tab.sheet.setFocus(focus{title: look.Dotted(o.Name, text.AsColor(o.Side)), words: tally, narrow: games.InOpening(o.Opening)})
	})
}

func whole(discs float64) int { return int(math.Round(discs)) }

// showTrend speaks of a change only if there is a clear one.
func (f *figures) showTrend() {
	look.SetVisible(f.graph, f.Trend != nil)
	look.SetVisible(f.tooFew, f.Trend == nil)
	headline, color := text.Count(whole(f.All.Discs())), look.ColorMuted
	if t := f.Trend; t != nil {
		f.graph.set(t.Dots)
		switch lately, first := whole(t.Lately.Discs()), whole(t.First.Discs()); {
		case !t.Clear:
			headline = text.T("%d, no clear change", whole(f.All.Discs()))
		case lately < first:
			headline, color = text.T("%d, down from %d", lately, first), look.ColorGoodText
		default:
			headline, color = text.T("%d, up from %d", lately, first), look.Warning(false)
		}
	}
	f.headline.SetText(headline)
	f.headline.SetColor(color)
}

func (f *figures) focusOnDot(dot games.Dot) {
	title := text.Date(dot.Games[0].Day)
	if last := text.Date(dot.Games[len(dot.Games)-1].Day); last != title {
		title += " – " + last
	}
	f.tab.sheet.setFocus(focus{title: title, narrow: games.Among(dot.Games)})
}

func (f *figures) drill(kind concept.Kind) {
	t, found := f.tab, f.tab.found
	t.run(t.drilling, func(w task.Work) func() {
		drills := games.Drills(w, found, kind, text.DrillTitle)
		return func() { t.Practise(drills) }
	})
}
