package gui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"othello/core"
	"othello/core/coretest"
)

func (u *user) prepare(transcripts ...string) {
	u.t.Helper()
	u.menu("Explore")
	for _, transcript := range transcripts {
		u.key(fyne.KeyHome)
		u.click(transcript)
		u.press("Add this line")
		u.waitForSaves()
	}
}

func (u *user) wantLines(side core.Color, want ...string) {
	u.t.Helper()
	u.waitForExplore()
	u.waitForSaves()
	var got []string
	for _, line := range u.store.Openings.For[side].Lines() {
		got = append(got, line.Transcript())
	}
	if !slices.Equal(got, want) {
		u.t.Fatalf("%v has %q, want %q; the notice is %+v", side, got, want, u.notice())
	}
}

func TestLinesAreAddedMarkedCheckedAndRemoved(t *testing.T) {
	dir := t.TempDir()
	u := launch(t, dir, "")
	u.prepare("f5d6c3d3c4", "c4e3f6c5f4", "f5d6c7")
	u.menu("Comment on this position…")
	test.Type(u.frame.Canvas().Focused(), "A surprise")
	u.press("Save")
	u.quit()

	u = launch(t, dir, "")
	u.menu("Explore")
	u.click("f5d6")
	all := []string{"f5d6c3d3c4", "f5d6c3f4c5", "f5d6c7"}
	if u.wantLines(core.Black, all...); u.stage.Board.View().Ring.Count() != 2 {
		t.Errorf("the rings are on %x", u.stage.Board.View().Ring)
	}
	u.press("Repertoire")
	u.waitForExplore()
	u.wantToSee("Replies to prepare for", "2. f6 · Diagonal", "book move")
	u.chooseRow(1)
	u.wantAt("f5f6")

	u.key(fyne.KeyHome)
	u.click("f5d6c7")
	u.menu("Remove this line")
	u.wantLines(core.Black, all[:2]...)
	u.press("Undo")
	if u.wantLines(core.Black, all...); u.store.Openings.For[core.Black].Comment(u.stage.Place().Position()) != "A surprise" {
		t.Error("the comment is lost")
	}
	u.key(fyne.KeyLeft)
	u.menu("Remove this move and what follows")
	u.wantLines(core.Black, "f5")
	u.wantLines(core.White)
}

func TestARepertoireGoesToAFileAndComesBack(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	path := u.file("lines.pgn", "[Event \"Notes\"]\n1. f5 d6 {Perpendicular} (1... f6 2. e6 f4) 2. c3 d3")
	u.used(path)
	u.prepare("f5f4")
	u.tabs.explore.Import(path)
	u.wantLines(core.Black, "f5f4", "f5d6c3d3", "f5f6e6f4")
	u.press("Undo")
	u.wantLines(core.Black, "f5f4")

	u.tabs.explore.Import(path)
	u.wantLines(core.Black, "f5f4", "f5d6c3d3", "f5f6e6f4")
	for _, name := range []string{"mine.othello", "mine.sgf"} {
		u.choose("Black repertoire")
		u.menu("Export the repertoire…")
		u.saveAs(name)
		if u.waitForNotice("Saved " + name); u.notice().Body != "" {
			t.Errorf("%s is said to lose something: %s", name, u.notice().Body)
		}
		u.choose("White repertoire")
		u.tabs.explore.Import(filepath.Join(filepath.Dir(path), name))
		if u.wantLines(core.White, "f5f4", "f5d6c3d3", "f5f6e6f4"); u.store.Openings.For[core.White].Comment(coretest.Game(t, "f5d6").Position()) != "Perpendicular" {
			t.Errorf("%s loses the comment", name)
		}
		u.press("Undo")
		u.wantLines(core.White)
	}
	u.tabs.explore.Import(u.file("notes.txt", "f5 d6 c3 d3 c4 f4 (or b3) f6"))
	if u.wantLines(core.White, "f5d6c3d3c4f4f6"); !strings.Contains(u.notice().Body, `also has "b3"`) {
		t.Errorf("a move that was left out gives %+v", u.notice())
	}
	u.press("Undo")
	u.tabs.explore.Import(u.file("board.txt", coretest.Game(t, "f5d6c3").Position().String()))
	if u.wantLines(core.White); !strings.Contains(u.notice().Body, "usual start") {
		t.Errorf("a set-up position gives %+v", u.notice())
	}
}

