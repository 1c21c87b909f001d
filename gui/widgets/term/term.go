// Package term makes the terms of the game explain themselves when they are clicked.
package term

import (
	"regexp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"othello/ai/coach/concept"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

// Explain shows a concept's definition beside an object, until the next click.
func Explain(k concept.Kind, beside fyne.CanvasObject) {
	Note(text.Concept(k), text.Definition(k), beside)
}

// Note is Explain for any words.
func Note(title, words string, beside fyne.CanvasObject) {
	const width = 280
	driver := fyne.CurrentApp().Driver()
	c := driver.CanvasForObject(beside)
	if c == nil {
		return
	}
	card := look.NewCard(look.Stack(6, look.NewLabel(title, look.Strong), look.NewParagraph(words)), 12)
	card.SetStyle(look.ColorHighlight, look.ColorAccentText)
	card.Resize(fyne.NewSize(width, 0)) // wrapped text knows its height only once it has its width
	note := widget.NewPopUp(card, c)
	note.Resize(fyne.NewSize(width, card.MinSize().Height))
	note.ShowAtPosition(driver.AbsolutePositionForObject(beside).AddXY(0, beside.Size().Height))
}

// Text is wrapped words in which terms are links. Like a label it has Fyne's padding, which look.Flush takes away.
type Text struct {
	widget.RichText
	words string
	kinds []concept.Kind
}

// NewText is an empty Text.
func NewText() *Text {
	t := &Text{}
	t.Wrapping, t.Scroll = fyne.TextWrapWord, fyne.ScrollNone
	t.ExtendBaseWidget(t)
	return t
}

// Words is what the text says.
func (t *Text) Words() string { return t.words }

// everyday concepts have terms that are plain words too, and are linked only on request.
var everyday = []concept.Kind{concept.Corner, concept.Edge, concept.Pass, concept.Counting}

// Set shows translated words, and links the first mention of each term of art and of the given concepts.
func (t *Text) Set(words string, also ...concept.Kind) {
	if words == t.words && slices.Equal(also, t.kinds) {
		return
	}
	t.words, t.kinds, t.Segments = words, also, nil
	kinds := slices.DeleteFunc(concept.Kinds(), func(k concept.Kind) bool { return slices.Contains(everyday, k) && !slices.Contains(also, k) })
	for words != "" {
		k, from, to := firstTerm(words, kinds)
		if from > 0 {
			t.Segments = append(t.Segments, &widget.TextSegment{Text: words[:from], Style: widget.RichTextStyleInline})
		}
		if k != concept.None {
			// Fyne may wrap between segments, which would leave a full stop alone on its line.
			to = len(words) - len(strings.TrimLeft(words[to:], ".,:;。、"))
			t.Segments = append(t.Segments, &widget.HyperlinkSegment{Text: words[from:to], OnTapped: func() { Explain(k, t) }})
		}
		words, kinds = words[to:], slices.DeleteFunc(kinds, func(other concept.Kind) bool { return other == k })
	}
	t.Refresh()
}

// firstTerm finds the earliest mention of one of the concepts. Without one, it points at the end.
func firstTerm(words string, kinds []concept.Kind) (first concept.Kind, from, to int) {
	from, to = len(words), len(words)
	for _, k := range kinds {
		if at := mention(text.Term(k)).FindStringSubmatchIndex(words); at != nil && at[2] < from {
			first, from, to = k, at[2], at[3]
		}
	}
	return first, from, to
}

// mention matches a term as whole words, each of which may be in the plural.
func mention(term string) *regexp.Regexp {
	plural := regexp.MustCompile(` |$`).ReplaceAllString(regexp.QuoteMeta(term), `s?$0`)
	return regexp.MustCompile(`(?i)(?:^|\P{Latin})(` + plural + `)(?:$|\P{Latin})`)
}
