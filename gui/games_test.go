package gui

import (
	"slices"
	"testing"

	"othello/core/coretest"
	"othello/gui/text"
	"othello/persist/home"
)

func (u *user) openFromGames(game home.Stored) {
	u.t.Helper()
	stored := u.library()
	u.menu("Games")
	u.waitToSee(text.Games(len(stored)))
	u.pauseForList()
	u.chooseRow(0, slices.IndexFunc(stored, func(s home.Stored) bool { return s.Path == game.Path }))
}

func (u *user) pauseForList() { u.waitFor("the list", func() bool { return !u.tabs.games.Busy() }) }

func TestLibraryKeepsEachPlayedGameOnce(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.drop(u.file("only read.txt", "f5f6"))
	u.newGame("Two people")
	u.click(coretest.WipeOut[:8])
	u.newGame()
	u.openFromGames(u.library()[0])
	u.click(coretest.WipeOut[8:])
	u.press("Rematch")
	if games := u.library(); len(games) != 1 || games[0].Line.Transcript() != coretest.WipeOut {
		t.Errorf("the library holds %+v", games)
	}
}

func TestGamesTakesTheBoardsPlaceAndTheArenaOpensFromItsMenu(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	if u.menu("Games"); u.stage.Board.Visible() {
		t.Error("the board shows under the list")
	}
	if u.menu("Show the Arena"); !u.stage.Board.Visible() || u.stage.Page() != u.tabs.arena {
		t.Error("the Arena is not on show")
	}
}
