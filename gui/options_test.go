package gui

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"othello/core"
	"othello/core/coretest"
	"othello/gui/shell/sound"
	"othello/gui/text"
	"othello/persist/home"
)

func TestOnlyAGamesFirstResultIsRecorded(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.playOut(1)
	u.menu("Undo")
	u.playOut(2)
	u.menu("Restart")
	u.click("f5")
	u.waitForBots()
	u.menu("Level 1")
	u.playOut(3)
	if record := u.store.Settings.Record; len(record) != 1 || record["2"].Games() != 1 {
		t.Errorf("the record is %+v", record)
	}
}

func TestNewGameOffersHandicapsOpeningsAndClocks(t *testing.T) {
	dir := t.TempDir()
	u := launch(t, dir, "")
	u.press("New game")
	u.press("More")
	u.choose("A handicap of 3 corners")
	u.press("Start")
	if p := u.session.Game().Position(); (p.Discs(core.Black) & core.Corners).Count() != 3 {
		t.Errorf("the start is %v", p)
	}
	u.press("New game")
	u.choose("20 minutes")
	u.press("More")
	u.choose("A random balanced opening")
	u.press("Start")
	if moves := u.session.Game().MainLine().Moves; len(moves) != 8 || !u.session.Ticking() {
		t.Errorf("the opening is %v", moves)
	}
	u.wantToSee("20:00")
	u.quit()

	u = launch(t, dir, "")
	if left := u.session.Clock().Left; u.session.Ticking() || left[core.Black] >= left[core.White] {
		t.Errorf("the resumed clock has %v", left)
	}
}

func TestALossOnTimeIsAnnouncedAndKept(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	game := coretest.Game(t, "f5d6")
	game.Clock = core.NewClock(core.TimeControl{Main: time.Millisecond})
	game.Seats, game.Record = [2]core.Seat{core.Person, "3"}, core.Record{ID: core.NewID(), Origin: core.Played}
	u.host.Resume(game, true)
	u.press("Resume")
	u.waitFor("the flag", func() bool { return !u.session.Ticking() })
	u.wantStatus("Black lost on time")
	if games := u.library(); len(games) != 1 || games[0].Info.Result.Lead >= 0 {
		t.Errorf("the library holds %+v", games)
	}
}

func TestPreferencesApplyAndLast(t *testing.T) {
	t.Cleanup(func() { text.Use("en") })
	dir := t.TempDir()
	u := launch(t, dir, "")
	u.newGame("Two people")
	u.click(coretest.EarlyPass)
	if want := append(slices.Repeat([]sound.Effect{sound.Move}, 7), sound.Pass); !slices.Equal(u.heard, want) {
		t.Errorf("heard %v", u.heard)
	}
	u.menu("Preferences…")
	u.tick("Play sounds", "Animate the flips")
	u.press("High contrast")
	u.choose("Português")
	u.key(fyne.KeyEscape)
	if u.click("e3"); len(u.heard) != 8 || !u.stage.Board.Still {
		t.Errorf("heard %v, still %v", u.heard, u.stage.Board.Still)
	}
	u.quit()

	u = launch(t, dir, "")
	if u.wantToSee("Pretas"); u.store.Settings.Board != home.BoardHighContrast {
		t.Errorf("the settings are %+v", u.store.Settings)
	}
}

func TestTheBoardIsPlayedWithoutAMouse(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.frame.Canvas().FocusNext()
	for _, key := range []fyne.KeyName{fyne.KeyDown, fyne.KeyLeft, fyne.KeyReturn} {
		u.key(key)
	}
	u.wantAt("c4")
	u.key(fyne.KeyEscape)
	u.key(fyne.KeyLeft)
	u.wantAt("")
}

func TestAStrayKeyIsForgotten(t *testing.T) {
	var typer squareTyper
	began := time.Now()
	typer.add('4', began)
	typer.add('f', began.Add(2*typingGap))
	if square, complete := typer.add('5', began.Add(2*typingGap)); !complete || square.String() != "f5" {
		t.Errorf("typed %v", square)
	}
}
