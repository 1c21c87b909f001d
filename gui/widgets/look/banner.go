package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"othello/gui/text"
)

// Tone is how loudly a notice speaks.
type Tone uint8

// The tones, from the quietest.
const (
	Quiet Tone = iota
	Notable
	Problem
)

// Notice is what a banner says, with at most one thing to do about it.
type Notice struct {
	Tone        Tone
	Title, Body string
	Button      string
	Do          func()
	// Answers take the place of the Button, for a notice that asks a question.
	Answers []Answer
	// Progress, when above 0, shows a bar filled to that share.
	Progress float64
}

// Answer is one reply to a question.
type Answer struct {
	Label  string
	Do     func()
	Bright bool
}

// Banner shows a Notice on a card.
type Banner struct {
	*Card
	notice   Notice
	words    *widget.RichText
	button   *Button
	side     *fyne.Container
	below    *fyne.Container
	progress *widget.ProgressBar
	content  *fyne.Container
}

// widestSideButton still leaves room for text beside it.
const widestSideButton = 104

// NewBanner makes an empty banner of at least the given height.
// With a dismiss function it has a close button.
func NewBanner(height float32, dismiss func()) *Banner {
	b := &Banner{words: widget.NewRichText(), progress: widget.NewProgressBar()}
	b.words.Wrapping = fyne.TextWrapWord
	b.progress.Hidden = true
	b.button = Primary("", func() { b.notice.Do() })
	b.side, b.below = container.NewCenter(), container.NewHBox()
	right := container.NewHBox(b.side)
	if dismiss != nil {
		right.Add(container.NewCenter(IconButton(theme.CancelIcon(), text.T("Close"), dismiss)))
	}
	words := Middle(b.words)
	b.content = container.NewBorder(nil, Stack(0, b.progress, b.below), nil, right, words)
	b.Card = NewCard(Row(0, height-12, b.content), 6)
	return b
}

// Notice is what the banner says now.
func (b *Banner) Notice() Notice { return b.notice }

// Set changes what the banner says.
func (b *Banner) Set(notice Notice) {
	old := b.notice
	b.notice = notice
	if old.Tone == notice.Tone && old.Title == notice.Title && old.Body == notice.Body &&
		old.Button == notice.Button && old.Progress == notice.Progress {
		return
	}
	b.words.Segments = segments(notice)
	b.button.Text = notice.Button
	b.side.Objects, b.below.Objects = nil, nil
	b.button.Refresh()
	if b.button.MinSize().Width > widestSideButton {
		b.below.Objects = []fyne.CanvasObject{Pad(b.button, 8, 4)}
	} else if notice.Button != "" {
		b.side.Objects = []fyne.CanvasObject{Pad(b.button, 4, 0)}
	}
	for i, answer := range notice.Answers {
		button := NewButton(answer.Label, func() { b.notice.Answers[i].Do() })
		button.SetBright(answer.Bright)
		b.below.Add(Pad(button, 4, 4))
	}
	b.progress.Value = notice.Progress
	SetVisible(b.progress, notice.Progress > 0)
	b.content.Refresh()
	switch notice.Tone {
	case Quiet:
		b.SetStyle(ColorCard, "")
	case Notable:
		b.SetStyle(ColorHighlight, "")
	case Problem:
		b.SetStyle(ColorCard, theme.ColorNameError)
	}
}

func segments(notice Notice) []widget.RichTextSegment {
	title := widget.RichTextStyle{TextStyle: fyne.TextStyle{Bold: true}, SizeName: theme.SizeNameText}
	if notice.Tone == Notable {
		title.ColorName = ColorAccentText
	}
	var list []widget.RichTextSegment
	if notice.Title != "" {
		list = append(list, &widget.TextSegment{Text: notice.Title, Style: title})
	}
	if notice.Body != "" {
		list = append(list, &widget.TextSegment{Text: notice.Body, Style: widget.RichTextStyle{SizeName: theme.SizeNameText}})
	}
	return list
}
