package gui

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"othello/ai/coach/review"
	"othello/core"
	"othello/core/coretest"
	"othello/gui/text"
	"othello/gui/widgets/board"
	"othello/gui/widgets/look"
)

// playOut makes random moves for the person until the game ends.
func (u *user) playOut(seed uint64) {
	random := rand.New(rand.NewPCG(seed, 1))
	for game := u.session.Game(); !game.Position().Over(); u.waitForBots() {
		u.click(coretest.RandomMove(random, game.Position()).String())
		u.wantBoardInStep()
	}
}

func (u *user) waitForReview() {
	u.t.Helper()
	u.waitFor("the review", func() bool { return !u.tabs.review.Reviewing() })
}

func (u *user) waitForExercise() look.Notice {
	u.t.Helper()
	u.waitFor("the exercise", func() bool { return !u.tabs.train.Exercises.Busy() })
	return u.tabs.train.Exercises.Feedback()
}

// reviewRandomGame opens a game full of mistakes, and goes to one of them.
func (u *user) reviewRandomGame() review.Move {
	u.t.Helper()
	u.drop(u.file("game.txt", coretest.RandomLine(rand.New(rand.NewPCG(5, 5)), core.Start(), 60).Transcript()))
	u.press("Review")
	u.waitForReview()
	u.press("Next key moment")
	mistake, reviewed := review.Of(u.session.Game(), u.stage.Place())
	if !reviewed || mistake.Grade() < review.Inaccuracy {
		u.t.Fatalf("Next key moment went to %+v", mistake)
	}
	return mistake
}

func TestReviewIsSavedWithTheGameOnce(t *testing.T) {
	dir := t.TempDir()
	u := launch(t, dir, "")
	u.reviewRandomGame()
	u.quit()

	u = launch(t, dir, "")
	if u.menu("Review"); u.tabs.review.Reviewing() {
		t.Error("the game is reviewed again")
	}
	u.menu("Comment…")
	test.Type(u.frame.Canvas().Focused(), "Too greedy")
	u.press("Save")
	games := u.library()
	if len(games) != 1 || !strings.Contains(read(t, games[0].Path), "Too greedy") {
		t.Fatalf("the library holds %d games", len(games))
	}
	game := games[0].Game()
	if summary := review.Summarize(game, game.End()); summary.Reviewed != len(summary.Moves) {
		t.Errorf("%d of %d reviews were kept", summary.Reviewed, len(summary.Moves))
	}
}

func TestTryAgainHidesTheAnswerAndTakesAWrongMoveBack(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	mistake := u.reviewRandomGame()
	place := u.stage.Place()
	u.press("Try again")
	if view := u.stage.Board.View(); view.Ring != 0 || len(view.Values) > 0 {
		t.Errorf("the board gives the answer away: %+v", view)
	}
	u.click(mistake.Square().String())
	if said := u.waitForExercise(); said.Title != "Not that one" || u.tabs.train.Exercises.Position() != mistake.Before {
		t.Fatalf("the same mistake: %+v", said)
	}
	u.click(mistake.BestSquare().String())
	if said := u.waitForExercise(); said.Title != "Right" {
		t.Fatalf("the best move: %+v", said)
	}
	if u.key(fyne.KeyEscape); u.stage.Page() != u.tabs.review || u.stage.Place() != place {
		t.Error("Escape did not return to the mistake")
	}
}

func TestShowWhyPlaysALineApartFromTheGame(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	why := u.reviewRandomGame().Explain()
	before := u.session.Game().MainLine().Transcript()
	u.menu("Show why")
	u.key(fyne.KeyEnd)
	if u.stage.Game().Position() != why.Line.End() || u.stage.Board.View().Marks != why.Marks {
		t.Errorf("the board is at %v, want %v", u.stage.Game().Position(), why.Line.End())
	}
	if u.press("Keep as a variation"); u.session.Game().MainLine().Transcript() != before {
		t.Error("the game itself changed")
	}
}

func TestAMistakeIsShownBeforeItWasPlayed(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	m := u.reviewRandomGame()
	view, card := u.stage.Board.View(), u.tabs.review.Commentary.Shown
	if view.Discs != board.ViewOf(m.Before).Discs || view.Played != m.Square().Bit() || view.Better != m.BestSquare().Bit() || view.Ring != 0 || len(view.Values) > 0 {
		t.Errorf("the board shows %+v", view)
	}
	if card.Body != m.Explain().String() || !strings.HasPrefix(card.Title, m.Before.Turn.String()+"'s move") {
		t.Errorf("the card says %+v", card)
	}
	u.press(text.Leaves(m.Best, m.Exact))
	if u.key(fyne.KeyEnd); u.stage.Game().Position() != m.Explain().Better.End() {
		t.Errorf("the better line ends at %v", u.stage.Game().Position())
	}
	u.key(fyne.KeyEscape)
	u.click(m.BestSquare().String())
	u.waitForReview()
	if tried, _ := review.Of(u.session.Game(), u.stage.Place()); tried.Before != m.Before || tried.Grade() != review.Best || u.stage.Place().OnMainLine() {
		t.Errorf("the better move, tried, is %v in %v", tried.Grade(), tried.Before)
	}
	u.wantBoardInStep()
}

