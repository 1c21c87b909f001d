package gui

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"othello/ai/coach/games/gamestest"
	"othello/core"
	"othello/core/coretest"
	"othello/gui/widgets/look"
	"othello/persist"
	"othello/persist/home"
)

func (u *user) waitForList() {
	u.t.Helper()
	u.waitFor("the list", func() bool { return !u.tabs.games.Busy() && !u.files.Busy() })
}

func (u *user) showGames() {
	u.t.Helper()
	u.menu("Games")
	u.waitForList()
}

// openFromGames needs the games to have no dates but today's.
func (u *user) openFromGames(game home.Stored) {
	u.t.Helper()
	stored := u.library()
	u.showGames()
	u.chooseRow(slices.IndexFunc(stored, func(s home.Stored) bool { return s.Path == game.Path }))
}

type gameRow interface {
	fyne.CanvasObject
	fyne.Tappable
	desktop.Mouseable
}

func (u *user) clickGame(row int, keys fyne.KeyModifier) {
	rows := slices.DeleteFunc(visible[gameRow](u), func(r gameRow) bool { return r.Size().Height < 60 })
	rows[row].MouseDown(&desktop.MouseEvent{Modifier: keys})
	test.Tap(rows[row])
}

func (u *user) reviewedGames() (count int) {
	for _, game := range u.library() {
		if game.Game().End().Played().Review != nil && game.Game().Root().Next().Review != nil {
			count++
		}
	}
	return count
}

// season is games of Ann's against a rival each, the last being the newest.
func season(t testing.TB, count int) string {
	random := rand.New(rand.NewPCG(5, 6))
	var all []*core.Game
	for i := range count {
		game, _ := core.Replay(coretest.RandomLine(random, core.Start(), 60))
		game.Info.Names, game.Info.Date = [2]string{"Ann", fmt.Sprint("Rival ", i)}, fmt.Sprintf("2020.03.%02d", i+1)
		all = append(all, game)
	}
	data, _, err := persist.Encode(persist.PGN, all...)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func (u *user) addSeason(count int) {
	u.t.Helper()
	u.showGames()
	u.app.Clipboard().SetContent(season(u.t, count))
	u.menu("Paste a game")
	u.waitForList()
}

func TestLibraryKeepsEachPlayedGameOnce(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.drop(u.file("only read.txt", "f5f6"))
	u.newGame("Two people")
	u.click(coretest.WipeOut[:8])
	u.newGame()
	u.openFromGames(u.library()[0])
	u.click(coretest.WipeOut[8:])
	u.menu("Restart")
	if games := u.library(); len(games) != 1 || games[0].Line.Transcript() != coretest.WipeOut {
		t.Errorf("the library holds %+v", games)
	}
}

func TestGamesTakesTheBoardsPlaceAndTheArenaOpensFromItsMenu(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	if u.showGames(); u.stage.Board.Visible() {
		t.Error("the board shows under the list")
	}
	u.wantToSee("Every game that you play is kept here.")
	for _, key := range []fyne.KeyName{fyne.KeyDown, fyne.KeyReturn, fyne.KeyDelete} {
		u.key(key)
	}
	if u.menu("Show the Arena"); !u.stage.Board.Visible() || u.stage.Page() != u.tabs.arena {
		t.Error("the Arena is not on show")
	}
}

func TestGamesAreAddedOnceClaimedAndGivenUp(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.addSeason(3)
	if notice := u.notice(); notice.Title != "3 games added" || notice.Body != "Are you Ann?" {
		t.Fatalf("the notice is %+v", notice)
	}
	u.wantToSee("Ann – Rival 2")
	u.press("That is me")
	u.waitToSee("against Rival 2")

	folder := filepath.Dir(u.file("season.pgn", season(t, 5)))
	for name, content := range map[string]string{"broken.ggf": "(;GM[Othello]", "notes.txt": "milk and eggs"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	u.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(folder)})
	u.waitForNotice("2 games added")
	if body := u.notice().Body; !strings.Contains(body, "3 were in your library already.") || !strings.Contains(body, "broken.ggf") || strings.Contains(body, "problem") {
		t.Errorf("the notice says %q", body)
	}
	u.waitToSee("against Rival 4")
	u.press("Undo")
	u.waitForNotice("2 games deleted")
	u.waitForList()
	u.wantToSee("3 games")

	u.menu("My names…")
	u.wantToSee("3 games", "1 game")
	u.tick("Ann", "Rival 1")
	u.press("Apply")
	u.waitForList()
	u.wantToSee("Ann – Rival 2", "against Ann", "Ann – Rival 0")
}

func TestANameFromAPasteClaimsTheGamesInTheLibrary(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.drop(u.file("club.pgn", season(t, 1)))
	u.files.Open(u.file("club.pgn", season(t, 2)))
	u.waitForFiles()
	u.press("Add all to my games")
	u.waitForList()
	u.menu("Play")
	u.paste(`[Black "Cy"] [White "Ann"] ` + coretest.WipeOut + " *")
	u.press("White")
	u.waitForList()
	for _, game := range u.library() {
		if side, own := game.Record.Mine.Only(); !own || game.Info.Names[side] != "Ann" {
			t.Errorf("%q has the sides %v", game.Info.Names, game.Record.Mine)
		}
	}
}

