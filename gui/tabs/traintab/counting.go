package traintab

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"golang.org/x/text/width"

	"othello/ai/coach/puzzle"
	"othello/core"
	"othello/gui/shell/stage"
	"othello/gui/tabs/exercise"
	"othello/gui/text"
	"othello/gui/widgets/board"
	"othello/gui/widgets/look"
	"othello/gui/widgets/sides"
	"othello/persist/home"
)

// OpenCounting sets an ending to count, as long as the person's last answer has earned.
func (t *Tab) OpenCounting() { t.openCount(t.Store.Progress.Counting) }

func (t *Tab) openCount(length int) {
	count := puzzle.NewCount(length)
	t.counting.open(countingTask{
		Count: count, title: text.T("Counting"), next: way{text.T("Next"), func() { t.openCount(length) }},
		answered: func(right bool) {
			earned := count.NextLength(right)
			length = earned
			t.Store.Train(func(p *home.Progress) { p.Counting = earned })
		},
	})
}

type countingTask struct {
	puzzle.Count
	title, idea string
	answered    func(right bool)
	next        way
}

// countingPage shows a line as numbers on the board, asks for the final count, and then plays the line out.
type countingPage struct {
	*exercise.Playback
	tab  *Tab
	task countingTask
	said look.Notice

	cards                *sides.Cards
	banner               *look.Banner
	entry                *look.Entry
	goOn                 *look.Button
	tallies              tallyList
	steps, body, buttons *fyne.Container
}

func newCountingPage(t *Tab) *countingPage {
	c := &countingPage{tab: t, Playback: exercise.NewPlayback(t.Stage, t.Post, t.Moved), cards: sides.New(nil), banner: look.NewBanner(44, nil)}
	c.entry, c.goOn = look.NewEntry(text.T("Your discs at the end")), look.Primary("", c.GoOn)
	c.entry.OnSubmitted = func(string) { c.GoOn() }
	c.tallies, c.steps = newTallyList(), t.Stage.StepButtons()
	c.body = look.Column(3, c.cards.Container, c.banner, c.entry, look.NewCard(container.NewVScroll(c.tallies.Container), 10), c.steps)
	c.buttons = look.Buttons(look.NewButton(text.T("Back"), t.Stage.Uncover), c.goOn)
	return c
}

func (c *countingPage) open(task countingTask) {
	c.Clear()
	c.task, c.said = task, look.Notice{Title: task.title, Body: text.T("The numbered moves are played in order. How many discs do you end with?")}
	if task.idea != "" {
		c.said.Body = task.idea + "\n" + c.said.Body
	}
	c.entry.SetText("")
	c.tab.Stage.Cover(c)
	c.focus(c.entry)
}

func (c *countingPage) focus(object fyne.Focusable) {
	if canvas := fyne.CurrentApp().Driver().CanvasForObject(c.tab.Stage.Board); canvas != nil {
		canvas.Focus(object)
	}
}

func (c *countingPage) answered() bool { return c.Place() != nil }

// GoOn checks the answer, or moves to what follows it.
func (c *countingPage) GoOn() {
	if c.answered() {
		c.task.next.open()
		return
	}
	const squares = 64
	given, err := strconv.Atoi(width.Narrow.String(strings.TrimSpace(c.entry.Text)))
	if err != nil || given < 0 || given > squares {
		c.tab.Stage.Notices.Remark(text.T("Type a number from 0 to 64."))
		c.focus(c.entry)
		return
	}
	answer := c.task.Answer()
	c.said = look.Notice{Tone: look.Notable, Title: text.T("Right"), Body: text.T("You end with %d, and your opponent with %d.", answer, squares-answer)}
	if given != answer {
		c.said.Tone, c.said.Title = look.Problem, text.T("Not %d", given)
	}
	c.task.answered(given == answer)
	c.tab.Stage.Notices.GameChanged()
	c.focus(nil)
	c.Start(core.Line{Start: c.task.Start}, c.task.Moves, c.tab.Exercises.Pace)
	c.tab.Stage.Refresh()
}

func (c *countingPage) Parts() (body, buttons fyne.CanvasObject) { return c.body, c.buttons }

func (c *countingPage) Tap(core.Square) {}

func (c *countingPage) SetShown(shown bool) {
	if !shown {
		c.Clear()
	}
}

func (c *countingPage) Show() stage.Scene {
	position, view, played, label := c.task.Start, board.ViewOf(c.task.Start), 0, text.T("Check")
	if now := c.Place(); now != nil {
		position, view, played, label = now.Position(), board.ViewAt(now), now.Number(), c.task.next.label
	}
	view.Values = map[core.Square]board.Value{}
	for i, s := range c.task.Moves[played:] {
		view.Values[s] = board.Value{Text: strconv.Itoa(played + i + 1), Proved: true}
	}
	exercise.ShowSides(c.cards, position, c.task.Start.Turn)
	c.banner.Set(c.said)
	c.goOn.SetText(label)
	look.SetVisible(c.entry, !c.answered())
	look.SetVisible(c.steps, c.answered())
	c.tallies.show(c.task.Count, played)
	look.Arrange(c.body)
	return stage.Scene{View: view}
}
