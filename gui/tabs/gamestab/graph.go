package gamestab

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"othello/ai/coach/games"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

const (
	graphHeight, dateHeight = 110, 20
	scaleWidth, dotSide     = 26, 5
)

// graph has a dot for each game or run of games, from the oldest, and a line through them. Its scale starts at 0.
type graph struct {
	widget.BaseWidget
	dots   []games.Dot
	picked func(games.Dot)
	// top is the discs at the top of the scale.
	top float64

	marks                   *fyne.Container
	rules                   [2]canvas.Rectangle
	most, none, first, last *look.Label
}

func newGraph(picked func(games.Dot)) *graph {
	g := &graph{
		picked: picked, marks: container.NewWithoutLayout(), most: look.NewLabel("", look.Caption), none: look.NewLabel("0", look.Caption),
		first: look.NewLabel("", look.Caption), last: look.NewLabel("", look.Caption.Aligned(fyne.TextAlignTrailing)),
	}
	g.ExtendBaseWidget(g)
	return g
}

func (g *graph) set(dots []games.Dot) {
	g.dots, g.top = dots, 10
	for _, dot := range dots {
		g.top = max(g.top, 10*math.Ceil(dot.Discs/10))
	}
	latest := dots[len(dots)-1].Games
	g.most.SetText(text.Count(int(g.top)))
	g.first.SetText(text.Date(dots[0].Games[0].Day))
	g.last.SetText(text.Date(latest[len(latest)-1].Day))
	g.Refresh()
}

func (g *graph) at(dot int, discs float64) fyne.Position {
	const headroom = 10
	width, height := g.Size().Width-scaleWidth-dotSide, g.Size().Height-dateHeight-headroom-4
	return fyne.NewPos(scaleWidth+width*float32(dot)/float32(max(len(g.dots)-1, 1)), headroom+height*float32(1-discs/g.top))
}

func (g *graph) draw() {
	size := g.Size()
	if len(g.dots) == 0 || size.IsZero() {
		return
	}
	for i, label := range []*look.Label{g.none, g.most} {
		y := g.at(0, float64(i)*g.top).Y
		g.rules[i].FillColor = theme.Color(theme.ColorNameSeparator)
		look.Place(&g.rules[i], scaleWidth, y, size.Width-scaleWidth, 1)
		look.Place(label, 0, y-dateHeight/2, scaleWidth, dateHeight)
		label.Refresh()
	}
	half := (size.Width - scaleWidth) / 2
	look.Place(g.first, scaleWidth, size.Height-dateHeight, half, dateHeight)
	look.Place(g.last, scaleWidth+half, size.Height-dateHeight, half, dateHeight)
	var dots, line []fyne.CanvasObject
	for i, dot := range g.dots {
		mark, at := canvas.NewCircle(theme.Color(theme.ColorNameDisabled)), g.at(i, dot.Discs)
		look.Place(mark, at.X-dotSide/2.0, at.Y-dotSide/2.0, dotSide, dotSide)
		if dots = append(dots, mark); i > 0 {
			line = append(line, &canvas.Line{
				Position1: g.at(i-1, g.dots[i-1].Smoothed), Position2: g.at(i, dot.Smoothed), StrokeColor: theme.Color(theme.ColorNamePrimary), StrokeWidth: 2.5,
			})
		}
	}
	g.marks.Objects = slices.Concat(dots, line)
	g.marks.Resize(size)
	canvas.Refresh(g)
}

func (g *graph) CreateRenderer() fyne.WidgetRenderer {
	return look.NewRenderer(look.Renderer{
		Parts: []fyne.CanvasObject{&g.rules[0], &g.rules[1], g.marks, g.most, g.none, g.first, g.last},
		Least: look.Fixed(200, graphHeight), Arrange: func(fyne.Size) { g.draw() }, Paint: g.draw,
	})
}

// Tapped picks the nearest dot.
func (g *graph) Tapped(event *fyne.PointEvent) {
	nearest, least := 0, math.Inf(1)
	for i, dot := range g.dots {
		off := g.at(i, dot.Discs).Subtract(event.Position)
		if distance := math.Hypot(float64(off.X), float64(off.Y)); distance < least {
			nearest, least = i, distance
		}
	}
	g.picked(g.dots[nearest])
}

func (*graph) Cursor() desktop.Cursor { return desktop.PointerCursor }
