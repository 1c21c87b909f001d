package gamestab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"othello/core"
	"othello/gui/widgets/board"
	"othello/gui/widgets/look"
)

const (
	figureHeight = 26
	// figureInset is how far a row's highlight reaches past its words.
	figureInset = 6
)

// figureStyle is what a row has beside its name and value.
type figureStyle bool

const withBar, withDisc figureStyle = true, false

// figure is a row of a card, which can be pressed.
type figure struct {
	widget.BaseWidget
	style        figureStyle
	press, extra *look.Button
	name, value  *look.Label
	bar          *look.Bar
	discs        [2]*canvas.Raster
}

func newFigure(style figureStyle, pressed func()) *figure {
	f := &figure{
		style: style, press: look.IconButton(nil, "", pressed), extra: look.NewButton("", nil), bar: look.NewBar(),
		name: look.NewLabel("", look.Body), value: look.NewLabel("", look.Caption.Aligned(fyne.TextAlignTrailing).Whole()),
		discs: [2]*canvas.Raster{board.NewDisc(core.Black), board.NewDisc(core.White)},
	}
	f.extra.Hidden, f.bar.Hidden = true, style != withBar
	f.discs[0].Hidden, f.discs[1].Hidden = true, true
	f.ExtendBaseWidget(f)
	return f
}

func (f *figure) addButton(label string, pressed func()) {
	f.extra.Text, f.extra.OnTapped, f.extra.Hidden = label, pressed, false
}

func (f *figure) setSide(side core.Color) {
	for _, c := range core.Colors {
		look.SetVisible(f.discs[c], c == side)
	}
}

// set fills a share of the bar, from 0 to 1.
func (f *figure) set(name, value string, share float64) {
	f.press.Name = name
	f.name.SetText(name)
	f.value.SetText(value)
	f.bar.Fill(0, min(share, 1))
	f.arrange(f.Size())
}

func (f *figure) arrange(size fyne.Size) {
	const leastValue, leastBar = 34, 50
	if f.extra.Visible() {
		width := f.extra.MinSize().Width
		look.Place(f.extra, size.Width-width-figureInset, 1.5, width, size.Height-3)
		size.Width -= width + figureInset
	}
	f.press.Resize(size)
	value := max(f.value.MinSize().Width, leastValue)
	left, right := float32(figureInset), size.Width-figureInset-value
	look.Place(f.value, right, 0, value, size.Height)
	if f.style == withBar {
		start := f.Size().Width * 0.45
		if look.SetVisible(f.bar, right-start >= leastBar); f.bar.Visible() {
			look.Place(f.bar, start, 0, right-start-4, size.Height)
			right = start
		}
	} else {
		for _, disc := range f.discs {
			look.Place(disc, left, (size.Height-discSide)/2, discSide, discSide)
		}
		left += discSide + 6
	}
	look.Place(f.name, left, 0, max(1, right-left-4), size.Height)
}

func (f *figure) CreateRenderer() fyne.WidgetRenderer {
	parts := []fyne.CanvasObject{f.press, f.discs[0], f.discs[1], f.name, f.bar, f.value, f.extra}
	return look.NewRenderer(look.Renderer{Parts: parts, Least: look.Fixed(200, figureHeight), Arrange: f.arrange, Paint: func() {
		for _, part := range parts {
			part.Refresh()
		}
	}})
}
