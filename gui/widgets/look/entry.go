package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Entry is a text field that leaves Escape to the window, and Enter too unless it has a use for it.
type Entry struct{ widget.Entry }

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
