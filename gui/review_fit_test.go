package gui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
)

func TestReviewFitsTheSmallestWindow(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.frame.Resize(fyne.NewSize(1100, 800))
	u.reviewRandomGame()
	u.key(fyne.KeyHome)
	u.frame.Resize(fyne.NewSize(800, 528))
	body, _ := u.tabs.review.Parts()
	wantRows := func(what string) {
		t.Helper()
		u.wantPageToFit(what)
		for _, list := range visible[*container.Scroll](u) {
			if list.Size().Height < 54 {
				t.Errorf("%s leaves the list %v", what, list.Size())
			}
		}
	}
	wantRows("the summary")
	var drawn []string
	for _, object := range test.LaidOutObjects(body) {
		if words, is := object.(*canvas.Text); is {
			drawn = append(drawn, words.Text)
		}
	}
	totals := slices.DeleteFunc(slices.Clone(drawn), func(s string) bool { return !strings.HasPrefix(s, "Gave away") || strings.HasSuffix(s, "…") })
	if len(totals) != 2 || !u.sees(totals[0]) {
		t.Errorf("the players' totals are not whole: %q", drawn)
	}
	for range u.tabs.review.Moments() {
		u.press("Next key moment")
		wantRows(u.tabs.review.Commentary.Shown.Title)
	}
}
