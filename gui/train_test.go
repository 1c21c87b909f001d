package gui

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"othello/ai/coach/concept"
	"othello/ai/coach/lesson"
	"othello/ai/coach/puzzle"
	"othello/core"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

// answer plays the move that "Show the answer" rings.
func (u *user) answer() look.Notice {
	u.t.Helper()
	u.press(text.T("Show the answer"))
	u.waitForExercise()
	u.click(u.stage.Board.View().Ring.First().String())
	return u.waitForExercise()
}

func (u *user) offers(label string) bool {
	return slices.ContainsFunc(visible[*look.Button](u), func(b *look.Button) bool { return b.Text == label })
}

// finalCount plays the numbered moves of a counting task, and counts the discs of the side that the cards call "You".
func (u *user) finalCount() int {
	view, you := u.stage.Board.View(), core.White
	if labels := visible[*look.Label](u); slices.IndexFunc(labels, func(l *look.Label) bool { return l.Text() == "You" }) <
		slices.IndexFunc(labels, func(l *look.Label) bool { return l.Text() == "Opponent" }) {
		you = core.Black
	}
	line := core.Line{Start: core.NewPosition(view.Discs[core.Black], view.Discs[core.White], you), Moves: make([]core.Square, len(view.Values))}
	for s, value := range view.Values {
		number, _ := strconv.Atoi(value.Text)
		line.Moves[number-1] = s
	}
	return line.End().Count(you)
}

// count types an answer, and gives the verdict.
func (u *user) count(typed string) look.Notice {
	u.t.Helper()
	test.Type(u.frame.Canvas().Focused(), typed)
	u.key(fyne.KeyReturn)
	return visible[*look.Banner](u)[0].Notice()
}

func TestANewcomerGoesThroughEveryLesson(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.menu("Train")
	u.key(fyne.KeyReturn)
	all := lesson.All()
	if testing.Short() {
		all = all[:3]
	}
	for _, l := range all {
		for _, step := range l.Steps {
			if wrong := step.Position.Moves() &^ step.Accepted; wrong != 0 {
				u.click(wrong.First().String())
				if said := u.waitForExercise(); said.Body != string(step.Wrong) || step.Rule != (u.stage.Place() == nil) {
					t.Fatalf("%s: a wrong move gets %+v", l.ID, said)
				}
				u.key(fyne.KeyReturn)
			}
			u.click(step.Accepted.First().String())
			if said := u.waitForExercise(); said.Body != string(step.Right) {
				t.Fatalf("%s: the answer gets %+v", l.ID, said)
			}
			u.key(fyne.KeyReturn)
		}
		for range l.Practice() {
			if said := u.answer(); said.Title != "Right" || said.Body == "" || u.stage.Place().Position() == u.tabs.train.Exercises.Position() {
				t.Fatalf("%s: the answer gets %+v, or nothing follows it", l.ID, said)
			}
			u.key(fyne.KeyReturn)
		}
		for i := 0; l.Counts && i < 3; i++ {
			u.count(strconv.Itoa(u.finalCount()))
			u.key(fyne.KeyReturn)
		}
		u.waitFor("the tick", func() bool { return slices.Contains(u.store.Progress.Lessons, l.ID) })
	}
	if !testing.Short() {
		u.wantToSee("20 of 20 lessons")
	}
}

func TestTheRulesLessonAndAConceptsLessonOpenOverAnyTab(t *testing.T) {
	u, done := launch(t, t.TempDir(), ""), false
	u.tabs.train.Introduce(func() { done = true })
	for range lesson.Introduction().Steps {
		if u.answer(); done {
			t.Fatal("the game begins too soon")
		}
		u.key(fyne.KeyReturn)
	}
	u.tabs.train.Teach(concept.Swindle)
	if title := visible[*look.Banner](u)[0].Notice().Title; !done || title != "Swindles (1 of 4)" {
		t.Errorf("done is %v, and the lesson is %q", done, title)
	}
	if u.key(fyne.KeyEscape); u.stage.Page() != u.tabs.play {
		t.Error("Escape does not lead back")
	}
}

func TestALessonGoesOnAfterALookAtAnotherTab(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.press("Learn in two minutes")
	u.answer()
	u.menu("Games")
	u.menu("Play")
	u.press("Learn in two minutes")
	if title := visible[*look.Banner](u)[0].Notice().Title; title != "The rules (2 of 5)" {
		t.Errorf("it goes on at %q", title)
	}
	u.tabs.train.Teach(concept.Swindle)
	for step := 2; step <= 4; step++ {
		u.answer()
		u.menu("Train")
		u.press("Swindles (" + strconv.Itoa(step) + " of 4)")
	}
	u.answer()
	u.menu("Train")
	u.waitToSee("1 of 20 lessons")
	u.press("Lesson: Flipping")
}

func TestTrainSuggestsTheOpeningsThatAreDue(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.prepare("f5d6c3")
	u.menu("Train")
	u.press("Practise your openings")
	u.waitFor("the drill", func() bool { return u.stage.Page() == u.tabs.train.Exercises })
}

