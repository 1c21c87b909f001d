package playtab

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"othello/core"
	"othello/gui/look"
	"othello/gui/text"
)

// moveCell is one move of the list: its number, its square, the discs it flipped,
// and a button when other moves were tried in its place.
type moveCell struct {
	widget.BaseWidget
	list                *moveList
	node                *core.Node
	current, hovered    bool
	highlight           *canvas.Rectangle
	number, move, flips *look.Label
	branches            *widget.Button
}

func newMoveCell(list *moveList) *moveCell {
	right := look.Caption.Aligned(fyne.TextAlignTrailing)
	c := &moveCell{
		list: list, highlight: &canvas.Rectangle{CornerRadius: 6},
		number: look.NewLabel("", right), move: look.NewLabel("", look.Body), flips: look.NewLabel("", right),
	}
	c.branches = look.IconButton(look.BranchesIcon, c.offerVariations)
	c.branches.Hidden = true
	c.ExtendBaseWidget(c)
	return c
}

func (c *moveCell) show(n *core.Node, number int, current bool) {
	c.node = n
	if n.IsPass() {
		c.number.SetText("")
		c.move.SetText(text.T("pass"))
		c.flips.SetText("")
	} else {
		c.number.SetText(fmt.Sprintf("%d.", number))
		c.move.SetText(n.Move().String())
		c.flips.SetText(fmt.Sprintf("+%d", n.Flips().Count()))
	}
	look.SetVisible(c.branches, len(n.Parent().Children()) > 1)
	if current != c.current {
		c.current = current
		c.paint()
	}
}

func (c *moveCell) paint() {
	c.highlight.Hidden, c.highlight.FillColor = !c.current && !c.hovered, theme.Color(theme.ColorNameHover)
	if c.current {
		c.highlight.FillColor = theme.Color(theme.ColorNameSelection)
	}
	c.highlight.Refresh()
	canvas.Refresh(c)
}

func (c *moveCell) offerVariations() {
	menu := fyne.NewMenu("")
	for _, other := range c.node.Parent().Children() {
		length := len(other.Last().Line().Moves) - len(other.Line().Moves) + 1
		label := text.N(length, "%v, %d move", "%v, %d moves", other.Move(), length)
		menu.Items = append(menu.Items, &fyne.MenuItem{Label: label, Checked: other == c.node, Action: func() { c.list.follow(other) }})
	}
	widget.ShowPopUpMenuAtRelativePosition(menu, fyne.CurrentApp().Driver().CanvasForObject(c), fyne.NewPos(0, rowHeight), c)
}

func (c *moveCell) CreateRenderer() fyne.WidgetRenderer {
	return look.NewRenderer(look.Renderer{
		Parts: []fyne.CanvasObject{c.highlight, c.number, c.move, c.flips, c.branches},
		Least: look.Fixed(0, rowHeight),
		Arrange: func(size fyne.Size) {
			look.Place(c.highlight, 0, 1, size.Width, size.Height-2)
			look.Place(c.number, 0, 0, 30, size.Height)
			look.Place(c.move, 40, 0, 60, size.Height)
			look.Place(c.branches, 66, 2, 28, size.Height-4)
			look.Place(c.flips, size.Width-42, 0, 32, size.Height)
		},
		Paint: c.paint,
	})
}

func (c *moveCell) Tapped(*fyne.PointEvent) { c.list.goTo(c.node) }

func (c *moveCell) MouseIn(*desktop.MouseEvent) {
	c.hovered = true
	c.paint()
}

func (*moveCell) MouseMoved(*desktop.MouseEvent) {}

func (c *moveCell) MouseOut() {
	c.hovered = false
	c.paint()
}