func TestAnalysisStopsGoesOnAndReplacesAShallowerReview(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.drop(u.file("game.txt", coretest.RandomLine(rand.New(rand.NewPCG(2, 2)), core.Start(), 45).Transcript()))
	u.menu("Review")
	u.waitForReview()
	last, analysis := u.session.Game().End().Played(), u.tabs.review.Analysis
	u.tabs.review.GoTo(last)
	if u.tabs.review.OnBoard() != last.Parent() {
		u.tabs.review.GoTo(last.Parent())
	}
	at := u.tabs.review.OnBoard()
	u.press("Values")
	u.waitFor("first values", analysis.CanGoOn)
	if u.press("Stop"); analysis.Searching() || len(u.stage.Board.View().Values) == 0 {
		t.Fatal("Stop did not keep the values")
	}
	u.press("Go on")
	u.waitFor("a proved review", func() bool { return at.Children()[0].Review.Exact })
	if v := at.Children()[0].Review; u.stage.Board.View().Values[v.Best.Moves[0]] != (board.Value{Text: text.Lead(v.Best.Value), Proved: true}) {
		t.Errorf("the review is %+v, and the values %v", v, u.stage.Board.View().Values)
	}
}

func TestVariationsAreTriedPromotedAndDeleted(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.drop(u.file("game.txt", "f5d6c3"))
	u.menu("Review")
	u.key(fyne.KeyLeft)
	u.key(fyne.KeyLeft)
	u.click("f6e6")
	wantMain := func(want string) {
		t.Helper()
		if got := u.session.Game().MainLine().Transcript(); got != want || u.session.Thinking() {
			t.Fatalf("the main line is %s, want %s", got, want)
		}
	}
	wantMain("f5d6c3")
	u.menu("Make this the main line")
	wantMain("f5f6e6")
	u.key(fyne.KeyLeft)
	u.menu("Next variation")
	u.wantAt("f5d6")
	u.menu("Delete this variation")
	if u.wantAt("f5"); len(u.stage.Place().Children()) != 1 {
		t.Error("the variation is still there")
	}
}

func TestAnalysisIsOffInPlayUntilAskedFor(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.drop(u.file("ending.txt", coretest.RandomLine(rand.New(rand.NewPCG(2, 2)), core.Start(), 52).Transcript()))
	if len(u.stage.Board.View().Values) > 0 {
		t.Fatal("there are values")
	}
	u.menu("Show the value of each move")
	u.waitFor("a solved best move", func() bool { return u.stage.Board.View().Values[u.stage.Board.View().Ring.First()].Proved })
	if view := u.stage.Board.View(); len(view.Values) != u.session.Game().Position().Moves().Count() {
		t.Errorf("the values are %v", view.Values)
	}
	u.menu("Step through the best line")
	if u.key(fyne.KeyEnd); u.stage.Game() == u.session.Game() || u.stage.Game().Root().Next() == nil {
		t.Error("no line opened")
	}
}

func TestBotsWaitWhileAnotherTabIsOnShow(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.click("f5")
	if u.menu("Review"); u.session.Thinking() {
		t.Error("the bot plays on")
	}
	u.waitForReview()
	u.menu("Play")
	if u.waitForBots(); !u.session.PersonsTurn() {
		t.Error("the bot never replied")
	}
}

func TestOwnMistakesComeBackInTrain(t *testing.T) {
	dir := t.TempDir()
	u := launch(t, dir, "")
	u.menu("Level 5")
	for seed := uint64(0); len(u.store.Progress.Drills) == 0; seed++ {
		u.newGame()
		u.playOut(seed)
		u.press("Review")
		u.waitForReview()
		if grades := review.Summarize(u.session.Game(), u.session.Game().End()).Players[core.Black].Grades; grades[review.Mistake]+grades[review.Blunder] > 0 {
			u.waitFor("the drills", func() bool { return len(u.store.Progress.Drills) > 0 })
		}
		u.menu("Play")
	}
	u.quit()

	u = launch(t, dir, "")
	log := &u.store.Progress
	u.menu("Train")
	u.waitFor("the drills", func() bool { return len(log.Drills) > 0 })
	due := log.Due(time.Now())
	u.press("Practise your mistakes")
	u.waitFor("the check", func() bool { return u.stage.Page() == u.tabs.train.Exercises })
	u.click(due[0].Accepted.First().String())
	if said := u.waitForExercise(); said.Title != "Right" || due[0].Position.Turn != core.Black {
		t.Fatalf("%+v for the drill %+v", said, due[0])
	}
	u.waitFor("the next date", func() bool { return len(log.Due(time.Now())) == len(due)-1 })
	u.press("Open in Review")
	u.waitFor("the game", func() bool { return u.stage.Page() == u.tabs.review })
	if want, _ := due[0].Position.Play(due[0].Played); u.stage.Place().Position() != want || u.tabs.review.OnBoard().Position() != due[0].Position {
		t.Errorf("the drill leads to move %d, which is not its mistake", u.stage.Place().Number())
	}
}
