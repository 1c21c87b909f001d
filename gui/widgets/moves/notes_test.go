package moves

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"othello/core"
	"othello/core/coretest"
	"othello/gui/widgets/look"
)

func TestCommentsAndVariationsAreListedWhole(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(look.Theme())
	game, long := coretest.Game(t, "f5d6c3d3"), strings.Repeat("So it goes on. ", 40)+"The end."
	first := game.Root().Next()
	first.Comment = long
	tried, _ := game.Try(first, coretest.Squares(t, "f6e6f4")...)
	tried.Comment = "Sharp"
	var went *core.Node
	list := NewList(func(n *core.Node) { went = n }, Flips)
	list.Annotated = true
	test.NewTempWindow(t, list.Content).Resize(fyne.NewSize(320, 200))
	list.Show(game.End())
	comment, variation := list.notes[0], list.notes[1]
	if !strings.Contains(comment.words.Text, long) || variation.words.Text != "(2. f6 e6 f4 “Sharp”)" {
		t.Errorf("the notes are %q and %q", comment.words.Text, variation.words.Text)
	}
	if comment.Size().Height < 5*rowHeight || list.cells[2].Position().Y < variation.Position().Y+variation.Size().Height {
		t.Errorf("the comment has the size %v, and the next row is at %v", comment.Size(), list.cells[2].Position())
	}
	if test.Tap(variation); went != first.Variations()[0] {
		t.Error("a click does not lead to the variation")
	}
}
