package gui

import (
	"testing"

	"fyne.io/fyne/v2"

	"othello/core"
	"othello/core/coretest"
)

func TestTheBoardTurnsAndKeepsItsSquares(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.menu("Explore")
	b, a1, h8 := u.stage.Board, core.SquareAt(0, 0), core.SquareAt(7, 7)
	topLeft := b.Tile(a1).Position()
	if u.menu("Turn the board"); b.Tile(h8).Position() != topLeft {
		t.Errorf("h8 is at %v, want %v", b.Tile(h8).Position(), topLeft)
	}
	u.click("f5")
	u.wantAt("f5")
	u.frame.Canvas().Focus(b)
	before := b.Tile(b.KeyCursor()).Position()
	if u.key(fyne.KeyRight); b.Tile(b.KeyCursor()).Position().X <= before.X {
		t.Error("the cursor went left")
	}
	if u.menu("Turn the board"); b.Tile(a1).Position() != topLeft {
		t.Error("the board did not turn back")
	}
}

func TestDiscsShowTheMoveThatPlacedThem(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.menu("Explore")
	u.click("f5d6c3")
	want := func(labels ...string) {
		t.Helper()
		for _, label := range labels {
			if got := u.stage.Board.Tile(coretest.Squares(t, label[:2])[0]).AccessibilityLabel(); got != label {
				t.Errorf("a square says %q, want %q", got, label)
			}
		}
	}
	u.menu("Number the discs")
	want("f5 Black 1", "d6 White 2", "c3 Black 3", "e4 Black")
	u.menu("Number the discs")
	want("f5 Black", "c3 Black")
}
