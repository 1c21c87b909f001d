package board

import (
	"image"
	"image/color"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"othello/core"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

// Tile is one clickable square of a Board.
type Tile struct {
	widget.BaseWidget
	board   *Board
	square  core.Square
	face    face
	picture *canvas.Raster
	value   canvas.Text
	tag     tag
	// flip is the animation that is turning this tile's disc, if one is.
	flip    *fyne.Animation
	turning uint8
}

func newTile(board *Board, square core.Square) *Tile {
	t := &Tile{board: board, square: square}
	t.picture = canvas.NewRaster(func(width, _ int) image.Image { return board.sprites.get(t.face, width) })
	t.picture.ScaleMode = canvas.ImageScalePixels
	t.picture.Hidden = true
	t.value.Alignment, t.value.Hidden = fyne.TextAlignCenter, true
	t.tag.show(noVerdict, fyne.Size{})
	t.ExtendBaseWidget(t)
	return t
}

func (t *Tile) show(f face, value Value) {
	t.showValue(value, f)
	if f.turning = t.turning; f.turning > 0 {
		f.mark = noMark
	}
	if f != t.face {
		t.face = f
		t.tag.show(f.verdict, t.Size())
		t.picture.Hidden = f == face{}
		canvas.Refresh(t.picture)
		canvas.Refresh(t) // a picture that was hidden is not yet known to any canvas
	}
}

func (t *Tile) showValue(value Value, f face) {
	ink, onDisc := look.RGB(t.board.sprites.colors.value), f.body == solidDisc
	switch {
	case onDisc:
		ink = [2]color.NRGBA{look.RGB(0xffffff), look.RGB(0)}[f.color]
	case f.body == badge:
		ink = look.RGB(f.verdict.tint())
	case f.ring:
		ink = look.RGB(t.board.sprites.colors.ring)
	}
	style := fyne.TextStyle{Bold: onDisc || f.ring || f.body == badge || value.Proved}
	if value.Text != t.value.Text || (value.Text != "" && (t.value.Color != ink || t.value.TextStyle != style)) {
		t.value.Text, t.value.Color, t.value.TextStyle, t.value.Hidden = value.Text, ink, style, value.Text == ""
		t.value.TextSize = float32(int(t.Size().Width * t.textShare(f)))
		canvas.Refresh(t)
	}
}

// textShare is the height of the value, as a part of the square's.
func (t *Tile) textShare(f face) float32 {
	switch {
	case t.board.sprites.colors.flat: // print is smaller than any window
		return 0.4
	case f.ring && utf8.RuneCountInString(t.value.Text) > 3: // 100% would touch the ring
		return 0.22
	}
	return 0.27
}

// CreateRenderer is for Fyne.
func (t *Tile) CreateRenderer() fyne.WidgetRenderer {
	return look.NewRenderer(look.Renderer{
		Parts: []fyne.CanvasObject{t.picture, &t.value, &t.tag.plate, &t.tag.word}, Least: look.Fixed(0, 0),
		Arrange: func(size fyne.Size) {
			t.value.TextSize = float32(int(size.Width * t.textShare(t.face)))
			t.value.Resize(size)
			t.picture.Resize(size)
			t.tag.show(t.face.verdict, size)
		},
	})
}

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
		return strings.TrimSpace(t.square.String() + " " + text.Color(t.face.color) + " " + t.value.Text)
	}
	return strings.Join(strings.Fields(t.square.String()+" "+t.face.verdict.word()+" "+t.value.Text), " ")
}

// AccessibilityRole is for screen readers.
func (*Tile) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
