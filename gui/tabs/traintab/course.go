package traintab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"othello/ai/coach/lesson"
	"othello/core"
	"othello/gui/shell/stage"
	"othello/gui/text"
	"othello/gui/widgets/board"
	"othello/gui/widgets/look"
)

// OpenCourse lists the lessons, at the part that has the next one.
func (t *Tab) OpenCourse() {
	t.course.part = max(0, slices.IndexFunc(t.course.parts, func(p lesson.Part) bool { return p.Done(t.Store.Progress.Lessons) < len(p.Lessons) }))
	t.Stage.Cover(t.course)
}

// coursePage lists the lessons of one part at a time, so that it needs no scrolling.
type coursePage struct {
	tab   *Tab
	parts []lesson.Part
	part  int

	headings      []*door
	lists         []*fyne.Container
	lessons       map[string]*look.Button
	start         *look.Button
	body, buttons *fyne.Container
}

func newCoursePage(t *Tab) *coursePage {
	c := &coursePage{tab: t, parts: lesson.Course(), lessons: map[string]*look.Button{}, body: look.Stack(look.Gap)}
	for i, part := range c.parts {
		heading := newDoor(text.Lesson(part.Title), func() { c.part = i; t.Stage.Refresh() })
		list := look.Stack(2)
		for _, l := range part.Lessons {
			button := look.NewButton(text.Lesson(l.Title), func() { t.openLesson(l) })
			button.Alignment, button.Importance, c.lessons[l.ID] = widget.ButtonAlignLeading, widget.LowImportance, button
			list.Add(look.Row(0, 34, look.Short(button)))
		}
		c.headings, c.lists = append(c.headings, heading), append(c.lists, list)
		c.body.Objects = append(c.body.Objects, look.Row(0, 38, heading.Container), list)
	}
	c.start = look.Primary("", c.GoOn)
	c.buttons = look.Buttons(look.NewButton(text.T("Back"), t.Stage.Uncover), c.start)
	return c
}

// next is the part's first lesson not yet done, or else its first.
func (c *coursePage) next() lesson.Lesson {
	lessons := c.parts[c.part].Lessons
	return lessons[max(0, slices.IndexFunc(lessons, func(l lesson.Lesson) bool { return !slices.Contains(c.tab.Store.Progress.Lessons, l.ID) }))]
}

// GoOn opens the lesson that the board shows.
func (c *coursePage) GoOn() { c.tab.openLesson(c.next()) }

func (c *coursePage) Tap(core.Square) { c.GoOn() }

func (c *coursePage) SetShown(bool) {}

func (c *coursePage) Parts() (body, buttons fyne.CanvasObject) {
	return c.body, c.buttons
}

func (c *coursePage) Show() stage.Scene {
	done, next := c.tab.Store.Progress.Lessons, c.next()
	for i, part := range c.parts {
		c.headings[i].setAside(partDone(part, done), false)
		look.SetVisible(c.lists[i], i == c.part)
		look.SetVisible(c.headings[i].arrow, i != c.part)
	}
	for id, button := range c.lessons {
		icon := theme.RadioButtonIcon()
		if slices.Contains(done, id) {
			icon = theme.ConfirmIcon()
		}
		if button.Icon != icon {
			button.SetIcon(icon)
		}
	}
	c.start.SetText(text.Lesson(next.Title))
	return stage.Scene{View: board.ViewOf(next.Picture())}
}

func partDone(part lesson.Part, done []string) string {
	return text.T("%d of %d", part.Done(done), len(part.Lessons))
}
