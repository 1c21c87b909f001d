package gui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"othello/core"
	"othello/gui/widgets/look"
)

const minhoRows = "--------\n--------\n--------\n---OX---\n---XO---\n--------\n--------\n--------\n"

// saveAs answers the open save dialog with a name in the folder of the last file used.
func (u *user) saveAs(name string) {
	u.t.Helper()
	test.Type(u.frame.Canvas().Focused(), name)
	dialog := u.frame.Canvas().Overlays().Top()
	u.press("Save")
	u.waitFor("the dialog to close", func() bool { return u.frame.Canvas().Overlays().Top() != dialog })
}

func TestCourseFilesSeatTheirPlayers(t *testing.T) {
	for content, want := range map[string][2]core.Seat{
		"4C\n":                {"2", core.Person},
		"M O\n" + minhoRows:   {core.Person, core.Person},
		"A O 3\n" + minhoRows: {"11", core.Person},
		"A X\n" + minhoRows:   {core.Person, "2"},
	} {
		u := launch(t, t.TempDir(), "")
		u.drop(u.file("game.txt", content))
		if u.wantSeats(want[0], want[1]); u.session.Thinking() {
			t.Errorf("%q set a bot moving", content)
		}
	}
}

func TestOpenedBotWaitsForResume(t *testing.T) {
	first := launch(t, t.TempDir(), "")
	first.click("f5")
	first.quit()
	u := launch(t, t.TempDir(), filepath.Join(first.dir, "current.othello"))
	u.waitToSee("Paused")
	u.press("Resume")
	if u.waitForBots(); !u.session.PersonsTurn() {
		t.Error("the bot did not resume")
	}
}

func TestBadFileLeavesTheGameAndOffersItsGoodMoves(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.newGame("Two people")
	u.click("f5")
	u.files.Open(u.file("jogadas.txt", "4C\n3C\n1A\n"))
	u.waitForNotice("Could not open jogadas.txt")
	if u.wantAt("f5"); !strings.HasPrefix(u.notice().Body, "Line 3, move 3: a1") {
		t.Errorf("the notice is %+v", u.notice())
	}
	u.press("Open the moves before it")
	if u.wantAt("c4c3"); u.files.Name() != "" {
		t.Error("Save would overwrite the faulty file")
	}
}

func TestSaveWritesBackToACourseFile(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	path := u.file("jogadas.txt", "4C\n")
	u.drop(path)
	u.click("c3")
	u.menu("Save")
	if got := strings.Fields(read(t, path)); len(got) != 2 || got[1] != "3C" || !strings.Contains(u.frame.Title(), "jogadas.txt") {
		t.Errorf("the file holds %q, and the title is %q", got, u.frame.Title())
	}
}

