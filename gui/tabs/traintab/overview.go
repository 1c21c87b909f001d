package traintab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"othello/ai/coach/puzzle"
	"othello/gui/shell/stage"
	"othello/gui/text"
	"othello/gui/widgets/board"
	"othello/gui/widgets/look"
)

// overview is the widgets of the Tab.
type overview struct {
	daily, lessons, mistakes, openings, puzzles, counts *door
	dailyNote, openingsNote, puzzlesNote                *look.Label
	week                                                *week
	bars                                                []*look.Bar
	barNotes                                            []*look.Label
	start                                               *look.Button
	doors, buttons                                      *fyne.Container
	body                                                fyne.CanvasObject
}

func (t *Tab) build() {
	caption := func(words string) *look.Label { return look.NewLabel(words, look.Caption) }
	t.dailyNote, t.openingsNote, t.puzzlesNote, t.week = look.NewLabel("", look.Body), caption(""), caption(""), newWeek()
	t.daily = newDoor(text.T("Today's puzzle"), func() { t.openDaily(t.shownAt) }, t.dailyNote, t.week)
	t.daily.title.SetColor(look.ColorAccentText)
	var parts []fyne.CanvasObject
	for _, part := range t.course.parts {
		bar, note := look.NewBar(), look.NewLabel("", look.Caption.Aligned(fyne.TextAlignTrailing))
		t.bars, t.barNotes = append(t.bars, bar), append(t.barNotes, note)
		parts = append(parts, look.Beside(0, caption(text.Lesson(part.Title)), look.Wide(72, bar), look.Wide(48, note)))
	}
	t.lessons = newDoor(text.T("Course"), t.OpenCourse, parts...)
	t.mistakes = newDoor(text.T("Your mistakes"), t.OpenDrills, caption(text.T("From your reviewed games")))
	t.openings = newDoor(text.T("Your openings"), func() { t.Openings.Open() }, t.openingsNote)
	t.puzzles = newDoor(text.T("Puzzles"), t.OpenPuzzle, t.puzzlesNote)
	t.counts = newDoor(text.T("Counting"), t.OpenCounting, caption(text.T("Work out the final score")))
	t.doors = container.New(airy{}, t.daily.Container, t.lessons.Container, t.mistakes.Container, t.openings.Container, t.puzzles.Container, t.counts.Container)
	t.body, t.start = container.NewVScroll(t.doors), look.Primary("", t.GoOn)
	t.buttons = look.Buttons(t.start)
}

// Parts is for the stage.
func (t *Tab) Parts() (body, buttons fyne.CanvasObject) { return t.body, t.buttons }

// Show is for the stage.
func (t *Tab) Show() stage.Scene {
	t.shownAt = t.Now()
	progress := t.Store.Progress
	due := progress.Due(t.shownAt)
	t.checkFirst(due)
	t.showCourse()
	t.mistakes.setAside(dueLine(len(due)), true)
	if look.SetVisible(t.openings.Container, t.Openings != nil); t.Openings != nil {
		t.openings.setAside(dueLine(t.Openings.Due()), true)
		t.openingsNote.SetText(t.Openings.Caption())
	}
	rating, note := "", text.T("Corners, midgame and endings")
	if progress.Tried > 0 {
		rating = text.T("Rating %s", text.Points(progress.Rating))
	}
	if solved := progress.Solved(); solved > 0 {
		note = text.T("Solved so far: %d", solved)
	}
	t.puzzles.setAside(rating, false)
	t.puzzlesNote.SetText(note)
	t.start.SetText(t.suggestion().label)
	view := t.showDaily()
	look.Arrange(t.doors)
	return stage.Scene{View: view}
}

func (t *Tab) showCourse() {
	done, all := 0, 0
	for i, part := range t.course.parts {
		count := part.Done(t.Store.Progress.Lessons)
		t.bars[i].Fill(0, float64(count)/float64(len(part.Lessons)))
		t.barNotes[i].SetText(partDone(part, t.Store.Progress.Lessons))
		done, all = done+count, all+len(part.Lessons)
	}
	t.lessons.setAside(text.T("%d of %d lessons", done, all), false)
}

func (t *Tab) showDaily() board.View {
	progress, made, streak := t.Store.Progress, puzzle.Daily(t.shownAt), ""
	if days := progress.DaysInARow(t.shownAt); days > 0 {
		streak = text.N(days, "%d day", "%d days in a row", days)
	}
	t.daily.setAside(streak, false)
	t.week.show(progress, t.shownAt)
	view := board.ViewOf(made.Position)
	if progress.SolvedOn(t.shownAt) {
		t.daily.card.SetStyle(look.ColorCard, "")
		t.dailyNote.SetText(text.T("Solved. Another comes tomorrow."))
		view.Ring = made.Answer().Bit()
		return view
	}
	t.daily.card.SetStyle(look.ColorHighlight, "")
	t.dailyNote.SetText(text.OneMoveWins(made.Position.Turn))
	return view.Inviting(made.Position, t.Store.Settings.ShowMoves)
}

func dueLine(due int) string {
	if due == 0 {
		return ""
	}
	return text.T("%d due", due)
}
