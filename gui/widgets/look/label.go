package look

import (
	"sort"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Style is how a Label looks.
type Style struct {
	Size  float32
	Bold  bool
	Color fyne.ThemeColorName
	Align fyne.TextAlign
	whole bool
	// give is how much smaller the text may get, to fit.
	give float32
}

// The usual styles.
var (
	Heading = Style{Size: 15, Bold: true, Color: theme.ColorNameForeground}
	Strong  = Style{Size: 14, Bold: true, Color: theme.ColorNameForeground}
	Body    = Style{Size: 14, Color: theme.ColorNameForeground}
	Caption = Style{Size: 12.5, Color: ColorMuted}
)

// Aligned is the style with another alignment.
func (s Style) Aligned(align fyne.TextAlign) Style {
	s.Align = align
	return s
}

// Whole is the style for a label that asks for the room to show all its text.
func (s Style) Whole() Style {
	s.whole = true
	return s
}

// Shrinking is the style for a label whose end matters: it gets a little smaller before it is cut.
func (s Style) Shrinking() Style {
	s.give = 2
	return s
}

// Label is one line of text with no padding, which ends in an ellipsis when it does not fit.
type Label struct {
	widget.BaseWidget
	style Style
	text  string
	drawn *canvas.Text
}

// NewLabel makes a label.
func NewLabel(text string, style Style) *Label {
	drawn := &canvas.Text{TextSize: style.Size, TextStyle: fyne.TextStyle{Bold: style.Bold}, Alignment: style.Align}
	l := &Label{style: style, text: text, drawn: drawn}
	l.ExtendBaseWidget(l)
	return l
}

// Text is the whole text, even when less is shown.
func (l *Label) Text() string { return l.text }

// SetText changes the text.
func (l *Label) SetText(text string) {
	if text != l.text {
		l.text = text
		l.Refresh()
	}
}

// SetColor changes the text's colour.
func (l *Label) SetColor(color fyne.ThemeColorName) {
	if color != l.style.Color {
		l.style.Color = color
		l.paint()
	}
}

// AccessibilityLabel is for screen readers.
func (l *Label) AccessibilityLabel() string { return l.text }

// AccessibilityRole is for screen readers.
func (*Label) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

func (l *Label) measure(text string) fyne.Size {
	return fyne.MeasureText(text, l.style.Size, l.drawn.TextStyle)
}

func (l *Label) least() fyne.Size {
	if l.style.whole {
		return fyne.NewSize(l.measure(l.text).Width+1, l.measure("…").Height)
	}
	return l.measure("…")
}

func (l *Label) paint() {
	shown, room := l.text, l.drawn.Size().Width
	tooWide := func(text string) bool {
		return room > 0 && fyne.MeasureText(text, l.drawn.TextSize, l.drawn.TextStyle).Width > room
	}
	for l.drawn.TextSize = l.style.Size; l.drawn.TextSize > l.style.Size-l.style.give && tooWide(shown); {
		l.drawn.TextSize -= 0.5
	}
	if tooWide(shown) {
		runes := []rune(shown)
		fitting := sort.Search(len(runes), func(n int) bool { return tooWide(string(runes[:n+1]) + "…") })
		shown = string(runes[:fitting]) + "…"
	}
	l.drawn.Text, l.drawn.Color = shown, theme.Color(l.style.Color)
	l.drawn.Refresh()
}

// CreateRenderer is for Fyne.
func (l *Label) CreateRenderer() fyne.WidgetRenderer {
	return NewRenderer(Renderer{
		Parts:   []fyne.CanvasObject{l.drawn},
		Least:   l.least,
		Arrange: func(size fyne.Size) { l.drawn.Resize(size); l.paint() },
		Paint:   l.paint,
	})
}

// NewWrapped is plain text that wraps, inside Fyne's padding.
func NewWrapped(text string) *widget.Label {
	return &widget.Label{Text: text, Wrapping: fyne.TextWrapWord}
}

// NewParagraph is wrapped text that lines up with labels.
func NewParagraph(text string) *fyne.Container { return Flush(NewWrapped(text)) }

// NewNote is small, muted text that wraps, inside Fyne's padding.
func NewNote(text string) *widget.RichText {
	note := widget.NewRichText()
	note.Wrapping = fyne.TextWrapWord
	SetNote(note, text)
	return note
}

// SetNote changes what a note says.
func SetNote(note *widget.RichText, text string) {
	note.Segments = []widget.RichTextSegment{&widget.TextSegment{Text: text, Style: widget.RichTextStyle{ColorName: ColorMuted, SizeName: theme.SizeNameCaptionText}}}
	note.Refresh()
}
