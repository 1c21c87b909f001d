package board

import (
	"image"
	"image/draw"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"othello/core"
	"othello/gui/widgets/look"
)

// NewDisc is a picture of one disc.
func NewDisc(c core.Color) *canvas.Raster {
	var cache sprites
	return canvas.NewRaster(func(width, _ int) image.Image { return cache.get(face{body: solidDisc, color: c}, width) })
}

// Diagram is a small picture of a board, with no frame.
type Diagram struct {
	widget.BaseWidget
	picture *canvas.Raster
	view    View
}

// NewDiagram makes a picture of the top left of a board, span squares each way.
func NewDiagram(view View, span int, side float32) *Diagram {
	d := &Diagram{view: view}
	cache := sprites{colors: green}
	var felt *image.RGBA
	d.picture = canvas.NewRaster(func(width, _ int) image.Image {
		tile := max(1, width/span)
		if felt == nil || felt.Rect.Dx() != tile*span {
			felt = gridded(tile, span)
		}
		picture := image.NewRGBA(felt.Rect)
		copy(picture.Pix, felt.Pix)
		for i := range span * span {
			f := d.view.face(core.SquareAt(i%span, i/span), core.Pass, 0)
			sprite := cache.get(f, tile)
			draw.Draw(picture, sprite.Rect.Add(image.Pt(i%span*tile, i/span*tile)), sprite, image.Point{}, draw.Over)
		}
		return picture
	})
	d.picture.SetMinSize(fyne.NewSquareSize(side))
	d.ExtendBaseWidget(d)
	return d
}

// CreateRenderer is for Fyne.
func (d *Diagram) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(d.picture) }

// SetView shows another view.
func (d *Diagram) SetView(view View) {
	d.view = view
	d.Refresh()
}

// gridded is bare felt with its lines, which are faint on tiny tiles.
func gridded(tile, span int) *image.RGBA {
	felt := shade(tile*span, green.felt)
	ink := look.RGB(green.grid)
	ink.A = uint8(min(255, tile*12))
	for i := 1; i < span; i++ {
		for _, line := range []image.Rectangle{image.Rect(i*tile, 0, i*tile+1, tile*span), image.Rect(0, i*tile, tile*span, i*tile+1)} {
			draw.Draw(felt, line, image.NewUniform(ink), image.Point{}, draw.Over)
		}
	}
	return felt
}
