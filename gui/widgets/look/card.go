package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Card is a rounded surface behind some content.
type Card struct {
	widget.BaseWidget
	surface       Surface
	rim           *canvas.Rectangle
	content       *fyne.Container
	fill, outline fyne.ThemeColorName
}

// NewCard pads the content and puts it on a card.
func NewCard(content fyne.CanvasObject, padding float32) *Card {
	c := &Card{rim: &canvas.Rectangle{CornerRadius: Radius}, content: Pad(content, padding, padding), fill: ColorCard}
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

func (c *Card) arrange() { Arrange(c.content) }

func (c *Card) paint() {
	c.surface.Fill(theme.Color(c.fill))
	c.rim.StrokeWidth = 0
	if c.outline != "" {
		c.rim.StrokeColor, c.rim.StrokeWidth = theme.Color(c.outline), 2
	}
	c.rim.Refresh()
}

// CreateRenderer is for Fyne.
func (c *Card) CreateRenderer() fyne.WidgetRenderer {
	return NewRenderer(Renderer{
		Parts: append(c.surface.Parts(), c.rim, c.content),
		Least: c.content.MinSize,
		Arrange: func(size fyne.Size) {
			c.surface.Arrange(size, Radius, size.Width/2)
			c.rim.Resize(size)
			c.content.Resize(size)
		},
		Paint: func() { c.paint(); c.content.Refresh() },
	})
}
