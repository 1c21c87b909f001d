package gui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"othello/ai/coach/review"
	"othello/core"
	"othello/core/coretest"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

func (u *user) resign() {
	u.t.Helper()
	u.menu("Resign…")
	u.press("Resign")
}

func (u *user) wantGame(transcript string, result core.Result) {
	u.t.Helper()
	if game := u.session.Game(); game.MainLine().Transcript() != transcript || game.Result() != result {
		u.t.Fatalf("the game is %s, %+v; want %s, %+v", game.MainLine().Transcript(), game.Result(), transcript, result)
	}
}

func (u *user) clickAnyMove() { u.click(u.stage.Place().Position().Moves().First().String()) }

func TestAResignedGameKeepsItsResultThroughStudyAndPlayingOn(t *testing.T) {
	dir := t.TempDir()
	u := launch(t, dir, "")
	u.click("f5")
	u.waitForBots()
	u.resign()
	u.wantStatus("You lose\nYou resigned.")
	played, result := u.session.Game().MainLine().Transcript(), core.LostBy(core.Black, core.Resigned)
	u.press("Review")
	u.clickAnyMove()
	tried := u.stage.Place().Line().Transcript()
	if u.menu("Copy moves"); u.app.Clipboard().Content() != tried || tried == played {
		t.Errorf("copied %q from the variation %q", u.app.Clipboard().Content(), tried)
	}
	u.key(fyne.KeyHome)
	u.menu("Play")
	u.wantAt(played)
	u.wantStatus("You resigned.")
	u.quit()

	u = launch(t, dir, "")
	u.menu("Level 1")
	u.clickAnyMove()
	u.waitForBots()
	u.wantGame(played, result)
	u.wantStatus("This is a variation")
	games := u.library()
	if len(games) != 1 || games[0].Line.Transcript() != played || games[0].Info.Result != result || games[0].Seats[core.White] != "2" {
		t.Errorf("the library holds %+v", games)
	}
	if record := u.store.Settings.Record; len(record) != 1 || record["2"] != (core.Tally{Losses: 1}) {
		t.Errorf("the record is %v", record)
	}
}

func TestReviewMakesNoMoveForTheBot(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.click("f5")
	u.menu("Review")
	u.click("d6c3")
	u.menu("Make this the main line")
	u.wantGame("f5", core.Result{})
	u.menu("Play")
	if u.waitForBots(); u.session.Game().End().Number() != 2 || !u.session.PersonsTurn() {
		t.Errorf("the game is %s", u.session.Game().MainLine().Transcript())
	}
}

func TestEachKindOfHelpKeepsAGameOutOfTheRecord(t *testing.T) {
	for help, counts := range map[string]bool{
		"Train": true, "Previous move": true, "Undo": false, "Hint": false, "Move for me": false,
		"Show the value of each move": false, "Review": false, "Explore": false, "Level 12": false, "Swap sides": false,
	} {
		dir := t.TempDir()
		u := launch(t, dir, "")
		u.click("f5")
		u.waitForBots()
		u.menu(help)
		u.menu("Play")
		u.quit()
		u = launch(t, dir, "")
		if u.resign(); !u.session.Game().Finished() || (len(u.store.Settings.Record) == 1) != counts {
			t.Errorf("%s: the record is %v", help, u.store.Settings.Record)
		}
		u.quit()
	}
}

func TestTheClockStopsBehindADialog(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.press("New game")
	u.choose("20 minutes")
	u.press("Start")
	if u.menu("Preferences…"); u.session.Ticking() {
		t.Error("the clock runs")
	}
	if u.key(fyne.KeyEscape); !u.session.Ticking() {
		t.Error("the clock stays stopped")
	}
}

func TestAPastedGameAsksOnceWhichSideWasMine(t *testing.T) {
	dir := t.TempDir()
	u := launch(t, dir, "")
	u.paste(coretest.WipeOut)
	if u.wantToSee("Black", "White"); u.sees("Level 2") || u.sees("You") {
		t.Error("the game is labelled as one against a level")
	}
	u.paste("[Black \"Rui\"]\n[White \"Inês\"]\n1. f5 d6 2. c3 d3")
	u.waitForNotice("Which side was yours?")
	u.press("White")
	u.quit()

	u = launch(t, dir, "")
	u.paste("[Black \"inês\"]\n[White \"Bo\"]\n1. f5 f6 2. e6 f4")
	if mine := u.session.Game().Record.Mine; mine != (core.Sides{core.Black: true}) || u.notice().Title != "" {
		t.Errorf("the user has %v, and the notice is %+v", mine, u.notice())
	}
	if u.paste(coretest.WipeOut); len(u.library()) != 3 || u.notice().Title != "This game is in your library already" {
		t.Errorf("the library has %d games, and the notice is %+v", len(u.library()), u.notice())
	}
}

