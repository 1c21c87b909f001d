package board

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"othello/core"
	"othello/gui/text"
)

// Tile is one clickable square of a Board.
type Tile struct {
	widget.BaseWidget
	board   *Board
	square  core.Square
	face    face
	picture *canvas.Raster
	// flip is the animation that is turning this tile's disc, if one is.
	flip    *fyne.Animation
	turning uint8
}

func newTile(board *Board, square core.Square) *Tile {
	t := &Tile{board: board, square: square}
	t.picture = canvas.NewRaster(func(width, _ int) image.Image { return board.sprites.get(t.face, width) })
	t.picture.ScaleMode = canvas.ImageScalePixels
	t.picture.Hidden = true
	t.ExtendBaseWidget(t)
	return t
}

func (t *Tile) show(f face) {
	if f.turning = t.turning; f.turning > 0 {
		f.mark = noMark
	}
	if f != t.face {
		t.face = f
		t.picture.Hidden = f == face{}
		canvas.Refresh(t.picture)
		canvas.Refresh(t) // a picture that was hidden is not yet known to any canvas
	}
}

// CreateRenderer is for Fyne.
func (t *Tile) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(t.picture) }

// Tapped is for Fyne.
func (t *Tile) Tapped(*fyne.PointEvent) {
	if t.board.OnTap != nil {
		t.board.OnTap(t.square)
	}
}

// MouseIn is for Fyne.
func (t *Tile) MouseIn(*desktop.MouseEvent) { t.board.point(t.square) }

// MouseMoved is for Fyne.
func (*Tile) MouseMoved(*desktop.MouseEvent) {}

// MouseOut is for Fyne.
func (t *Tile) MouseOut() { t.board.point(core.Pass) }

// Cursor is for Fyne.
func (t *Tile) Cursor() desktop.Cursor {
	if t.board.view.Playable.Has(t.square) {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

// AccessibilityLabel is for screen readers.
func (t *Tile) AccessibilityLabel() string {
	if t.face.body == solidDisc {
		return t.square.String() + " " + text.Color(t.face.color)
	}
	return t.square.String()
}

// AccessibilityRole is for screen readers.
func (*Tile) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
