package gui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"othello/core/coretest"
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

func TestExploreIsABookBrowserWithNoCollection(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.menu("Explore")
	u.waitForExplore()
	if u.wantToSee("Black's moves", "f5", "the same as d3 c4 e6"); len(u.stage.Board.View().Values) > 0 {
		t.Errorf("the start, which offers no choice, shows %v", u.stage.Board.View().Values)
	}
	u.click("f5")
	u.waitForExplore()
	u.wantToSee("Perpendicular", "Diagonal", "In the opening book", "White's moves", "Lead")
	if u.wantBoardInStep(); len(u.stage.Board.View().Values) != 3 || u.session.Game().Root().Next() != nil || u.notice().Title != "" || u.sees("Score") {
		t.Errorf("values %v, notice %+v", u.stage.Board.View().Values, u.notice())
	}
	u.press("Add a collection…")
	u.key(fyne.KeyEscape)
	u.actions.Do(u.tabs.explore.Actions.PlayFromHere)
	if u.wantAt("f5"); !u.playing() || !u.session.PersonsTurn() {
		t.Error("the person is not to move")
	}
}

func TestExploreSaysThatAGameIsOver(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.menu("Explore")
	u.click(coretest.WipeOut)
	u.waitForExplore()
	if !slices.ContainsFunc(visible[*widget.RichText](u), func(r *widget.RichText) bool { return r.String() == "The game is over: Black 13, White 0." }) {
		t.Error("the pane is blank")
	}
}

func (u *user) chooseGames(player string, options ...string) {
	u.t.Helper()
	u.menu("Which games…")
	visible[*look.Entry](u)[0].SetText(player)
	for _, option := range options {
		u.choose(option)
	}
	u.press("Show")
	u.waitForExplore()
}

func TestExploreCountsFiltersAndOpensGames(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	path := u.file("club.pgn", clubGames)
	u.dropFolder(filepath.Dir(path))
	u.dropFolder(path)
	u.press("f5")
	u.waitForExplore()
	u.wantToSee("3 games", "White's moves", "67%", "50%", "33%", "0%")
	u.chooseGames("ZOE")
	u.wantToSee("1 game · ZOE as White", "100%")
	u.chooseGames("", "My games")
	u.wantToSee("0 games · You as White")
	u.chooseGames("ZOE", "All games", "Black")
	u.press("Games")
	u.click("d6")
	u.waitForExplore()
	u.wantToSee("Zoë – Bo", "c3 · 2004")
	u.chooseRow(0)
	if u.wantAt("f5d6"); u.stage.Page() != u.tabs.review || u.session.Game().MainLine().Transcript() != "f5d6c3d3c4" {
		t.Errorf("opened %s", u.session.Game().MainLine().Transcript())
	}
}

func TestOpeningsAreFoundByNameOrByMoves(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	for typed, want := range map[string]string{"TIGER": "f5d6c3d3c4", "comp": "f5d6c3d3c4f4f6f3", "c4 c3": "f5f6"} {
		u.menu("Find an opening…")
		test.Type(u.frame.Canvas().Focused(), typed)
		u.key(fyne.KeyReturn)
		u.wantAt(want)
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
