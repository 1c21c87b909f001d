package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

const barHeight = 8

// Bar is a thin track, of which one stretch is filled.
type Bar struct {
	widget.BaseWidget
	track, fill canvas.Rectangle
	// colors is nil for those of the theme.
	colors   *[2]color.Color
	from, to float64
}

// NewBar makes an empty bar in the theme's colours.
func NewBar() *Bar {
	b := &Bar{}
	b.ExtendBaseWidget(b)
	return b
}

// NewColoredBar makes an empty bar whose colours never change.
func NewColoredBar(track, fill color.Color) *Bar {
	b := NewBar()
	b.colors = &[2]color.Color{track, fill}
	return b
}

// Fill takes the ends of the stretch, from 0 to 1.
func (b *Bar) Fill(from, to float64) {
	if from != b.from || to != b.to {
		b.from, b.to = from, to
		b.arrange()
	}
}

func (b *Bar) arrange() {
	size := b.Size()
	top := float32(int((size.Height - barHeight) / 2))
	Place(&b.track, 0, top, size.Width, barHeight)
	Place(&b.fill, float32(b.from)*size.Width, top, float32(b.to-b.from)*size.Width, barHeight)
}

func (b *Bar) paint() {
	b.track.FillColor, b.fill.FillColor = theme.Color(theme.ColorNameButton), theme.Color(theme.ColorNamePrimary)
	if b.colors != nil {
		b.track.FillColor, b.fill.FillColor = b.colors[0], b.colors[1]
		b.track.StrokeColor, b.track.StrokeWidth = theme.Color(theme.ColorNameDisabled), 1
		b.fill.StrokeColor, b.fill.StrokeWidth = b.track.StrokeColor, 1
	}
	b.track.CornerRadius, b.fill.CornerRadius = 3, 3
	b.track.Refresh()
}

// CreateRenderer is for Fyne.
func (b *Bar) CreateRenderer() fyne.WidgetRenderer {
	return NewRenderer(Renderer{
		Parts: []fyne.CanvasObject{&b.track, &b.fill}, Least: Fixed(24, barHeight),
		Arrange: func(fyne.Size) { b.arrange() }, Paint: b.paint,
	})
}
