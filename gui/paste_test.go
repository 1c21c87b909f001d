package gui

import (
	"testing"

	"othello/core"
	"othello/core/coretest"
)

func TestPasteSaysWhatItAssumed(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	want := coretest.Game(t, "f5d6c3").Position()
	u.app.Clipboard().SetContent("What would you play here? " + want.Cells())
	u.menu("Paste a game")
	u.waitForNotice("Check what was read")
	if got := u.session.Game().Position(); got != want || got.Turn != core.White {
		t.Errorf("the board shows %v", got)
	}
}
