package reviewtab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"othello/gui/widgets/look"
	"othello/gui/widgets/term"
)

// CommentaryCard shows a Commentary.
type CommentaryCard struct {
	*look.Card
	Shown         Commentary
	title         *widget.RichText
	heading       *widget.TextSegment
	words         *term.Text
	help          *look.Button
	offers, links [2]*look.Button
	cells         [len(table{})][tableColumns]*look.Label

	content, body, table, offerRow, linkRow *fyne.Container
}

func newCommentaryCard() *CommentaryCard {
	c := &CommentaryCard{words: term.NewText(), heading: &widget.TextSegment{Style: widget.RichTextStyleStrong}}
	c.title = widget.NewRichText(c.heading)
	c.title.Wrapping = fyne.TextWrapWord
	c.help = look.Short(look.NewButton("", func() { term.Note(c.Shown.help.title, c.Shown.help.words, c.help) }))
	for i := range c.offers {
		c.offers[i] = look.Short(look.NewButton("", func() { c.Shown.offers[i].do() }))
		c.links[i] = look.Short(look.NewButton("", func() { c.Shown.links[i].do() }))
		c.links[i].Importance = widget.LowImportance
	}
	c.body, c.table = look.Flush(c.words), c.newTable()
	c.offerRow, c.linkRow = look.Row(6, 28, c.offers[0], c.offers[1]), look.Beside(1, c.links[0], container.NewStack(), c.links[1])
	top := look.Beside(0, look.Middle(look.Flush(c.title)), container.NewCenter(c.help))
	c.content = look.Row(0, 0, container.NewBorder(look.Stack(4, top, c.body, c.table), look.Stack(2, c.offerRow, c.linkRow), nil, nil))
	c.Card = look.NewCard(c.content, 10)
	return c
}

func (c *CommentaryCard) newTable() *fyne.Container {
	columns := look.Beside(0)
	for column := range tableColumns {
		stack := look.Stack(4)
		for row := range c.cells {
			style := look.Body.Aligned(fyne.TextAlignCenter).Whole()
			if row == 0 {
				style = look.Caption.Whole()
			} else if column == 0 {
				style = look.Body
			}
			c.cells[row][column] = look.NewLabel("", style)
			stack.Add(c.cells[row][column])
		}
		columns.Add(stack)
	}
	return columns
}

func (c *CommentaryCard) set(v Commentary) {
	c.Shown = v
	if c.heading.Text != v.Title || c.heading.Style.ColorName != v.color {
		c.heading.Text, c.heading.Style.ColorName = v.Title, v.color
		c.title.Refresh()
	}
	c.words.Set(v.Body, v.Kind)
	look.SetVisible(c.body, v.Body != "")
	c.help.SetText(v.help.sign)
	c.help.Name = v.help.title
	look.SetVisible(c.help, v.help.sign != "")
	showOffers(c.offerRow, c.offers, v.offers)
	showOffers(c.linkRow, c.links, v.links)
	if look.SetVisible(c.table, v.table != nil); v.table != nil {
		for row, cells := range v.table {
			for column, words := range cells {
				c.cells[row][column].SetText(words)
			}
		}
	}
}

func showOffers(row *fyne.Container, buttons [2]*look.Button, offers []offer) {
	look.SetVisible(row, len(offers) > 0)
	for i, button := range buttons {
		if look.SetVisible(button, i < len(offers)); button.Visible() {
			button.Icon = offers[i].icon
			button.SetText(offers[i].label)
		}
	}
}
