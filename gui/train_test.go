package gui

import (
	"testing"

	"fyne.io/fyne/v2"

	"othello/ai/coach/lesson"
)

func TestANewcomerGoesThroughEveryLesson(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.menu("Train")
	u.press("Lesson: " + string(lesson.All()[0].Title))
	for _, l := range lesson.All() {
		for _, step := range l.Steps {
			if wrong := step.Position.Moves() &^ step.Accepted; wrong != 0 {
				u.click(wrong.First().String())
				if said := u.waitForExercise(); said.Body != string(step.Wrong) {
					t.Fatalf("%s: a wrong move gets %+v", l.ID, said)
				}
			}
			u.click(step.Accepted.First().String())
			if said := u.waitForExercise(); said.Body != string(step.Right) {
				t.Fatalf("%s: the answer gets %+v", l.ID, said)
			}
			u.key(fyne.KeyReturn)
		}
	}
	u.waitFor("the ticks", func() bool { return len(u.store.Progress.Lessons) == len(lesson.All()) })
}

func TestAPuzzleIsPlayedOutToAWin(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	exercises := u.tabs.train.Exercises
	u.menu("Train")
	u.press("Easy")
	u.waitFor("the puzzle", func() bool { return u.stage.Page() == exercises })
	side := exercises.Position().Turn
	for !exercises.Position().Over() {
		u.press("Show the answer")
		u.waitForExercise()
		u.click(u.stage.Board.View().Ring.First().String())
		u.waitForExercise()
	}
	if said := exercises.Feedback(); said.Title != "Well done" || exercises.Position().Lead(side) <= 0 {
		t.Errorf("it ends at %v with %+v", exercises.Position(), said)
	}
}
