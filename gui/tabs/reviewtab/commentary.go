package reviewtab

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"othello/ai/coach/review"
	"othello/core"
	"othello/core/opening"
	"othello/gui/shell/action"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

const (
	longestComment = 160
	mostOffers     = 3
	// commentaryHeight holds two lines and the buttons, so that the graph below stays put from move to move.
	commentaryHeight = 100
)

// Commentary is what the card says of the move on show, or of the whole game.
type Commentary struct {
	Title, Aside, Body string
	color              fyne.ThemeColorName
	offers             []offer
}

type offer struct {
	label string
	do    func()
}

func (t *Tab) offer(a *action.Action) offer { return offer{a.Label, func() { t.Set.Do(a) }} }

func (t *Tab) commentary(summary review.Summary) Commentary {
	now := t.Place()
	v := t.ofMove(now)
	if now.Previous() == nil || (now == t.Game().End() && t.Game().Finished() && !t.onMistake()) {
		v = t.ofGame(summary)
	}
	if comment := text.Plain(now.Played().Comment, longestComment); comment != "" {
		v.Body = strings.TrimSpace(v.Body + "\n" + text.T("“%s”", comment))
	}
	return v
}

func numbered(n *core.Node) string {
	return fmt.Sprintf("%d. %v", len(n.Line().Moves), n.Played().Move())
}

func (t *Tab) ofMove(now *core.Node) Commentary {
	named, _ := opening.Latest(now.Line())
	v := Commentary{Title: numbered(now), Aside: named.Name, color: theme.ColorNameForeground}
	if !now.OnMainLine() {
		v.Aside = text.T("Variation")
	}
	m, reviewed := review.Of(t.Game(), now)
	if !reviewed {
		return v
	}
	v.Title = text.Graded(v.Title, m.Grade())
	if m.Grade() < review.Inaccuracy {
		v.Body = text.Forecast(m.Before.Turn, m.Played.Value, m.Exact)
		if !now.OnMainLine() {
			v.offers = []offer{t.offer(t.Actions.Delete)}
		}
		return v
	}
	v.Aside, v.Body, v.color = text.Loss(m.Loss()), text.Explanation(m.Explain()), look.Warning(m.Grade() == review.Blunder)
	v.offers = []offer{t.offer(t.Actions.TryAgain), t.offer(t.Actions.ShowWhy)}
	return v
}

func (t *Tab) ofGame(summary review.Summary) Commentary {
	v := Commentary{Title: text.T("Turning points"), color: theme.ColorNameForeground}
	switch {
	case len(summary.Moves) == 0:
		v.Title, v.Body = text.T("Nothing to review yet"), text.T("Play a game, open or paste one, or try moves on this board.")
	case t.Reviewing():
		v.Title, v.Body = text.T("Reviewing the game"), text.T("You can step through it meanwhile.")
	case summary.Reviewed < len(summary.Moves):
		v.Title, v.offers = text.T("The review is not finished"), []offer{t.offer(t.Actions.Finish)}
	case len(summary.TurningPoints) == 0:
		v.Title, v.Body = text.T("No mistakes"), text.T("Neither side gave anything away.")
	default:
		count := func(c core.Color) int {
			return summary.Players[c].Grades[review.Mistake] + summary.Players[c].Grades[review.Blunder]
		}
		v.Body = text.T("Mistakes: Black %d, White %d. These moves mattered most:", count(core.Black), count(core.White))
		for _, n := range summary.TurningPoints {
			m, _ := review.Of(t.Game(), n)
			v.offers = append(v.offers, offer{numbered(n) + " " + m.Grade().Mark(), func() { t.GoTo(n) }})
		}
	}
	return v
}

// CommentaryCard shows a Commentary.
type CommentaryCard struct {
	*look.Card
	Shown        Commentary
	title, aside *look.Label
	words        *widget.Label
	buttons      [mostOffers]*look.Button
}

func newCommentaryCard() *CommentaryCard {
	c := &CommentaryCard{
		title: look.NewLabel("", look.Heading.Whole()), aside: look.NewLabel("", look.Caption.Aligned(fyne.TextAlignTrailing)),
		words: look.NewWrapped(""),
	}
	row := look.Row(6, 30)
	for i := range c.buttons {
		c.buttons[i] = look.NewButton("", func() { c.Shown.offers[i].do() })
		row.Add(look.Short(c.buttons[i]))
	}
	c.Card = look.NewCard(look.Row(0, commentaryHeight, container.NewBorder(look.Beside(1, c.title, c.aside), row, nil, nil, look.Flush(c.words))), 10)
	return c
}

func (c *CommentaryCard) set(v Commentary) {
	c.Shown = v
	c.title.SetColor(v.color)
	c.title.SetText(v.Title)
	c.aside.SetText(v.Aside)
	if c.words.Text != v.Body {
		c.words.SetText(v.Body)
	}
	for i, button := range c.buttons {
		if look.SetVisible(button, i < len(v.offers)); button.Visible() {
			button.SetText(v.offers[i].label)
		}
	}
}
