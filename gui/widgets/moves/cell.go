package moves

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"othello/core"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

// cell is one move of the list: its number, its square, its Detail,
// and a button when other moves were tried in its place.
type cell struct {
	widget.BaseWidget
	list                      *List
	node                      *core.Node
	current, hovered          bool
	highlight                 *canvas.Rectangle
	number, move, mark, aside *look.Label
	branches                  *look.Button
	flipped                   *canvas.Ellipse
}

func newCell(list *List) *cell {
	right := look.Caption.Aligned(fyne.TextAlignTrailing)
	c := &cell{
		list: list, flipped: &canvas.Ellipse{}, highlight: &canvas.Rectangle{CornerRadius: 6},
		number: look.NewLabel("", right), move: look.NewLabel("", look.Body), mark: look.NewLabel("", look.Heading), aside: look.NewLabel("", right),
	}
	c.branches = look.IconButton(look.BranchesIcon, text.T("Variations"), c.offerVariations)
	c.branches.Hidden = true
	c.ExtendBaseWidget(c)
	return c
}

func (c *cell) show(n *core.Node, number int, current bool) {
	c.node = n
	var detail Detail
	if n.IsPass() {
		c.number.SetText("")
		c.move.SetText(text.T("pass"))
	} else {
		c.number.SetText(fmt.Sprintf("%d.", number))
		c.move.SetText(n.Move().String())
		detail = c.list.describe(n)
	}
	c.mark.SetColor(look.Warning(detail.Grave))
	c.mark.SetText(detail.Mark)
	c.aside.SetText(detail.Aside)
	if c.flipped.Visible() != detail.Flipped {
		c.flipped.Hidden = !detail.Flipped
		c.arrange(c.Size())
	}
	look.SetVisible(c.branches, len(c.choices()) > 1 && !c.list.Annotated)
	if current != c.current {
		c.current = current
		c.paint()
	}
}

func (c *cell) paint() {
	c.highlight.Hidden, c.highlight.FillColor = !c.current && !c.hovered, theme.Color(theme.ColorNameHover)
	if c.current {
		c.highlight.FillColor = theme.Color(look.ColorCurrent)
	}
	c.flipped.FillColor = theme.Color(theme.ColorNameDisabled)
	c.highlight.Refresh()
	canvas.Refresh(c)
}

// choices are the moves tried in this one's place and, at the end of a game, those tried after it.
func (c *cell) choices() []*core.Node {
	if c.node.Next() == nil && c.node.Settled() == c.node {
		return slices.Concat(c.node.Parent().Children(), c.node.Variations())
	}
	return c.node.Parent().Children()
}

func (c *cell) offerVariations() {
	menu := fyne.NewMenu("")
	for _, other := range c.choices() {
		length := len(other.Last().Line().Moves) - len(other.Line().Moves) + 1
		label := text.N(length, "%v, %d move", "%v, %d moves", other.Move(), length)
		if other.Parent() == c.node {
			label = text.T("Then %s", label)
		} else if other.IsPass() {
			continue
		}
		menu.Items = append(menu.Items, &fyne.MenuItem{Label: label, Checked: other == c.node, Action: func() { c.list.goTo(other) }})
	}
	look.DropMenu(menu, c)
}

func (c *cell) CreateRenderer() fyne.WidgetRenderer {
	return look.NewRenderer(look.Renderer{
		Parts:   []fyne.CanvasObject{c.highlight, c.number, c.move, c.mark, c.aside, c.flipped, c.branches},
		Least:   look.Fixed(0, rowHeight),
		Arrange: c.arrange,
		Paint:   c.paint,
	})
}

func (c *cell) arrange(size fyne.Size) {
	right := size.Width - 8
	if c.flipped.Visible() {
		look.Place(c.flipped, right-6, size.Height/2-6, 6, 12)
		right -= 10
	}
	look.Place(c.highlight, 0, 1, size.Width, size.Height-2)
	look.Place(c.number, 0, 0, 30, size.Height)
	look.Place(c.move, 38, 0, 60, size.Height)
	look.Place(c.mark, 60, 0, 22, size.Height)
	look.Place(c.branches, 78, 2, 26, size.Height-4)
	look.Place(c.aside, right-56, 0, 56, size.Height)
}

func (c *cell) Tapped(*fyne.PointEvent) { c.list.goTo(c.node) }

func (c *cell) MouseIn(*desktop.MouseEvent) {
	c.hovered = true
	c.paint()
}

func (*cell) MouseMoved(*desktop.MouseEvent) {}

func (c *cell) MouseOut() {
	c.hovered = false
	c.paint()
}