func TestGameDetailsAreKeptWithTheGame(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.drop(u.file("club.txt", "f5d6c3"))
	u.menu("Game details…")
	if u.press("Apply"); len(u.library()) > 0 {
		t.Error("looking at the details filed the game")
	}
	u.menu("Game details…")
	for i, typed := range []string{"Ann", "Bo", "Club night", "2", "2026-12-01"} {
		test.Type(visible[*look.Entry](u)[i], typed)
	}
	u.choose("White resigned")
	u.press("Black")
	u.press("Apply")
	u.wantStatus("You win\nWhite resigned.")
	want := core.Info{Names: [2]string{"Ann", "Bo"}, Event: "Club night", Round: "2", Date: "2026-12-01", Result: core.LostBy(core.White, core.Resigned)}
	if games := u.library(); len(games) != 1 || games[0].Info != want || !games[0].Players()[core.Black].You || len(u.store.Settings.Record) > 0 {
		t.Errorf("the library holds %+v", games)
	}
}

func TestNobodyIsDrilledOnDealtMoves(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.paste("[Variant \"xot\"]\n[Black \"Me\"]\n" + coretest.EarlyPass)
	u.press("Black")
	u.menu("Review")
	u.waitForReview()
	u.waitForSaves()
	u.tabs.review.GoTo(u.session.Game().Root())
	if card := u.tabs.review.Commentary.Shown; u.sees("Neither side made a mistake.") || card.Title != "Nothing to review yet" {
		t.Errorf("moves that nobody chose are judged: %+v", card)
	}
	u.press("All moves")
	game := u.session.Game()
	if m, _ := review.Of(game, game.End()); m.Grade() != review.Dealt || !u.sees("dealt") || len(u.store.Progress.Drills) > 0 {
		t.Errorf("the last move is %v, and the drills are %+v", m.Grade(), u.store.Progress.Drills)
	}
}

func TestAStoredDrillIsCheckedBeforeItIsAsked(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	// Black wipes White out with c5, and with no other move.
	p, c5 := coretest.Game(t, coretest.WipeOut[:16]).Position(), coretest.Squares(t, "c5")[0]
	played := (p.Moves() &^ c5.Bit()).First()
	bad := (p.Moves() &^ c5.Bit() &^ played.Bit()).First()
	u.store.Train(func(progress *home.Progress) {
		progress.Add(time.Now(), home.Drill{Position: p, Played: played, Accepted: bad.Bit(), Depth: 4, Source: home.FromGame})
	})
	u.menu("Train")
	u.waitForSaves()
	u.press("Practise your mistakes")
	u.waitFor("the drill", func() bool { return u.stage.Page() == u.tabs.train.Exercises })
	if u.click(bad.String()); u.waitForExercise().Title != "Not that one" {
		t.Errorf("%v is accepted", bad)
	}
	u.press("Try again")
	if u.click("c5"); u.waitForExercise().Title != "Right" {
		t.Error("c5 is refused")
	}
}

func TestALongCommentIsEditedAPageAtATime(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	long := strings.Repeat("é言葉 words ", 20_000) + strings.Repeat("言", 3000) + strings.Repeat("\n", 3000) + "end"
	u.menu("Review")
	u.menu("Comment…")
	u.app.Clipboard().SetContent(long)
	u.menu("Paste a game")
	u.press("Save")
	u.menu("Comment…")
	u.press("Next page")
	field := visible[*look.Entry](u)[0]
	if test.Type(field, "!"); len(field.Text) > look.LongText+1 {
		t.Errorf("the field holds %d bytes", len(field.Text))
	}
	u.press("Save")
	if games := u.library(); len(games) != 1 || strings.Replace(games[0].Game().Root().Comment, "!", "", 1) != long {
		t.Error("the comment is not whole")
	}
}

