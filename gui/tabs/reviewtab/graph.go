package reviewtab

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"othello/ai/coach/review"
	"othello/core"
	"othello/gui/text"
	"othello/gui/widgets/board"
	"othello/gui/widgets/look"
)

// shortestSpan keeps the first few moves of a game from being stretched over the whole width.
const shortestSpan = 20

var (
	unknownArea  = look.RGB(0x777b80)
	cursorColor  = look.RGB(0xf4b849)
	blunderColor = look.RGB(0xe8604f)
)

// scaleLead is the lead at which the graph has a guide line on either side.
const scaleLead = 20

// graph shows the user's prospects, or else Black's, after each move, rising from the bottom. A click or a drag goes to a move.
type graph struct {
	widget.BaseWidget
	goTo func(*core.Node)
	// nodes has the start and then each move, and points what is drawn for each.
	nodes   []*core.Node
	points  []point
	current int
	// low leaves the room to the move list.
	low bool
	// side rises from the bottom.
	side    core.Color
	scale   scale
	picture *canvas.Raster
	cursor  *canvas.Rectangle
}

type point struct {
	known, turning bool
	share          float64
	grade          review.Grade
}

func newGraph(goTo func(*core.Node)) *graph {
	g := &graph{goTo: goTo, cursor: canvas.NewRectangle(cursorColor)}
	g.picture = canvas.NewRaster(g.draw)
	g.picture.ScaleMode = canvas.ImageScalePixels
	g.ExtendBaseWidget(g)
	return g
}

func (g *graph) set(game *core.Game, now *core.Node) {
	line, root, story := review.Summarize(game, now.Last()), game.Root(), review.Story(game)
	side, own := game.Record.Mine.Only()
	if !own {
		side = core.Black
	}
	g.nodes = append([]*core.Node{root}, line.Moves...)
	points := []point{{known: true, share: 0.5}}
	for i, n := range line.Moves {
		m, reviewed := review.Of(game, n)
		if !reviewed {
			points = append(points, point{})
			continue
		}
		share := board.BlackShare(m.BlackLead() * float64(1-2*int(side)))
		points = append(points, point{true, slices.Contains(story, n), share, m.Grade()})
		if i == 0 {
			points[0].share = points[1].share
		}
	}
	if !slices.Equal(points, g.points) || side != g.side {
		g.points, g.side = points, side
		g.picture.Refresh()
	}
	g.current = slices.Index(g.nodes, now.Played())
	g.scale.user = own
	g.placeCursor()
}

func (g *graph) span() float64 { return float64(max(len(g.points)-1, shortestSpan)) }

// crosses reports whether the curve runs through a text.
func (g *graph) crosses(t *canvas.Text) bool {
	size, from, to := g.Size(), t.Position(), t.Position().Add(t.Size())
	for i := 1; i < len(g.points); i++ {
		a, b := g.points[i-1], g.points[i]
		step := size.Width / float32(g.span())
		top, bottom := size.Height*float32(1-max(a.share, b.share)), size.Height*float32(1-min(a.share, b.share))
		if a.known && b.known && step*float32(i) > from.X && step*float32(i-1) < to.X && bottom > from.Y && top < to.Y {
			return true
		}
	}
	return false
}

func (g *graph) placeCursor() {
	size := g.Size()
	g.scale.arrange(size, g.span(), g.crosses)
	x := float32(float64(g.current)/g.span()) * size.Width
	look.Place(g.cursor, min(max(x-1, 0), size.Width-2), 0, 2, size.Height)
	look.SetVisible(g.cursor, x > look.Radius/2 && x < size.Width-look.Radius/2)
}

func (g *graph) CreateRenderer() fyne.WidgetRenderer {
	return look.NewRenderer(look.Renderer{
		Parts: slices.Concat([]fyne.CanvasObject{g.picture, g.cursor}, g.scale.parts()),
		Least: func() fyne.Size {
			height := float32(52)
			if c := fyne.CurrentApp().Driver().CanvasForObject(g); c != nil && !g.low {
				height = min(max(height, (c.Size().Height-450)*0.38), 160)
			}
			return fyne.NewSize(0, float32(int(height)))
		},
		Arrange: func(size fyne.Size) { g.picture.Resize(size); g.placeCursor() },
	})
}

func (g *graph) Tapped(event *fyne.PointEvent) {
	i := int(math.Round(float64(event.Position.X/g.Size().Width) * g.span()))
	if i = min(max(i, 0), len(g.nodes)-1); i != g.current {
		g.goTo(g.nodes[i])
	}
}

func (g *graph) Dragged(event *fyne.DragEvent) { g.Tapped(&event.PointEvent) }

func (*graph) DragEnd() {}

func (*graph) Cursor() desktop.Cursor { return desktop.PointerCursor }

func (*graph) AccessibilityLabel() string { return text.T("Graph of the game") }

func (*graph) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
