package look

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Item is a row for a List: a title with an aside, above a line of details.
type Item struct {
	widget.BaseWidget
	title, aside, details *Label
	content               *fyne.Container
}

// NewItem makes an empty row.
func NewItem() *Item {
	i := &Item{title: NewLabel("", Strong), aside: NewLabel("", Body.Whole()), details: NewLabel("", Caption)}
	i.content = Pad(Stack(1, Beside(0, i.title, i.aside), i.details), 8, 4)
	i.ExtendBaseWidget(i)
	return i
}

// Set changes what the row says.
func (i *Item) Set(title, aside string, details ...string) {
	i.title.SetText(title)
	i.aside.SetText(aside)
	i.details.SetText(Dotted(details...))
	Arrange(i.content)
}

// SetHeading sets the row apart, as one that heads those below it.
func (i *Item) SetHeading(heading bool) {
	if heading {
		i.title.SetColor(ColorAccentText)
	} else {
		i.title.SetColor(Strong.Color)
	}
}

// CreateRenderer is for Fyne.
func (i *Item) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(i.content) }

// Dotted joins those of some details that are not empty.
func Dotted(details ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(details), func(detail string) bool { return detail == "" }), " · ")
}
