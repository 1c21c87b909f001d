package gui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"othello/ai/coach/concept"
	"othello/ai/coach/lesson"
	"othello/gui/text"
)

func (u *user) wantPageToFit(what string) {
	u.t.Helper()
	body, buttons := u.stage.Page().Parts()
	if scroll, scrolls := body.(*container.Scroll); scrolls && scroll.Content.MinSize().Height > body.Size().Height {
		u.t.Errorf("%s needs scrolling", what)
	}
	if body.MinSize().Height > body.Size().Height || buttons.MinSize().Width > buttons.Size().Width {
		u.t.Errorf("%s needs %v and %v, and has %v", what, body.MinSize(), buttons.MinSize(), body.Size())
	}
}

func TestTrainFitsTheSmallestWindowInEveryLanguage(t *testing.T) {
	const menuBar = 32 // which the test driver leaves out
	t.Cleanup(func() { text.Use("en") })
	languages := text.Languages()
	if testing.Short() {
		languages = languages[1:2]
	}
	for _, language := range languages {
		dir := t.TempDir()
		u := launch(t, dir, "")
		u.store.Settings.Language = language.Tag
		u.quit()
		u = launch(t, dir, "")
		u.frame.Resize(fyne.NewSize(800, 560-menuBar))
		u.stage.Select(u.tabs.train)
		u.wantPageToFit(language.Tag + ": the tab")
		u.tabs.train.OpenCourse()
		u.wantPageToFit(language.Tag + ": the course")
		for _, k := range concept.Kinds() {
			u.tabs.train.Teach(k)
			u.wantPageToFit(language.Tag + ": " + string(k))
			if l, _ := lesson.About(k); !l.Counts {
				u.answer()
				u.wantPageToFit(language.Tag + ": the answer of " + string(k))
			}
		}
		u.quit()
	}
}
