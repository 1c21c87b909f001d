package board

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"othello/gui/look"
)

const (
	frameColor      = 0x14261d
	gridColor       = 0x1a5c3f
	coordinateColor = 0x9db8a9
	feltCentre      = 0x33996b
	feltCorner      = 0x277f57
	// frameShare is the frame's width as a share of a tile.
	frameShare = 0.34
)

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
	frame         look.Surface
	felt          *canvas.Raster
	lines         [14]*canvas.Rectangle
	stars         [4]*canvas.Circle
	columns, rows [8]*canvas.Text
}

func feltShader(x, y float64) paint {
	return rgb(feltCentre).mix(rgb(feltCorner), smooth(length(x, y)/0.75))
}

func newTable() *table {
	felt := shade(48, feltShader) // so smooth that stretching it loses nothing
	t := &table{
		felt: canvas.NewRaster(func(int, int) image.Image { return felt }),
	}
	t.frame.Fill(look.RGB(frameColor))
	t.felt.ScaleMode = canvas.ImageScaleFastest
	for i := range t.lines {
		t.lines[i] = canvas.NewRectangle(look.RGB(gridColor))
	}
	for i := range t.stars {
		t.stars[i] = canvas.NewCircle(look.RGB(gridColor))
	}
	coordinate := func(name rune) *canvas.Text {
		return &canvas.Text{Text: string(name), Color: look.RGB(coordinateColor), Alignment: fyne.TextAlignCenter}
	}
	for i := range rune(8) {
		t.columns[i], t.rows[i] = coordinate('a'+i), coordinate('1'+i)
	}
	return t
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
		look.Place(t.columns[i], g.edge(i), 0, g.tile, g.margin)
		look.Place(t.rows[i], 0, g.edge(i), g.margin, g.tile)
	}
}
