package board

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"othello/gui/widgets/look"
)

// The two sides' colours in a gauge or a graph.
var (
	BlackArea = look.RGB(0x0c0d0f)
	WhiteArea = look.RGB(0xece8dc)
)

// BlackShare is how much of a gauge a lead for Black fills. Small leads, which decide games, get most of the room.
func BlackShare(discs float64) float64 { return 0.5 + 0.5*math.Atan(discs/14)/math.Atan(64.0/14) }

// Gauge is the evaluation bar: Black's share rises from the bottom.
type Gauge struct {
	widget.BaseWidget
	lead                   float64
	white, black, rim, tie canvas.Rectangle
}

// NewGauge makes a level bar.
func NewGauge() *Gauge {
	g := &Gauge{}
	g.ExtendBaseWidget(g)
	return g
}

// SetLead shows Black's lead in discs.
func (g *Gauge) SetLead(discs float64) {
	if discs != g.lead {
		g.lead = discs
		g.arrange(g.Size())
	}
}

func (g *Gauge) arrange(size fyne.Size) {
	height := size.Height * float32(BlackShare(g.lead))
	g.white.Resize(size)
	g.rim.Resize(size)
	look.Place(&g.black, 0, size.Height-height, size.Width, height)
	look.Place(&g.tie, 0, size.Height/2-1, size.Width, 2)
}

// CreateRenderer is for Fyne.
func (g *Gauge) CreateRenderer() fyne.WidgetRenderer {
	g.white.FillColor, g.black.FillColor, g.rim.StrokeWidth = WhiteArea, BlackArea, 1
	g.white.CornerRadius, g.rim.CornerRadius = 4, 4
	g.black.BottomLeftCornerRadius, g.black.BottomRightCornerRadius = 4, 4
	return look.NewRenderer(look.Renderer{
		Parts: []fyne.CanvasObject{&g.white, &g.black, &g.tie, &g.rim}, Least: look.Fixed(12, 0), Arrange: g.arrange,
		Paint: func() {
			g.rim.StrokeColor, g.tie.FillColor = theme.Color(theme.ColorNameDisabled), theme.Color(theme.ColorNamePrimary)
		},
	})
}
