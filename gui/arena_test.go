package gui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"

	"othello/ai/outside"
	"othello/ai/outside/outsidetest"
	"othello/core"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist"
	"othello/persist/home"
)

func (u *user) waitForMatch() {
	u.t.Helper()
	u.waitFor("the match", func() bool { return !u.tabs.arena.Running() })
}

func (u *user) enter(engine outsidetest.Engine) core.Seat {
	entry := home.Engine{Name: "Mine", Player: engine.String()}
	u.store.Settings.Engines = []home.Engine{entry}
	return entry.Seat()
}

func TestAMatchIsKeptExportedAndOpened(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	folder := filepath.Dir(u.file("here", ""))
	u.used(filepath.Join(folder, "here"))
	u.runShortMatch()
	u.wantToSee("Finished · 6 games", "Level 4", "Greedy")
	u.press("Table")
	u.wantToSee("Score against")

	kept, _ := filepath.Glob(filepath.Join(home.MatchFolder(u.dir), "*.ggf"))
	if len(kept) != 1 {
		t.Fatalf("the match's files are %q", kept)
	}
	if file, err := persist.ReadFile(t.Context(), kept[0], nil); err != nil || len(file.Games) != 6 {
		t.Fatalf("reading the match: %v", err)
	}
	u.menu("Export the table as CSV…")
	u.saveAs("table")
	if u.waitForNotice("Saved table.csv"); strings.Count(read(t, filepath.Join(folder, "table.csv")), "\n") != 4 {
		t.Error("the table lacks rows")
	}
	u.press("Games")
	u.chooseRow(0)
	if u.stage.Page() != u.tabs.review || !u.session.Game().Position().Over() {
		t.Error("the game did not open")
	}
}

func TestAMatchPausesAndStops(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.menu("New match…")
	u.tick("Level 2", "Level 4")
	if u.press("Start"); u.tabs.arena.Running() {
		t.Fatal("one player started a match")
	}
	u.tick("Level 12")
	u.press("Start")
	u.press("Pause")
	u.press("Resume")
	u.press("Stop")
	if u.waitForMatch(); u.notice().Title != "" {
		t.Errorf("the notice is %+v", u.notice())
	}
	u.wantToSee("Level 12")
}

func TestAStudentEntersAndTestsAnEngine(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	engine := outsidetest.New(t, outside.GTP, outsidetest.Crashes)
	u.menu("New match…")
	u.press("Outside engines…")
	u.press("Add an engine…")
	test.Type(u.frame.Canvas().Focused(), engine.Command)
	u.press("GTP")
	u.press("Test")
	u.waitFor("the test", func() bool { return visible[*look.Banner](u)[0].Notice().Title == "The engine works" })
	u.press("Save")
	u.wantToSee(text.Plain(engine.Command, 200))
	u.press("Close")
	u.tick("Level 2", "Level 4", "Greedy", "Random") // Greedy might wipe it out before it crashes
	u.choose("2")
	u.press("Start")
	u.waitForMatch()
	if !strings.HasPrefix(u.notice().Title, outsidetest.Name+" forfeits game") {
		t.Fatalf("the notice is %+v", u.notice())
	}
	u.wantToSee("0% · 2 forfeits · 0 won, 0 drawn, 2 lost")
	if u.press("Details"); u.actions.Free() {
		t.Error("the engine's last lines did not open")
	}
	u.quit()

	u = launch(t, u.dir, "")
	u.menu("Earlier matches…")
	u.waitToSee("2 games")
	u.chooseRow(0)
	u.waitToSee("Relative ratings: these players average 0.")
	u.press("Games")
	u.wantToSee(outsidetest.Name + " forfeits game 1")
}

