package gui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"othello/core"
	"othello/gui/widgets/look"
)

// typingGap is when half a square is forgotten, so that a stray key does not turn f5 d6 into 4f 5d.
const typingGap = 2 * time.Second

// squareTyper turns pairs of typed characters into squares.
type squareTyper struct {
	last rune
	at   time.Time
}

func (t *squareTyper) add(r rune, now time.Time) (core.Square, bool) {
	if now.Sub(t.at) > typingGap {
		t.last = 0
	}
	square, complete := core.ParseSquare(string([]rune{t.last, r}))
	if t.last, t.at = r, now; complete {
		t.last = 0
	}
	return square, complete
}

func (w *window) typedRune(r rune) {
	// On X11 the digit of Ctrl+4 arrives as a character too.
	if keyboard, ok := w.app.Driver().(desktop.Driver); ok && keyboard.CurrentKeyModifiers()&fyne.KeyModifierShortcutDefault != 0 {
		return
	}
	if square, complete := w.typed.add(r, time.Now()); complete && w.actions.Free() && !w.actions.MenuBarOpen() {
		w.stage.Tap(square)
	}
}

func (w *window) typedKey(event *fyne.KeyEvent) {
	page, leadsOn := w.stage.Page().(interface{ GoOn() })
	switch {
	case w.actions.MenuBarOpen():
	case w.dialogs.TypedKey(event.Name):
	case w.actions.Free() && (w.tabs.play.TypedKey(event.Name) || w.tabs.train.TypedKey(event.Name)):
	case event.Name == fyne.KeyEscape && w.frame.Canvas().Focused() != nil:
		w.frame.Canvas().Unfocus()
	case w.actions.Free() && w.tabs.games.TypedKey(event.Name):
	case event.Name == fyne.KeyEscape:
		w.typed = squareTyper{}
		w.stage.Uncover()
	case look.IsEnter(event.Name) && leadsOn:
		page.GoOn()
	case event.Name == fyne.KeyUp:
		w.actions.TypedKey(fyne.KeyLeft)
	case event.Name == fyne.KeyDown:
		w.actions.TypedKey(fyne.KeyRight)
	default:
		w.actions.TypedKey(event.Name)
	}
}
