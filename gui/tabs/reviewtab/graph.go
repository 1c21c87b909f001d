package reviewtab

import (
	"image"
	"image/color"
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

// graph shows Black's prospects after each move, rising from the bottom. A click or a drag goes to a move.
type graph struct {
	widget.BaseWidget
	goTo func(*core.Node)
	// nodes has the start and then each move, and points what is drawn for each.
	nodes   []*core.Node
	points  []point
	current int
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
	line, root := review.Summarize(game, now.Last()), game.Root()
	g.nodes = append([]*core.Node{root}, line.Moves...)
	points := []point{{known: true, share: 0.5}}
	for i, n := range line.Moves {
		m, reviewed := review.Of(game, n)
		if !reviewed {
			points = append(points, point{})
			continue
		}
		points = append(points, point{true, slices.Contains(line.TurningPoints, n), board.BlackShare(m.BlackLead()), m.Grade()})
		if i == 0 {
			points[0].share = points[1].share
		}
	}
	if !slices.Equal(points, g.points) {
		g.points = points
		g.picture.Refresh()
	}
	g.current = slices.Index(g.nodes, now.Played())
	g.placeCursor()
}

func (g *graph) span() float64 { return float64(max(len(g.points)-1, shortestSpan)) }

func (g *graph) placeCursor() {
	size := g.Size()
	x := float32(float64(g.current)/g.span()) * size.Width
	look.Place(g.cursor, min(max(x-1, 0), size.Width-2), 0, 2, size.Height)
	look.SetVisible(g.cursor, x > look.Radius/2 && x < size.Width-look.Radius/2)
}

func (g *graph) draw(width, height int) image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	scale := float64(width) / float64(max(g.Size().Width, 1))
	for x := range width {
		at := (float64(x) + 0.5) / float64(width) * g.span()
		i := int(at)
		known := i+1 < len(g.points) && g.points[i].known && g.points[i+1].known
		edge, softness := 0.0, 1.0
		if known {
			rise := g.points[i+1].share - g.points[i].share
			edge = (1 - g.points[i].share - rise*(at-float64(i))) * float64(height)
			softness = math.Hypot(1, rise*float64(height)*g.span()/float64(width))
		}
		for y := range height {
			ink := unknownArea
			if ink.A = 60; known {
				ink = mix(board.WhiteArea, board.BlackArea, (float64(y)+0.5-edge)/softness+0.5)
			}
			if math.Abs(float64(y-height/2)) < scale/2+0.1 && int(float64(x)/(3*scale))%2 == 0 {
				ink = unknownArea
			}
			ink.A = uint8(float64(ink.A) * rounded(x, y, width, height, look.Radius*scale))
			picture.SetNRGBA(x, y, ink)
		}
	}
	for i, p := range g.points {
		if p.turning || p.grade >= review.Mistake {
			drawDot(picture, float64(i)/g.span()*float64(width), (1-p.share)*float64(height), p, scale)
		}
	}
	return picture
}

// drawDot marks a mistake. That of a turning point is larger.
func drawDot(picture *image.NRGBA, x, y float64, p point, scale float64) {
	radius, ink := 2.6*scale, cursorColor
	if p.turning {
		radius = 4.8 * scale
	}
	if p.grade == review.Blunder {
		ink = blunderColor
	}
	y = min(max(y, radius), float64(picture.Rect.Dy())-radius)
	for row := int(y - radius - 1); row <= int(y+radius+1); row++ {
		for column := int(x - radius - 1); column <= int(x+radius+1); column++ {
			cover := radius + 0.5 - math.Hypot(float64(column)+0.5-x, float64(row)+0.5-y)
			picture.SetNRGBA(column, row, mix(picture.NRGBAAt(column, row), ink, cover))
		}
	}
}

func mix(from, to color.NRGBA, share float64) color.NRGBA {
	share = min(max(share, 0), 1)
	part := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share) }
	return color.NRGBA{R: part(from.R, to.R), G: part(from.G, to.G), B: part(from.B, to.B), A: part(from.A, to.A)}
}

// rounded is how much of a pixel lies inside a rectangle with rounded corners.
func rounded(x, y, width, height int, radius float64) float64 {
	dx, dy := radius-float64(min(x, width-1-x))-0.5, radius-float64(min(y, height-1-y))-0.5
	if dx <= 0 || dy <= 0 {
		return 1
	}
	return min(max(radius+0.5-math.Hypot(dx, dy), 0), 1)
}

func (g *graph) CreateRenderer() fyne.WidgetRenderer {
	return look.NewRenderer(look.Renderer{
		Parts: []fyne.CanvasObject{g.picture, g.cursor},
		Least: func() fyne.Size {
			height := float32(60)
			if c := fyne.CurrentApp().Driver().CanvasForObject(g); c != nil {
				height = min(max(height, (c.Size().Height-390)*0.3), 140)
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
