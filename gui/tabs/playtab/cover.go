package playtab

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"othello/gui/widgets/look"
)

const coverWidth = 360

// newCover puts a card in the middle of a shade. A click beside the card dismisses it.
func newCover(card fyne.CanvasObject, dismiss func()) fyne.CanvasObject {
	return container.New(coverLayout{}, newTapCatcher(color.NRGBA{A: 110}, dismiss), newTapCatcher(color.Transparent, func() {}), card)
}

// coverLayout spreads a shade over the board, and centres the rest in the size of the last.
type coverLayout struct{}

func (coverLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (coverLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects[0].Resize(size)
	card := objects[len(objects)-1]
	card.Resize(fyne.NewSize(coverWidth, size.Height)) // wrapped text knows its height only once it has its width
	room := card.MinSize().Max(fyne.NewSize(coverWidth, 0))
	for _, object := range objects[1:] {
		look.Place(object, float32(int(size.Width-room.Width)/2), float32(int(size.Height-room.Height)/2), room.Width, room.Height)
	}
}

// tapCatcher keeps clicks from what lies below it.
type tapCatcher struct {
	widget.BaseWidget
	fill   color.Color
	tapped func()
}

func newTapCatcher(fill color.Color, tapped func()) *tapCatcher {
	c := &tapCatcher{fill: fill, tapped: tapped}
	c.ExtendBaseWidget(c)
	return c
}

func (c *tapCatcher) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&canvas.Rectangle{FillColor: c.fill, CornerRadius: look.Radius})
}

func (c *tapCatcher) Tapped(*fyne.PointEvent) { c.tapped() }
