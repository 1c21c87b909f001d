package gui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"

	"othello/gui/widgets/look"
)

// clubGames has the Tiger twice, once turned round, and one Diagonal.
const clubGames = `[Black "Inês"]
[White "Bo"]
[Date "1999.05.01"]
[Result "40-24"]
1. f5 d6 2. c3 d3 3. c4

[Black "Zoë"]
[White "Bo"]
[Date "2004.05.01"]
[Result "20-44"]
1. c4 e3 2. f6 e6 3. f5

[Black "Bo"]
[White "Zoë"]
[Date "2004.05.02"]
[Result "33-31"]
1. f5 f6
`

func (u *user) waitForExplore() {
	u.t.Helper()
	u.waitFor("Explore", func() bool { return !u.tabs.explore.Busy() })
}

func (u *user) dropFolder(folder string) {
	u.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(folder)})
	u.waitForFiles()
	u.waitForExplore()
}

func TestExploreIsUsefulWithNoCollection(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.menu("Explore")
	u.click("f5")
	u.waitForExplore()
	u.wantToSee("Perpendicular", "Diagonal", "0 games")
	if u.wantBoardInStep(); len(u.stage.Board.View().Values) != 3 || u.session.Game().Root().Next() != nil || u.notice().Title != "" {
		t.Errorf("values %v, notice %+v", u.stage.Board.View().Values, u.notice())
	}
	u.press("Play from here")
	if u.wantAt("f5"); !u.playing() || !u.session.PersonsTurn() {
		t.Error("the person is not to move")
	}
}

func TestExploreCountsFiltersAndOpensGames(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	path := u.file("club.pgn", clubGames)
	u.dropFolder(filepath.Dir(path))
	u.dropFolder(path)
	u.press("f5")
	u.waitForExplore()
	u.wantToSee("3 games · Black scores 67%", "50%", "100%")
	u.press("Games")
	test.Type(visible[*look.Entry](u)[0], "ZOE")
	u.click("d6")
	u.waitForExplore()
	u.wantToSee("Zoë – Bo", "c3 · 2004")
	u.chooseRow(0, 0)
	if u.wantAt("f5d6"); u.stage.Page() != u.tabs.review || u.session.Game().MainLine().Transcript() != "f5d6c3d3c4" {
		t.Errorf("opened %s", u.session.Game().MainLine().Transcript())
	}
}

func TestACollectionThatHasGoneGivesANotice(t *testing.T) {
	dir := t.TempDir()
	u := launch(t, dir, "")
	folder := filepath.Dir(u.file("club.pgn", clubGames))
	u.dropFolder(folder)
	u.quit()
	if err := os.RemoveAll(folder); err != nil {
		t.Fatal(err)
	}
	u = launch(t, dir, "")
	u.menu("Explore")
	if u.waitForExplore(); !strings.Contains(u.notice().Body, "is not there") {
		t.Fatalf("the notice is %+v", u.notice())
	}
	u.press("Details")
	if u.press("Remove"); len(u.store.Settings.Collections) > 0 {
		t.Error("the collection stays")
	}
}

func TestASlipInAnOpeningIsCorrectedAndJoinsTrain(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.menu("Practise an opening…")
	u.choose("Tiger")
	u.press("Start")
	u.click("f5")
	u.waitForExercise()
	exercises, log := u.tabs.train.Exercises, &u.store.Progress
	asked := exercises.Position()
	u.click("c6")
	if said := u.waitForExercise(); !strings.Contains(said.Body, "c3") || exercises.Position() != asked || u.stage.Board.View().Ring == 0 {
		t.Fatalf("the slip gets %+v", said)
	}
	u.waitFor("the drill", func() bool { return len(log.Drills) == 1 && log.Drills[0].Position == asked })
}
