package term

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"othello/ai/coach/concept"
	"othello/gui/widgets/look"
)

func TestTermsAreLinkedOnceAndExplainThemselves(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(look.Theme())
	const words = "Quiet moves pass the corner. A swallow, a wall, a wall and a temporary X-square."
	shown := NewText()
	window := test.NewTempWindow(t, shown)
	shown.Set(words, concept.Corner)
	if shown.Resize(fyne.NewSize(150, 20)); shown.MinSize().Height < 70 {
		t.Errorf("wrapped, it asks for only %v", shown.MinSize())
	}
	var links []string
	for _, segment := range shown.Segments {
		if link, is := segment.(*widget.HyperlinkSegment); is {
			links = append(links, link.Text)
			link.OnTapped()
		}
	}
	if !slices.Equal(links, []string{"Quiet moves", "corner.", "wall,", "X-square."}) || shown.String() != words {
		t.Errorf("%q links %q", shown.String(), links)
	}
	if notes := len(window.Canvas().Overlays().List()); notes != len(links) {
		t.Errorf("%d notes opened", notes)
	}
}
