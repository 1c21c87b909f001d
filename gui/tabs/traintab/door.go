package traintab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"othello/gui/widgets/look"
)

// door is a card that is all one button: a title and an aside, above any details.
type door struct {
	*fyne.Container
	card         *look.Card
	title, aside *look.Label
	arrow        *widget.Icon
}

func newDoor(title string, open func(), details ...fyne.CanvasObject) *door {
	d := &door{card: look.NewCard(container.NewStack(layout.NewSpacer()), 0), title: look.NewLabel(title, look.Strong), aside: look.NewLabel("", look.Body.Whole())}
	button := look.Short(look.NewButton("", open))
	button.Name, button.Importance = title, widget.LowImportance
	d.arrow = widget.NewIcon(look.ForwardIcon)
	heading := look.Beside(0, d.title, d.aside, d.arrow)
	content := look.Stack(1, append([]fyne.CanvasObject{heading}, details...)...)
	d.Container = container.NewStack(d.card, button, look.Pad(look.Middle(content), 12, 5))
	return d
}

// setAside changes the aside, which stands out if it is urgent.
func (d *door) setAside(aside string, urgent bool) {
	d.aside.SetText(aside)
	if urgent {
		d.aside.SetColor(look.ColorAccentText)
	} else {
		d.aside.SetColor(look.ColorMuted)
	}
}

// airy stacks the doors, and shares the spare height among them, up to a point.
type airy struct{}

const doorGap, mostAir = 6, 26

func (airy) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return layout.NewCustomPaddedVBoxLayout(doorGap).MinSize(objects)
}

func (a airy) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	air, y := float32(int(min(max(size.Height-a.MinSize(objects).Height, 0)/float32(len(objects)), mostAir))), float32(0)
	for _, object := range objects {
		if object.Visible() {
			height := object.MinSize().Height + air
			look.Place(object, 0, y, size.Width, height)
			y += height + doorGap
		}
	}
}