func TestAReviewedGameGivesALineToTheSideThatIsAskedFor(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.drop(u.file("game.txt", "f5d6c3d3c4"))
	u.menu("Review")
	u.key(fyne.KeyEnd)
	u.key(fyne.KeyLeft)
	u.menu("Add this line to my repertoire")
	u.press("White")
	u.wantLines(core.White, "f5d6c3d3")
}

func TestTheRepertoireIsDrilledUntilNothingIsDue(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.prepare("f5d6c3d3c4")
	exercises, explore := u.tabs.train.Exercises, u.tabs.explore
	if explore.Due() != 3 || explore.Caption() != "1 line as Black" {
		t.Fatalf("%d due in %q", explore.Due(), explore.Caption())
	}
	u.menu("Practise my openings")
	u.waitForExplore()
	u.click("c4") // the same line, turned
	u.waitForExercise()
	slipped := exercises.Position()
	u.click("f5")
	if said := u.waitForExercise(); !strings.Contains(said.Body, "f6") || exercises.Position() != slipped || u.stage.Board.View().Ring == 0 {
		t.Fatalf("the slip gets %+v", said)
	}
	for _, move := range []string{"f6", "f5"} {
		u.click(move)
		u.waitForExercise()
	}
	u.press("Next line")
	u.waitForNotice("That is all for now")
	u.waitForSaves()
	if o, soon := u.store.Openings, time.Now().Add(time.Hour); explore.Due() != 0 || o.Due(core.Black, soon) != 1 || !o.IsDue(slipped, soon) {
		t.Errorf("%d are due now, and %d soon", explore.Due(), o.Due(core.Black, soon))
	}
}

func TestABotPlaysIntoTheRepertoireAndTheGameNeverCounts(t *testing.T) {
	dir := t.TempDir()
	u := launch(t, dir, "")
	u.prepare("f5f4d3c4b3c2") // no level would
	u.menu("New game…")
	u.press("More")
	u.choose("My repertoire: the bot plays into it (not rated)")
	u.press("Start")
	u.quit()

	u = launch(t, dir, "")
	for range 2 {
		u.menu("Level 9")
		for _, move := range []string{"f5", "d3", "b3"} {
			u.click(move)
			u.waitForBots()
		}
		if u.wantAt("f5f4d3c4b3c2"); u.session.Game().Record.Standing != core.Unrated {
			t.Errorf("the standing is %v", u.session.Game().Record.Standing)
		}
		u.stage.Tap(u.session.Game().Position().Moves().First())
		if u.waitForBots(); u.session.Game().End().Number() != 8 {
			t.Error("the bot does not play on by itself")
		}
		u.menu("Restart")
	}
}

func TestTheFirstReleasesSlipsInOpeningsAreStillAsked(t *testing.T) {
	dir, slipped := t.TempDir(), coretest.Game(t, "f5d6").Position()
	stored := `{"version":1,"drills":[{"position":"` + slipped.String() + `","accepted":["c5"],"played":"c3","source":"opening",` +
		`"origin":"Rose","added":"2020-01-02T03:04:05Z","due":"2020-01-02T03:04:05Z","streak":0}]}`
	if err := os.WriteFile(filepath.Join(dir, "training.json"), []byte(stored), 0o600); err != nil {
		t.Fatal(err)
	}
	u := launch(t, dir, "")
	u.menu("Train")
	u.waitForSaves()
	u.press("Practise your mistakes")
	u.click("c5")
	u.waitForExercise()
	if u.waitForSaves(); u.store.Progress.Drills[0].Streak != 1 {
		t.Errorf("the drill is %+v", u.store.Progress.Drills[0])
	}
}

func TestReviewSaysWhoLeftTheBookOrTheRepertoire(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.paste("c4e3f6e6f5b3")
	u.press("Black")
	u.menu("Review")
	u.waitForReview()
	u.wantToSee("White · Left the book")
	u.prepare("f5d6c5")
	u.menu("Review")
	u.wantToSee("You · Left your repertoire", "3. f6")
	u.tabs.review.GoTo(u.session.Game().Root().Find(coretest.Squares(t, "c4e3f6")))
	u.press("Add this line to my repertoire")
	u.wantLines(core.Black, "f5d6c5", "f5d6c3")
	u.wantToSee("White · First move past your line")
}