func TestTodaysPuzzleIsRefutedSolvedAndCounted(t *testing.T) {
	dir, day := t.TempDir(), time.Date(2027, time.March, 1, 23, 59, 0, 0, time.FixedZone("", 9*3600))
	for _, streak := range []string{"1 day", "2 days in a row"} {
		u, made := launch(t, dir, ""), puzzle.Daily(day)
		u.tabs.train.Now = func() time.Time { return day }
		u.menu("Train")
		u.click((made.Position.Moves() &^ made.Answer().Bit()).First().String())
		said, end := u.waitForExercise(), u.stage.Place().Position()
		if lost := -end.Lead(made.Position.Turn); !end.Over() || !strings.HasSuffix(said.Body, "you lose by "+strconv.Itoa(lost)+".") {
			t.Fatalf("a wrong move ends at %v with %+v", end, said)
		}
		u.key(fyne.KeyLeft)
		u.wantBoardInStep()
		u.press("Try again")
		if u.offers("Show the answer") || u.offers("Open in Review") {
			t.Error("the answer is given away")
		}
		day = day.Add(2 * time.Minute) // midnight passes
		u.click(made.Answer().String())
		if said = u.waitForExercise(); said.Title != "Right" || u.stage.Place().Position().Lead(made.Position.Turn) != made.Lead() {
			t.Fatalf("the answer gets %+v", said)
		}
		if !u.offers("Open in Review") {
			t.Error("the solved puzzle does not lead to its game")
		}
		u.press("Done")
		u.waitToSee(streak)
		day = day.Add(24*time.Hour - 2*time.Minute)
		u.quit()
	}
}

func TestAPuzzleIsRatedOnceAndLeadsToItsGame(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	exercises, endings := u.tabs.train.Exercises, 0
	u.menu("Puzzles")
	for tried := 1; endings == 0 || tried <= 4; tried++ {
		start, rating := exercises.Position(), max(u.store.Progress.Rating, puzzle.FirstRating*max(0, 2-tried))
		all := puzzle.Of(puzzle.Themes()...)
		made := all[slices.IndexFunc(all, func(p puzzle.Puzzle) bool { return p.Position == start })]
		if tried%2 == 0 {
			u.click((start.Moves() &^ made.Answer().Bit()).First().String())
			u.waitForExercise()
			u.key(fyne.KeyReturn)
		}
		u.click(made.Answer().String())
		said := u.waitForExercise()
		for made.Theme.Ending && !exercises.Position().Over() {
			said, endings = u.answer(), 1
		}
		u.waitForSaves()
		if p := u.store.Progress; said.Tone != look.Notable || p.Tried != tried || p.Rating != puzzle.Rerate(rating, tried-1, made, tried%2 == 1) {
			t.Fatalf("%v gets %+v, and the rating goes from %d to %d", made, said, rating, p.Rating)
		}
		u.press("Open in Review")
		u.waitFor("the game", func() bool { return u.stage.Page() == u.tabs.review })
		u.wantAt(made.Game.Transcript())
		u.waitFor("the values", func() bool { return len(u.stage.Board.View().Values) == start.Moves().Count() })
		u.menu("Puzzles")
	}
	if games := u.library(); len(games) > 0 {
		t.Errorf("looking at puzzles has filed %d games", len(games))
	}
}

func TestCountingGrowsLongerWithEachRightAnswer(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.menu("Counting")
	if said := u.count("x"); said.Title != "Counting" || u.notice().Body+u.notice().Title != "Type a number from 0 to 64." {
		t.Fatalf("a letter gets %+v and %+v", said, u.notice())
	}
	u.key(fyne.KeyBackspace)
	for _, turn := range []struct{ moves, off int }{{2, 0}, {3, 0}, {4, 1}, {3, 0}} {
		moves := len(u.stage.Board.View().Values)
		if said := u.count(strconv.Itoa(u.finalCount() + turn.off)); moves != turn.moves || (said.Title == "Right") != (turn.off == 0) {
			t.Fatalf("%+v has %d moves, and gets %+v", turn, moves, said)
		}
		u.waitFor("the line", func() bool { return u.stage.Place().Position().Over() })
		u.key(fyne.KeyReturn)
	}
	u.waitFor("the length", func() bool { return u.store.Progress.Counting == 4 })
	if u.key(fyne.KeyEscape); u.stage.Page() != u.tabs.train {
		t.Error("Escape does not leave")
	}
}

func TestOfDrillsPractisedAtOnceOnlyThoseMissedJoinTheSchedule(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	var drills []home.Drill
	for _, made := range puzzle.Of(puzzle.GuardCorner)[:2] {
		played := (made.Position.Moves() &^ made.Answer().Bit()).First()
		drills = append(drills, home.Drill{Position: made.Position, Accepted: made.Answer().Bit(), Played: played, Depth: 6, Source: home.FromGame})
	}
	u.tabs.train.Practise(drills)
	for i, d := range drills {
		u.waitFor("the drill", func() bool { return u.tabs.train.Exercises.Position() == d.Position })
		if i == 1 {
			u.click(d.Played.String())
			if said := u.waitForExercise(); said.Tone != look.Problem || u.stage.Place().Number() < 2 {
				t.Fatalf("the mistake gets %+v, and no refutation", said)
			}
			u.press("Try again")
		}
		u.click(d.Accepted.First().String())
		if said := u.waitForExercise(); said.Title != "Right" || !strings.Contains(said.Body, "You had played "+d.Played.String()+": ") {
			t.Fatalf("the answer gets %+v", said)
		}
		u.key(fyne.KeyReturn)
	}
	if u.waitForSaves(); len(u.store.Progress.Drills) != 1 || u.store.Progress.Drills[0].Position != drills[1].Position {
		t.Errorf("the schedule has %+v", u.store.Progress.Drills)
	}
}