func TestQuittingWithSomethingUnsavedSaysSo(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	if err := os.WriteFile(dir, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	u, quit := launch(t, dir, ""), false
	u.click("f5")
	u.askQuit(func() { quit = true })
	u.waitToSee("Not everything is saved")
	if u.press("Cancel"); quit || os.Remove(dir) != nil {
		t.Fatal("it quit, or the disk stays broken")
	}
	u.askQuit(func() { quit = true })
	if u.waitFor("quitting", func() bool { return quit }); !strings.Contains(read(t, filepath.Join(dir, "current.othello")), "f5") {
		t.Error("the move is lost")
	}
}

func TestGamesFromExploreAreTheLibrarysOwn(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.newGame("Two people")
	u.click(coretest.WipeOut)
	u.newGame()
	u.click("d3") // so that Explore turns the game
	u.menu("Explore")
	u.waitFor("the games", func() bool { return !u.tabs.explore.Busy() })
	u.press("Games")
	u.chooseRow(0)
	u.waitFor("Review", func() bool { return u.stage.Page() == u.tabs.review })
	u.menu("Comment…")
	test.Type(u.frame.Canvas().Focused(), "Seen again")
	u.press("Save")
	if games := u.library(); len(games) != 1 || games[0].Line.Transcript() != coretest.WipeOut || !strings.Contains(read(t, games[0].Path), "Seen again") {
		t.Errorf("the library holds %+v", games)
	}
}

func TestWholeGamesArePlayedInTheFirstReleasesFolder(t *testing.T) {
	t.Cleanup(func() { text.Use("en") })
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../persist/home/testdata/first-release")); err != nil {
		t.Fatal(err)
	}
	u := launch(t, dir, "")
	u.wantToSee(text.T("You"), text.Level(3), text.T("Winner"))
	last := u.session.Game().End()
	if last.Review == nil || last.Review.Effort != 0 {
		t.Error("the stored review is lost")
	}
	u.menu(text.T("Review"))
	if u.waitForReview(); last.Review.Effort == 0 {
		t.Error("the stored review is not redone")
	}
	u.menu(text.T("Play"))
	u.press(text.T("Rematch"))
	u.playOut(1)
	if games := u.library(); len(games) != 9 || u.store.Settings.Record["3"].Games() != 2 {
		t.Errorf("the library has %d games, and the record is %v", len(games), u.store.Settings.Record)
	}
}

func TestAPastedGameStaysOneUnchangedEntry(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	const begun, names = "f5f6e6f4e3c5", "[Black \"Ann\"]\n[White \"Bo\"]\n"
	u.paste(begun)
	u.press("Black")
	u.click("c4")
	u.waitForBots()
	u.wantGame(begun, core.Result{})
	u.paste(names + begun)
	u.newGame()
	u.paste(names + begun + "c4e7")
	u.newGame()
	games := u.library()
	if len(games) != 1 || games[0].Line.Transcript() != begun+"c4e7" || games[0].Players()[core.White] != (core.Player{Name: "Bo"}) {
		t.Errorf("the library holds %+v", games)
	}
}

func TestHelpInAnotherCopyKeepsAGameOutOfTheRecord(t *testing.T) {
	first := launch(t, t.TempDir(), "")
	for range 2 {
		first.clickAnyMove()
		first.waitForBots()
	}
	first.waitForSaves()
	second := launch(t, first.dir, "")
	second.drop(first.library()[0].Path)
	second.press("Hint")
	second.waitForSaves()
	first.clickAnyMove()
	first.waitForBots()
	first.waitForSaves()
	if first.resign(); len(first.store.Settings.Record) > 0 {
		t.Errorf("the record is %v", first.store.Settings.Record)
	}
}

func TestTheResultAndSideOfACountedGameCannotBeEdited(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.click("f5")
	u.resign()
	if u.menu("Game details…"); !visible[*look.Select](u)[0].Disabled() || u.sees("Your side") {
		t.Error("they can")
	}
}

func TestAButtonThatHasGoneLosesTheFocus(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	for _, button := range visible[*look.Button](u) {
		if button.Text == "Choose a stronger opponent" {
			u.frame.Canvas().Focus(button)
		}
	}
	had := u.frame.Canvas().Focused() != nil
	if u.stage.Tap(coretest.Squares(t, "f5")[0]); !had || u.frame.Canvas().Focused() != nil {
		t.Errorf("it had the focus: %v, and now %T has", had, u.frame.Canvas().Focused())
	}
}
