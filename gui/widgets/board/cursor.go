package board

import (
	"fyne.io/fyne/v2"

	"othello/core"
	"othello/gui/widgets/look"
)

// A focused board shows a cursor, which the arrow keys move and Enter or Space clicks.

var cursorSteps = map[fyne.KeyName][2]int{fyne.KeyLeft: {-1, 0}, fyne.KeyRight: {1, 0}, fyne.KeyUp: {0, -1}, fyne.KeyDown: {0, 1}}

// KeyCursor is the square under the keyboard's cursor, and core.Pass while there is none.
func (b *Board) KeyCursor() core.Square { return b.cursor }

func (b *Board) moveCursor(s core.Square) {
	b.cursor = s
	b.point(s)
}

// FocusGained is for Fyne.
func (b *Board) FocusGained() {
	if b.view.Playable != 0 {
		b.moveCursor(b.view.Playable.First())
	} else {
		b.moveCursor(core.SquareAt(3, 3))
	}
}

// FocusLost is for Fyne.
func (b *Board) FocusLost() { b.moveCursor(core.Pass) }

// TypedRune is for Fyne.
func (b *Board) TypedRune(r rune) { look.PassRune(b, r) }

// TypedKey is for Fyne.
func (b *Board) TypedKey(event *fyne.KeyEvent) {
	step, isArrow := cursorSteps[event.Name]
	if b.Turned() {
		step = [2]int{-step[0], -step[1]}
	}
	switch {
	case isArrow:
		b.moveCursor(core.SquareAt(min(max(b.cursor.Column()+step[0], 0), 7), min(max(b.cursor.Row()+step[1], 0), 7)))
	case event.Name == fyne.KeySpace || look.IsEnter(event.Name):
		b.tiles[b.cursor].Tapped(nil)
	default:
		look.PassKey(b, event)
	}
}
