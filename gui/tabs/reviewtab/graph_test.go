package reviewtab

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"othello/gui/text"
	"othello/gui/widgets/board"
)

func TestTheScaleKeepsOffTheCurve(t *testing.T) {
	test.NewTempApp(t)
	g := newGraph(nil)
	for move := range 61 {
		g.points = append(g.points, point{known: true, share: board.BlackShare(-float64(move))})
	}
	g.Resize(fyne.NewSize(310, 52))
	g.placeCursor()
	if s := &g.scale; s.above.Text != "Black leads by 20" || s.below.Text != text.Lead(-scaleLead) || s.moves[2].Visible() {
		t.Errorf("the scale says %q and %q, and shows move 50: %v", s.above.Text, s.below.Text, s.moves[2].Visible())
	}
}