func TestSaveAsksBeforeReplacingAFileThatChanged(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	path := u.file("jogadas.txt", "4C\n")
	u.drop(path)
	if err := os.WriteFile(path, []byte("5F\n6D\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	u.menu("Save")
	if u.press("Cancel"); read(t, path) != "5F\n6D\n" {
		t.Error("the other program's game is gone")
	}
}

func TestCancelledSaveLeavesTheOldFileWhole(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	path := u.file("old game.othello", "precious")
	u.used(path)
	u.menu("Save")
	u.saveAs("old game")
	if u.press("Cancel"); read(t, path) != "precious" {
		t.Fatal("the old file changed")
	}
	u.saveAs("old game") // declining returns to the dialog
	if u.press("Replace"); !strings.Contains(read(t, path), `"othello"`) {
		t.Errorf("the file holds %q", read(t, path))
	}
}

func TestOneGameOfACollectionNeverOverwritesIt(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	games := "[Black \"Inês\"]\n1. f5 d6\n\n[Black \"Bo\"]\n1. a1\n\n[Black \"Zoë\"]\n1. f5 f6\n"
	path := u.file("club.pgn", games)
	u.files.Open(path)
	u.waitToSee("2 games")
	test.Type(u.frame.Canvas().Focused(), "ZOE")
	u.waitToSee("1 game")
	u.key(fyne.KeyReturn)
	u.wantAt("f5f6")
	if u.menu("Save"); u.actions.Free() || read(t, path) != games {
		t.Error("Save did not ask for a name")
	}
}

func TestExportRefusesOrSaysWhatItDrops(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	if u.menu("jogadas.txt…"); u.notice().Title != "Could not export the game" {
		t.Errorf("exporting no moves: %+v", u.notice())
	}
	path := u.file("moves.txt", "f5d6")
	u.drop(path)
	u.menu("Board string…")
	u.saveAs("board")
	if u.waitForNotice("Saved board.txt"); !strings.Contains(u.notice().Body, "the move history") {
		t.Errorf("exporting a board: %+v", u.notice())
	}
	u.menu("Diagram…")
	picture := u.saveDiagram(filepath.Dir(path))
	if red, green, _, _ := picture.At(100, 100).RGBA(); green < 2*red || green == 0 {
		t.Errorf("a1 is %v, not felt", picture.At(100, 100))
	}
}

func TestCopyAndPaste(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	clipboard := u.app.Clipboard()
	clipboard.SetContent("1. F5 d6 2. C3")
	u.menu("Paste a game")
	u.waitToSee("c3")
	if u.menu("Copy moves"); clipboard.Content() != "f5d6c3" {
		t.Errorf("copied %q", clipboard.Content())
	}
	if u.menu("Copy position"); clipboard.Content() != u.session.Game().Position().String() {
		t.Errorf("copied %q", clipboard.Content())
	}
	clipboard.SetContent("I thought f5 was best")
	u.menu("Paste a game")
	u.waitForNotice("Could not paste a game")
	u.wantAt("f5d6c3")
}

func TestPasteGoesToTheFieldBeingTypedIn(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.app.Clipboard().SetContent("f5")
	u.menu("Save as…")
	u.menu("Paste a game")
	if field, ok := u.frame.Canvas().Focused().(*look.Entry); !ok || field.Text != "f5" {
		t.Errorf("the field is %+v", u.frame.Canvas().Focused())
	}
}

func TestNextLaunchResumesGameSeatsAndSettings(t *testing.T) {
	dir := t.TempDir()
	u := launch(t, dir, "")
	u.drop(u.file("game.txt", "f5d6c3"))
	u.menu("Level 7")
	u.menu("Previous move")
	u.menu("Previous move")
	u.menu("Show legal moves")
	u.frame.Resize(fyne.NewSize(900, 640))
	u.quit()

	u = launch(t, dir, "")
	u.wantAt("f5")
	u.wantSeats("7", core.Person)
	if size := u.frame.Canvas().Size(); size.Width != 900 || u.stage.Board.View().Dots != 0 || len(u.recent.ChildMenu.Items) != 1 {
		t.Errorf("size %v, settings %+v", size, u.store.Settings)
	}
}

func TestDamagedAutosaveIsSetAsideAndTheAppStarts(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "current.othello"), []byte(`{"format":"othello","version":99}`), 0o600); err != nil {
		t.Fatal(err)
	}
	u := launch(t, dir, "")
	if u.wantAt(""); !strings.Contains(u.notice().Body, "newer version") {
		t.Errorf("the notice is %+v", u.notice())
	}
}

func TestPlayGoesOnWhenNothingCanBeWritten(t *testing.T) {
	blocker := filepath.Join(t.TempDir(), "not a folder")
	if err := os.WriteFile(blocker, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	u := launch(t, blocker, "")
	u.waitForNotice("Games are not being kept")
	u.click("f5")
	u.waitForBots()
	if err := os.Remove(blocker); err != nil {
		t.Fatal(err)
	}
	u.press("Undo")
	u.waitForNotice("")
}
