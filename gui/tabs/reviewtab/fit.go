package reviewtab

import (
	"fyne.io/fyne/v2"

	"othello/gui/widgets/look"
)

const (
	// A window of roomyHeight has a card of at least cardHeight, so that the graph below stays put from move to move.
	roomyHeight, cardHeight = 680, 156
	// leastList is two rows.
	leastList = 54
)

// fitting lays out the tab's body. Where the list would have no room, the players' cards give way, and then the graph.
type fitting struct {
	tab    *Tab
	column fyne.Layout
}

func (f fitting) MinSize(objects []fyne.CanvasObject) fyne.Size { return f.column.MinSize(objects) }

func (f fitting) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	t, least := f.tab, float32(0)
	if t.Stage.Content.Size().Height >= roomyHeight {
		least = cardHeight
	}
	t.Commentary.content.Layout = look.Row(0, least).Layout
	f.column.Layout(objects, size)

	spare := size.Height + look.Gap
	for _, object := range objects {
		spare -= object.MinSize().Height + look.Gap
	}
	for _, optional := range []fyne.CanvasObject{t.cards.Container, t.graphArea} {
		look.SetVisible(optional, size.Height == 0 || spare >= 0)
		spare += optional.MinSize().Height + look.Gap
	}
	f.column.Layout(objects, size)
}
