package gamestab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"othello/gui/text"
	"othello/gui/widgets/look"
)

// fewRows is how many a ranking shows until the user asks for all.
const fewRows = 3

// ranking is a card that lists the commonest of something.
type ranking struct {
	card   *look.Card
	newRow func(i int) *figure
	rows   []*figure
	list   *fyne.Container
	toggle *look.Button
	all    bool
}

func newRanking(title, aside string, newRow func(i int) *figure, toggled func()) *ranking {
	r := &ranking{newRow: newRow, list: look.Stack(1)}
	r.toggle = look.Short(look.IconButton(theme.MenuDropDownIcon(), text.T("Show all"), func() {
		r.toggle.Icon, r.toggle.Name = theme.MenuDropDownIcon(), text.T("Show all")
		if r.all = !r.all; r.all {
			r.toggle.Icon, r.toggle.Name = theme.MenuDropUpIcon(), text.T("Show fewer")
		}
		r.toggle.Refresh()
		toggled()
	}))
	r.card = newFigureCard(title, look.Beside(0, look.NewLabel(aside, look.Caption.Whole()), r.toggle), r.list)
	return r
}

// show returns the rows to fill in, for a ranking of some length.
func (r *ranking) show(length int) []*figure {
	look.SetVisible(r.card, length > 0)
	if look.SetVisible(r.toggle, length > fewRows); !r.all {
		length = min(length, fewRows)
	}
	for i := len(r.rows); i < length; i++ {
		r.rows = append(r.rows, r.newRow(i))
		r.list.Objects = append(r.list.Objects, r.rows[i])
	}
	for i, row := range r.rows {
		look.SetVisible(row, i < length)
	}
	return r.rows[:length]
}

// newFigureCard has a heading with an aside, above its content.
func newFigureCard(title string, aside fyne.CanvasObject, content ...fyne.CanvasObject) *look.Card {
	heading := look.Pad(look.Row(0, figureHeight, look.Beside(0, look.NewLabel(title, look.Strong), aside)), figureInset, 0)
	return look.NewCard(look.Stack(1, append([]fyne.CanvasObject{heading}, content...)...), cardPadding-figureInset)
}
