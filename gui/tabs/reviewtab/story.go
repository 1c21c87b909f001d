package reviewtab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"othello/ai/coach/review"
	"othello/core"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

// Moment is a move that belongs in the story of a game.
type Moment struct {
	Move *core.Node
	// Words say what happened. The row says whose move it was.
	Words, Aside string
	// Note is a sentence for the card, while the move is on show.
	Note string
}

// Moments is the game's story: the moves that mattered most, and any that Config.OpeningMoment adds.
func (t *Tab) Moments() (moments []Moment) {
	game := t.Game()
	if t.OpeningMoment != nil {
		if moment, found := t.OpeningMoment(game); found {
			moments = append(moments, moment)
		}
	}
	for _, n := range review.Story(game) {
		m, _ := review.Of(game, n)
		_, words := text.Turn("", m)
		if kind := m.Kind(); m.Turn() == review.Slipped && kind.Known() {
			words = text.Concept(kind)
		}
		if len(moments) > 0 && moments[0].Move == n {
			moments[0].Aside = text.Discs(m.Loss())
		} else {
			moments = append(moments, Moment{Move: n, Words: words, Aside: text.Discs(m.Loss())})
		}
	}
	slices.SortStableFunc(moments, func(a, b Moment) int { return a.Move.Number() - b.Move.Number() })
	return moments
}

// nextMoment goes round the story. It is nil if there is no other.
func (t *Tab) nextMoment() *core.Node {
	moments := t.Moments()
	at := slices.IndexFunc(moments, func(m Moment) bool { return m.Move == t.Place().Played() && !t.onWholeGame() })
	if len(moments) == 0 || len(moments) == 1 && at == 0 {
		return nil
	}
	return moments[(at+1)%len(moments)].Move
}

// story is the list of key moments.
type story struct {
	*container.Scroll
	list *fyne.Container
	none *look.Label
	rows []*momentRow
	goTo func(*core.Node)
}

type momentRow struct {
	*fyne.Container
	move               *core.Node
	current            *canvas.Rectangle
	name, words, aside *look.Label
}

func newStory(goTo func(*core.Node)) *story {
	s := &story{none: look.NewLabel("", look.Caption), goTo: goTo}
	s.list = look.Stack(0, look.Pad(s.none, 8, 4))
	s.Scroll = container.NewVScroll(s.list)
	return s
}

func (s *story) addRow() {
	row := &momentRow{
		current: &canvas.Rectangle{CornerRadius: 6},
		name:    look.NewLabel("", look.Caption), words: look.NewLabel("", look.Body), aside: look.NewLabel("", look.Caption.Whole()),
	}
	button := look.Short(look.NewButton("", func() { s.goTo(row.move) }))
	button.Importance = widget.LowImportance
	row.Container = container.NewStack(row.current, button, look.Pad(look.Beside(1, look.Wide(42, row.name), row.words, row.aside), 8, 4))
	s.rows = append(s.rows, row)
	s.list.Add(row.Container)
}

func (t *Tab) showStory(summary review.Summary) {
	s, moments := t.story, t.Moments()
	for len(s.rows) < len(moments) {
		s.addRow()
	}
	none := ""
	switch {
	case onlyDealt(t.Game(), summary):
		none = text.T("The opening moves were dealt.")
	case len(review.Story(t.Game())) == 0 && t.finished() && anyChoice(summary):
		none = text.T("Neither side made a mistake.")
	}
	s.none.SetText(none)
	look.SetVisible(s.list.Objects[0], none != "")
	for i, row := range s.rows {
		if look.SetVisible(row.Container, i < len(moments)); i >= len(moments) {
			continue
		}
		m, who := moments[i], text.Color(moments[i].Move.Mover())
		if t.isUsers(m.Move) {
			who = text.T("You")
		}
		arrived := m.Move == t.Place().Played() && !t.onWholeGame() && !row.current.Visible()
		row.move, row.current.FillColor = m.Move, theme.Color(look.ColorCurrent)
		row.name.SetText(numbered(m.Move))
		row.words.SetText(look.Dotted(who, m.Words))
		row.aside.SetText(m.Aside)
		if look.SetVisible(row.current, m.Move == t.Place().Played() && !t.onWholeGame()); arrived {
			top := row.Position().Y
			s.ScrollToOffset(fyne.NewPos(0, min(max(s.Offset.Y, top+row.Size().Height-s.Size().Height), top)))
		}
	}
	s.list.Resize(fyne.NewSize(s.Size().Width, max(s.list.MinSize().Height, s.Size().Height)))
	look.Arrange(s.list)
}
