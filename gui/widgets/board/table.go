package board

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"othello/gui/widgets/look"
)

// frameShare is the frame's width as a share of a tile.
const frameShare = 0.34

// geometry places the grid. Whole units keep the lines crisp.
type geometry struct{ side, margin, tile float32 }

func fit(size fyne.Size) geometry {
	floor := func(x float32) float32 { return float32(math.Floor(float64(x))) }
	side := min(size.Width, size.Height)
	tile := floor(side / (8 + 2*frameShare))
	return geometry{side, floor((side - 8*tile) / 2), tile}
}

// edge is where a column or a row begins.
func (g geometry) edge(index int) float32 { return g.margin + float32(index)*g.tile }

// table is what lies under the discs: frame, felt, grid, star points and coordinates.
type table struct {
	colors        palette
	turned        bool
	frame         look.Surface
	felt          *canvas.Raster
	lines         [14]*canvas.Rectangle
	stars         [4]*canvas.Circle
	columns, rows [8]*canvas.Text
}

func newTable() *table {
	t := &table{}
	// The felt is so smooth that stretching it loses nothing.
	t.felt = canvas.NewRaster(func(int, int) image.Image { return shade(48, t.colors.felt) })
	t.felt.ScaleMode = canvas.ImageScaleFastest
	for i := range t.lines {
		t.lines[i] = &canvas.Rectangle{}
	}
	for i := range t.stars {
		t.stars[i] = &canvas.Circle{}
	}
	for i := range rune(8) {
		t.columns[i] = &canvas.Text{Text: string('a' + i), Alignment: fyne.TextAlignCenter}
		t.rows[i] = &canvas.Text{Text: string('1' + i), Alignment: fyne.TextAlignCenter}
	}
	return t
}

// seen is the place of a column or a row, counted from the viewer's top left.
func (t *table) seen(index int) int {
	if t.turned {
		return 7 - index
	}
	return index
}

func (t *table) paint(colors palette) {
	t.colors = colors
	t.frame.Fill(look.RGB(colors.frame))
	for _, line := range t.lines {
		line.FillColor = look.RGB(colors.grid)
	}
	for _, star := range t.stars {
		star.FillColor = look.RGB(colors.grid)
	}
	for i := range 8 {
		t.columns[i].Color, t.rows[i].Color = look.RGB(colors.coordinate), look.RGB(colors.coordinate)
	}
	for _, part := range t.parts() {
		canvas.Refresh(part)
	}
}

func (t *table) parts() []fyne.CanvasObject {
	parts := append(t.frame.Parts(), t.felt)
	for _, line := range t.lines {
		parts = append(parts, line)
	}
	for _, star := range t.stars {
		parts = append(parts, star)
	}
	for i := range 8 {
		parts = append(parts, t.columns[i], t.rows[i])
	}
	return parts
}

func (t *table) arrange(g geometry) {
	grid := 8 * g.tile
	t.frame.Arrange(fyne.NewSquareSize(g.side), g.margin*0.45, g.margin+2)
	look.Place(t.felt, g.margin, g.margin, grid, grid)
	thickness := max(1, float32(int(g.tile/60)))
	if t.colors.stark {
		thickness++
	}
	back := float32(int(thickness / 2))
	for i := range 7 {
		look.Place(t.lines[i], g.edge(i+1)-back, g.margin, thickness, grid)
		look.Place(t.lines[7+i], g.margin, g.edge(i+1)-back, grid, thickness)
	}
	star := 2*float32(int(g.tile*0.055)) + thickness
	for i, dot := range t.stars {
		inset := back + (star-thickness)/2
		look.Place(dot, g.edge(2+4*(i%2))-inset, g.edge(2+4*(i/2))-inset, star, star)
	}
	for i := range 8 {
		size := max(11, float32(int(g.margin*0.52)))
		t.columns[i].TextSize, t.rows[i].TextSize = size, size
		look.Place(t.columns[i], g.edge(t.seen(i)), min(0, g.margin-size-8), g.tile, g.margin)
		look.Place(t.rows[i], 0, g.edge(t.seen(i)), g.margin, g.tile)
	}
}
