package look

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Entry is a text field that leaves Escape to the window, and Enter too unless it has a use for it.
type Entry struct {
	widget.Entry
	// OnLongPaste takes a paste of more than LongText. Without it, the field takes only the beginning.
	OnLongPaste func(string)
}

// LongText is the most bytes that a field lays out without a wait.
const LongText = 2000

// NewEntry makes an empty field.
func NewEntry(placeholder string) *Entry {
	e := &Entry{}
	e.PlaceHolder = placeholder
	e.ExtendBaseWidget(e)
	return e
}

// AcceptsTab is for Fyne. Tab always moves on, or the keyboard could not leave a field of several lines.
func (*Entry) AcceptsTab() bool { return false }

// TypedKey is for Fyne.
func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape || (IsEnter(event.Name) && e.OnSubmitted == nil && !e.MultiLine) {
		PassKey(e, event)
		return
	}
	e.Entry.TypedKey(event)
}

// TypedShortcut is for Fyne.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	if paste, is := shortcut.(*fyne.ShortcutPaste); is && paste.Clipboard != nil {
		pasted := paste.Clipboard.Content()
		if len(pasted) > LongText && e.OnLongPaste != nil {
			e.OnLongPaste(pasted)
			return
		}
		shortcut = &fyne.ShortcutPaste{Clipboard: fixedClipboard(strings.ToValidUTF8(pasted[:min(len(pasted), LongText)], ""))}
	}
	e.Entry.TypedShortcut(shortcut)
}

type fixedClipboard string

func (c fixedClipboard) Content() string { return string(c) }
func (fixedClipboard) SetContent(string) {}
