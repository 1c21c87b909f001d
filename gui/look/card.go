package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Card is a rounded surface behind some content.
type Card struct {
	widget.BaseWidget
	surface       *canvas.Rectangle
	content       fyne.CanvasObject
	fill, outline fyne.ThemeColorName
}

// NewCard pads the content and puts it on a card.
func NewCard(content fyne.CanvasObject, padding float32) *Card {
	c := &Card{surface: &canvas.Rectangle{CornerRadius: Radius}, content: Pad(content, padding, padding), fill: ColorCard}
	c.ExtendBaseWidget(c)
	return c
}

// SetStyle changes the card's colours. The outline may be empty.
func (c *Card) SetStyle(fill, outline fyne.ThemeColorName) {
	if fill != c.fill || outline != c.outline {
		c.fill, c.outline = fill, outline
		c.paint()
	}
}

func (c *Card) paint() {
	c.surface.FillColor, c.surface.StrokeColor, c.surface.StrokeWidth = theme.Color(c.fill), color.Transparent, 0
	if c.outline != "" {
		c.surface.StrokeColor, c.surface.StrokeWidth = theme.Color(c.outline), 2
	}
	c.surface.Refresh()
}

// CreateRenderer is for Fyne.
func (c *Card) CreateRenderer() fyne.WidgetRenderer {
	return NewRenderer(Renderer{
		Parts:   []fyne.CanvasObject{c.surface, c.content},
		Least:   c.content.MinSize,
		Arrange: func(size fyne.Size) { c.surface.Resize(size); c.content.Resize(size) },
		Paint:   func() { c.paint(); c.content.Refresh() },
	})
}
