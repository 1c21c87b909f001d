package gui

import (
	"image"
	"image/png"
	"path/filepath"
	"strings"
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

func TestADiagramForPrintShowsWhoPlayedEachMove(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	path := u.file("game.txt", "f5d6c3d3c4f4f6g5")
	u.drop(path)
	u.menu("Diagram…")
	u.choose("All the moves, numbered")
	u.press("Black and white")
	picture := u.saveDiagram(filepath.Dir(path))
	// White has flipped f5 since, and the diagram shows it as it was played.
	for name, want := range map[string]uint32{"f5": 0, "d6": 0xffff, "c3": 0, "a1": 0xffff} {
		s := coretest.Squares(t, name)[0]
		if got, _, _, _ := picture.At(72+132*s.Column()+66, 72+132*s.Row()+26).RGBA(); got != want {
			t.Errorf("%s is %x, want %x", name, got, want)
		}
	}
	for i := range picture.Bounds().Dx() * picture.Bounds().Dy() {
		if r, g, b, _ := picture.At(i%picture.Bounds().Dx(), i/picture.Bounds().Dx()).RGBA(); r != g || g != b {
			t.Fatalf("pixel %d has colour", i)
		}
	}
}

// saveDiagram confirms the open dialog, and reads the picture back from the folder in use.
func (u *user) saveDiagram(folder string) image.Image {
	u.t.Helper()
	u.press("Save…")
	u.saveAs("board")
	u.waitForNotice("Saved board.png")
	picture, err := png.Decode(strings.NewReader(read(u.t, filepath.Join(folder, "board.png"))))
	if err != nil {
		u.t.Fatal(err)
	}
	return picture
}
