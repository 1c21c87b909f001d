package gui

import (
	"fyne.io/fyne/v2"

	"othello/core"
)

// squareTyper turns pairs of typed characters into squares.
type squareTyper struct{ last rune }

func (t *squareTyper) add(r rune) (core.Square, bool) {
	square, complete := core.ParseSquare(string([]rune{t.last, r}))
	if t.last = r; complete {
		t.last = 0
	}
	return square, complete
}

func (w *window) typedRune(r rune) {
	switch square, complete := w.typed.add(r); {
	case !complete:
	case w.editor != nil:
		w.editor.Place(square)
	case w.actions.Free():
		w.tab.Play(square)
	}
}

func (w *window) typedKey(event *fyne.KeyEvent) {
	switch {
	case w.dialogs.TypedKey(event.Name):
	case event.Name == fyne.KeyEscape && w.editor != nil:
		w.editor.Cancel()
	case event.Name == fyne.KeyEscape:
		w.typed = squareTyper{}
	case event.Name == fyne.KeyUp:
		w.actions.TypedKey(fyne.KeyLeft)
	case event.Name == fyne.KeyDown:
		w.actions.TypedKey(fyne.KeyRight)
	default:
		w.actions.TypedKey(event.Name)
	}
}
