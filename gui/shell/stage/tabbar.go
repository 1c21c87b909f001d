package stage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"othello/gui/widgets/look"
)

const barHeight, barText = 30, 14

// tabBar is the row of tab names. Each takes the room that its name needs, and a share of the rest.
type tabBar struct {
	*fyne.Container
	names []*tabName
}

func newTabBar() *tabBar { return &tabBar{Container: container.New(barLayout{})} }

func (b *tabBar) add(tab Tab, tapped func()) {
	name := &tabName{page: tab.Page, tapped: tapped}
	name.label.Text, name.label.TextSize, name.label.Alignment = tab.Name, barText, fyne.TextAlignCenter
	name.ExtendBaseWidget(name)
	b.names, b.Objects = append(b.names, name), append(b.Objects, name)
}

func (b *tabBar) show(selected Page) {
	for _, name := range b.names {
		name.selected = name.page == selected
		name.Refresh()
	}
}

type barLayout struct{}

func (barLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, barHeight) }

func (barLayout) Layout(names []fyne.CanvasObject, size fyne.Size) {
	spare, x := size.Width, float32(0)
	for _, name := range names {
		spare -= name.MinSize().Width
	}
	for _, name := range names {
		width := name.MinSize().Width + spare/float32(len(names))
		look.Place(name, x, 0, width, size.Height)
		x += width
	}
}

type tabName struct {
	widget.BaseWidget
	page              Page
	tapped            func()
	selected, hovered bool
	label             canvas.Text
	underline         canvas.Rectangle
}

func (n *tabName) CreateRenderer() fyne.WidgetRenderer {
	width := fyne.MeasureText(n.label.Text, barText, fyne.TextStyle{Bold: true}).Width
	return look.NewRenderer(look.Renderer{
		Parts: []fyne.CanvasObject{&n.label, &n.underline},
		Least: look.Fixed(width, barHeight),
		Arrange: func(size fyne.Size) {
			n.label.Resize(size.SubtractWidthHeight(0, 6))
			line := min(size.Width, width+16)
			look.Place(&n.underline, (size.Width-line)/2, size.Height-3, line, 3)
		},
		Paint: func() {
			n.label.Color, n.label.TextStyle.Bold = theme.Color(look.ColorMuted), n.selected
			if n.selected || n.hovered {
				n.label.Color = theme.Color(theme.ColorNameForeground)
			}
			n.underline.FillColor, n.underline.CornerRadius, n.underline.Hidden = theme.Color(theme.ColorNamePrimary), 1.5, !n.selected
			canvas.Refresh(n)
		},
	})
}

func (n *tabName) Tapped(*fyne.PointEvent) { n.tapped() }

func (n *tabName) MouseIn(*desktop.MouseEvent) {
	n.hovered = true
	n.Refresh()
}

func (*tabName) MouseMoved(*desktop.MouseEvent) {}

func (n *tabName) MouseOut() {
	n.hovered = false
	n.Refresh()
}

func (*tabName) Cursor() desktop.Cursor { return desktop.PointerCursor }

func (n *tabName) AccessibilityLabel() string { return n.label.Text }

func (*tabName) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