func TestAnEngineTakesASeatAndEndsWithTheWindow(t *testing.T) {
	dir := t.TempDir()
	engine := outsidetest.New(t, outside.NBoard, outsidetest.Clinging)
	u := launch(t, dir, "")
	seat := u.enter(engine)
	u.menu("Players…")
	visible[*look.Select](u)[1].SetSelected("Mine · Outside engine")
	u.press("Apply")
	u.click("f5")
	if u.waitForBots(); !u.session.PersonsTurn() || !engine.Running() {
		t.Fatalf("the engine did not reply: %+v", u.notice())
	}
	u.click(u.session.Game().Position().Moves().First().String())
	u.quit()
	engine.AwaitEnd(t)

	u = launch(t, dir, "")
	if u.wantSeats(core.Person, seat); u.session.Thinking() {
		t.Error("the launch started a program")
	}
}

func TestAFileCannotBringAnEngine(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	game := core.NewGame(core.Start())
	game.Seats = [2]core.Seat{"engine:stranger", "nboard:python3 bot.py"}
	data, _, _ := persist.Encode(persist.Othello, game)
	path := filepath.Join(t.TempDir(), "game.othello")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	u.drop(path)
	u.wantSeats("2", "2")
}

func TestAStartThatAnEngineCannotSetUpIsRefused(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.enter(outsidetest.New(t, outside.GTP, outsidetest.Strict))
	u.press("New game")
	u.choose("Mine · Outside engine")
	u.press("More")
	u.choose("A handicap of 2 corners")
	u.press("Start")
	if u.wantSeats(core.Person, "2"); u.notice().Title != "Mine cannot play this game" {
		t.Errorf("the notice is %+v", u.notice())
	}
}

func (u *user) runShortMatch() {
	u.t.Helper()
	u.menu("New match…")
	u.choose("2")
	u.press("Start")
	u.waitForMatch()
}

func TestAnEarlierMatchOpensFromAListWithItsStandings(t *testing.T) {
	dir := t.TempDir()
	u := launch(t, dir, "")
	u.menu("Earlier matches…")
	u.waitToSee("Every match that you run is kept here.")
	u.press("Close")
	u.runShortMatch()
	var standings []string
	for _, label := range visible[*look.Label](u) {
		if strings.Contains(label.Text(), " ± ") || strings.Contains(label.Text(), " won, ") {
			standings = append(standings, label.Text())
		}
	}
	u.quit()

	u = launch(t, dir, "")
	u.menu("Earlier matches…")
	u.waitToSee("6 games")
	u.chooseRow(0)
	u.waitToSee("Relative ratings: these players average 0.")
	if u.wantToSee(standings...); len(standings) != 6 {
		t.Errorf("the standings were %q", standings)
	}
	u.press("Games")
	if u.chooseRow(0); u.stage.Page() != u.tabs.review {
		t.Error("its game did not open")
	}
}

func TestAMatchSaysAtOnceThatItsGamesAreNotKept(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	blocker := home.MatchFolder(u.dir)
	if err := os.WriteFile(blocker, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	u.menu("New match…")
	u.choose("10,000")
	u.press("Start")
	u.waitForNotice("The match's games could not be saved")
	if u.wantToSee("Not saved"); !u.tabs.arena.Running() {
		t.Fatal("it was said only at the end")
	}
	u.press("Stop")
	u.waitForMatch()
	u.menu("Quit")
	u.waitToSee("Not everything is saved")
	u.press("Cancel")
	if err := os.Remove(blocker); err != nil {
		t.Fatal(err)
	}
	u.waitForNotice("")
	if kept, _ := home.Matches(u.dir); u.sees("Not saved") || len(kept) != 1 {
		t.Errorf("the warning stays, or the files are %v", kept)
	}
}

func TestABrowsedEngineIsTickedAndNamedIfItIsMissing(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	program := u.file("my bot", "")
	u.menu("Outside engines…")
	u.press("Add an engine…")
	command := visible[*look.Entry](u)[0]
	u.press("Browse…")
	test.Type(u.frame.Canvas().Focused(), program)
	u.press("Open")
	u.waitFor("the command", func() bool { return command.Text == `"`+program+`"` })
	u.press("Save")
	u.press("Close")
	if err := os.Remove(program); err != nil {
		t.Fatal(err)
	}
	if u.runShortMatch(); u.notice().Title != "my bot cannot play this match" {
		t.Errorf("the notice is %+v", u.notice())
	}
}
