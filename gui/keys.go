package gui

import (
	"fyne.io/fyne/v2"

	"othello/core"
	"othello/gui/look"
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
	if square, complete := w.typed.add(r); complete && w.actions.Free() {
		w.stage.Tap(square)
	}
}

func (w *window) typedKey(event *fyne.KeyEvent) {
	switch {
	case w.dialogs.TypedKey(event.Name):
	case event.Name == fyne.KeyEscape && w.frame.Canvas().Focused() != nil:
		w.frame.Canvas().Unfocus()
	case event.Name == fyne.KeyEscape:
		w.typed = squareTyper{}
		w.stage.Uncover()
	case look.IsEnter(event.Name) && w.stage.Page() == w.tabs.train.Exercises:
		w.tabs.train.Exercises.GoOn()
	case event.Name == fyne.KeyUp:
		w.actions.TypedKey(fyne.KeyLeft)
	case event.Name == fyne.KeyDown:
		w.actions.TypedKey(fyne.KeyRight)
	default:
		w.actions.TypedKey(event.Name)
	}
}
