package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"othello/core"
	"othello/core/coretest"
	"othello/gui/widgets/look"
)

func TestFirstLaunchIsAPlayableGameAgainstLevel2(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.wantSeats(core.Person, "2")
	if !strings.Contains(u.frame.Title(), "Othello") || u.stage.Board.View().Dots.Count() != 4 {
		t.Errorf("title %q, view %+v", u.frame.Title(), u.stage.Board.View())
	}
	u.playOut(1)
	u.wantStatus("Black ")
	u.press("Rematch")
	u.wantAt("")
	u.wantSeats(core.Person, "2")
	if games := u.library(); len(games) != 1 || !games[0].End.Over() {
		t.Errorf("the library holds %d games", len(games))
	}
}

func TestTwoPeopleClickThroughAPassAndAnEarlyEnd(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.newGame("Two people")
	u.click(coretest.EarlyPass)
	u.wantStatus("Black had no move and passed")
	if !u.sees("pass") {
		t.Error("the move list has no pass")
	}
	u.newGame()
	u.click(coretest.WipeOut)
	u.wantStatus("Black wins\nBlack 13, White 0")
}

func TestOpenedPositionPassesWithANotice(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.drop(u.file("pass.txt", "--XXXXXX---OXXXX---OOOXX-OOOOXOX--OOXOXXOOOOOOOOO----O--O----O-- O"))
	u.wantStatus("White had no move and passed")
	u.wantSeats(core.Person, "2")
}

func TestMirroredStart(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.press("New game")
	u.press("Two people")
	u.press("More")
	u.choose("Mirrored")
	u.press("Start")
	u.click("f4f5d6")
	if p := u.session.Game().Position(); p.Count(core.Black) != 6 || p.Count(core.White) != 1 {
		t.Errorf("the position is %v", p)
	}
	u.wantStatus("Black played d6 and flipped 2 discs.")
}

func TestIllegalClickSaysWhyUntilTheNextMove(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	for square, want := range map[string]string{"a1": "a1 flips no white disc.", "d4": "d4 is already taken."} {
		if u.click(square); u.notice().Body != want {
			t.Errorf("%s: %+v", square, u.notice())
		}
	}
	if u.click("f5"); u.notice().Body != "" {
		t.Errorf("the notice stays: %+v", u.notice())
	}
	if u.click("f6"); u.notice().Body != "It is the bot's turn." {
		t.Errorf("moving for the bot: %+v", u.notice())
	}
}

func TestKeysAndMoveListNavigate(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.newGame("Two people")
	test.TypeOnCanvas(u.frame.Canvas(), "f56Dc3")
	u.wantAt("f5d6c3")
	u.typedKey(&fyne.KeyEvent{Name: fyne.KeyLeft})
	u.wantAt("f5d6")
	u.typedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	for _, label := range visible[*look.Label](u) {
		if label.Text() == "d6" {
			test.TapCanvas(u.frame.Canvas(), u.app.Driver().AbsolutePositionForObject(label).AddXY(4, 4))
		}
	}
	u.wantAt("f5d6")
}

func TestUndoKeepsTheOldLineAsAVariation(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.newGame("Two people")
	u.click("f5d6c3")
	u.press("Undo")
	u.press("Undo")
	u.click("f6")
	u.menu("Next variation")
	u.menu("Redo")
	u.wantAt("f5d6c3")
}

func TestHintMoveForMeSwapAndLevel(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.press("Hint")
	u.waitForBots()
	if view := u.stage.Board.View(); view.Hint.Count() != 1 || view.Hint&view.Playable == 0 {
		t.Errorf("the hint is %x", view.Hint)
	}
	u.menu("Greedy")
	u.menu("Move for me")
	u.waitForBots()
	u.menu("Swap sides")
	u.waitForBots()
	u.wantSeats("greedy", core.Person)
	if moves := u.session.Game().MainLine().Moves; len(moves) != 3 {
		t.Errorf("the moves are %v", moves)
	}
	if u.menu("Show legal moves"); u.stage.Board.View().Dots != 0 {
		t.Error("the dots stay")
	}
}

func TestWatchingTwoBots(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.newGame("Two bots")
	u.press("Pause")
	u.press("Step")
	u.waitForBots()
	if moves := u.session.Game().MainLine().Moves; len(moves) != 1 {
		t.Fatalf("one step made the moves %v", moves)
	}
	u.press("Resume")
	u.waitForBots()
	if !u.session.Game().Position().Over() {
		t.Error("the bots stopped early")
	}
}

func TestPlayersDialogReseatsAndNames(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.menu("Players…")
	visible[*look.Select](u)[1].SetSelected("Person")
	test.Type(visible[*look.Entry](u)[0], "Inês")
	u.press("Apply")
	if u.wantSeats(core.Person, core.Person); !u.sees("Inês") {
		t.Error("the card lacks the name")
	}
}

func TestShortcutsDoNothingUnderADialogOrWhenDisabled(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.menu("Previous move")
	u.menu("Next variation")
	u.newGame("Two people")
	u.click("f5")
	for _, dialog := range []string{"How to play", "Keyboard shortcuts", "About Othello", "Open…", "Save as…", "Preferences…", "Collections…", "New match…", "Outside engines…"} {
		u.menu(dialog)
		u.menu("Undo")
		test.TypeOnCanvas(u.frame.Canvas(), "d6")
		u.wantAt("f5")
		if u.typedKey(&fyne.KeyEvent{Name: fyne.KeyEscape}); !u.actions.Free() {
			t.Fatalf("Escape leaves %s open", dialog)
		}
	}
}

func TestSetUpAPositionAndPlayFromIt(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.menu("Set up a position…")
	u.press("Clear")
	if u.press("Play from here"); u.playing() {
		t.Fatal("an empty board was accepted")
	}
	test.Tap(u.stage.Board.Tile(0))
	u.press("White")
	test.Tap(u.stage.Board.Tile(1))
	u.press("Rotate")
	u.press("Play from here")
	u.click("h3")
	u.wantStatus("You win\nBlack 3, White 0")
}

func TestCancellingTheEditorLetsTheBotGoOn(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.click("f5")
	u.menu("Set up a position…")
	if u.session.Thinking() {
		t.Error("the bot plays on behind the editor")
	}
	u.press("Cancel")
	if u.waitForBots(); !u.session.PersonsTurn() {
		t.Error("the bot never replied")
	}
}