func TestASelectionIsFoundExportedDeletedAndBroughtBack(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	folder := filepath.Dir(u.file("here", ""))
	u.used(filepath.Join(folder, "here"))
	u.addSeason(6)
	u.clickGame(1, 0)
	u.clickGame(4, fyne.KeyModifierShift)
	u.clickGame(2, fyne.KeyModifierShortcutDefault)
	u.wantToSee("3 of 6 selected")
	u.menu("As GGF…")
	u.saveAs("chosen")
	u.waitForNotice("Saved chosen.ggf")
	file, err := persist.ReadFile(t.Context(), filepath.Join(folder, "chosen.ggf"), nil)
	if err != nil || len(file.Games) != 3 || file.Games[0].Info.Names[core.White] != "Rival 1" || file.Games[2].Info.Names[core.White] != "Rival 4" {
		t.Fatalf("the export is %+v: %v", file, err)
	}
	u.key(fyne.KeyDelete)
	u.waitForList()
	if u.wantToSee("3 games", "Ann – Rival 3"); u.notice().Title != "3 games deleted" || len(u.library()) != 3 {
		t.Fatalf("the notice is %+v", u.notice())
	}
	u.menu("Find a game")
	test.Type(u.frame.Canvas().Focused(), "rival 5")
	u.key(fyne.KeyReturn)
	u.wantToSee("1 game")
	u.menu("I played White")
	u.waitToSee("against Ann")
	u.key(fyne.KeyReturn)
	if u.stage.Page() != u.tabs.review || u.session.Game().Info.Names[core.White] != "Rival 5" {
		t.Fatal("the game did not open")
	}
	u.showGames()
	u.menu("Undo")
	if u.waitForList(); len(u.library()) != 6 {
		t.Errorf("%d games are left", len(u.library()))
	}
}

func TestReviewsGiveWayPauseResumeAfterALaunchAndEnd(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.addSeason(4)
	u.press("That is me")
	u.waitToSee("0 of 4")
	u.press("Pause")
	u.quit()

	u = launch(t, u.dir, "")
	u.tabs.games.SetCalm(0)
	u.showGames()
	if u.wantToSee("Reviews paused", "0 of 4"); u.tabs.games.Working() {
		t.Fatal("the pause has not lasted")
	}
	u.press("Resume")
	u.waitFor("the first review", func() bool { return u.sees("1 of 4") && u.tabs.games.Reviewing() })
	if u.menu("Review"); u.tabs.games.Working() {
		t.Fatal("the reviews do not give way")
	}
	u.quit() // which waits for a review that is being written, and has not got its file's time back yet
	if newest := u.library()[0]; newest.Info.Names[core.White] != "Rival 3" || newest.Game().Root().Next().Review == nil {
		t.Errorf("the first in the library is %v, or has no review", newest.Info.Names)
	}

	u = launch(t, u.dir, "")
	u.tabs.games.SetCalm(0)
	u.click("f5")
	if u.tabs.games.Working() {
		t.Fatal("the reviews do not wait for the bot")
	}
	u.waitFor("the reviews", func() bool { return !u.session.Thinking() && !u.tabs.games.Working() })
	u.store.Train(nil)
	if u.waitForSaves(); u.reviewedGames() != 4 || len(u.store.Progress.Drills) > 0 || u.session.Game().Record.Standing != core.Counts {
		t.Errorf("%d games are reviewed, with %d drills", u.reviewedGames(), len(u.store.Progress.Drills))
	}
}

func TestAFinishedGameIsReviewedWhereItLies(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.store.Settings.Level = "greedy"
	u.newGame()
	for range 3 {
		u.clickAnyMove()
		u.waitForBots()
	}
	u.tabs.games.SetCalm(0)
	u.showGames()
	if u.waitFor("rest", func() bool { return !u.tabs.games.Working() }); u.reviewedGames() != 0 {
		t.Fatal("a game that counts was reviewed before its end")
	}
	u.press("Play on")
	u.resign()
	u.waitFor("the review", func() bool { return !u.tabs.games.Working() })
	if u.reviewedGames() != 1 || u.session.Game().Root().Next().Review == nil || u.store.Settings.Record["greedy"].Losses != 1 {
		t.Errorf("%d games are reviewed, and the record is %v", u.reviewedGames(), u.store.Settings.Record)
	}
}

func TestEachFigureLeadsToItsGamesOrADrill(t *testing.T) {
	dir := t.TempDir()
	gamestest.Fill(t, dir, 12)
	u := launch(t, dir, "")
	u.showGames()
	u.wantToSee("12 games", "on average in 12 games")
	u.press("As White")
	u.wantToSee("6 games", "on average in 12 games")
	u.key(fyne.KeyEscape)
	u.choose("As Black")
	u.wantToSee("6 games", "on average in 6 games")
	if !slices.ContainsFunc(visible[*widget.Label](u), func(l *widget.Label) bool { return strings.HasPrefix(l.Text, "Too few games") }) {
		t.Error("a trend is drawn from six games")
	}
	u.press("Drill")
	u.waitFor("the drill", func() bool { return u.stage.Page() == u.tabs.train.Exercises })
	if u.key(fyne.KeyEscape); u.stage.Page() != u.tabs.games || len(visible[*look.List](u)) != 1 {
		t.Error("the drill does not lead back to Games")
	}
}

func TestReviewsStopWhenTheyCannotBeStored(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.addSeason(2)
	u.press("That is me")
	u.waitToSee("0 of 2")
	lock := filepath.Join(u.dir, ".library.lock")
	if err := errors.Join(os.Remove(lock), os.Symlink(filepath.Join("no", "such"), lock)); err != nil {
		t.Skip(err)
	}
	u.tabs.games.SetCalm(0)
	u.waitFor("the failure", func() bool { return !u.tabs.games.Working() })
	u.wantToSee("Reviews paused", "0 of 2")
	if err := os.Remove(lock); err != nil {
		t.Fatal(err)
	}
	u.press("Resume")
	if u.waitFor("the reviews", func() bool { return !u.tabs.games.Working() }); u.reviewedGames() != 2 || u.sees("Reviewing your games") {
		t.Errorf("%d games are reviewed", u.reviewedGames())
	}
}
