// Package setup is the screen on which a position is put together, to play from.
package setup

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"othello/core"
	"othello/gui/board"
	"othello/gui/look"
	"othello/gui/text"
)

// Editor holds the position being set up.
type Editor struct {
	Content fyne.CanvasObject
	Board   *board.Board
	// Cancel leaves the editor.
	Cancel func()

	discs       [2]core.Bitboard
	brush, turn core.Color
	status      *look.Banner
	play        *widget.Button
}

// New starts from a position. It calls play with the finished one, or else cancel.
func New(from core.Position, play func(core.Position), cancel func()) *Editor {
	e := &Editor{Board: board.New(board.ViewOf(from)), Cancel: cancel, turn: from.Turn, status: look.NewBanner(72, nil)}
	e.Board.OnTap = e.Place
	e.play = look.Primary(text.T("Play"), func() { play(e.Position()) })
	colors := []look.Option[core.Color]{{Value: core.Black, Label: text.T("Black")}, {Value: core.White, Label: text.T("White")}}
	transform := func(label string, y core.Symmetry) *widget.Button {
		return widget.NewButton(label, func() { e.set(e.Position().Transform(y)) })
	}
	tools := look.Stack(16,
		look.NewLabel(text.T("Set up a position"), look.Heading),
		look.Field(text.T("Disc to place"), look.NewChoice(&e.brush, nil, colors...)),
		look.Field(text.T("Side to move"), look.NewChoice(&e.turn, e.refresh, colors...)),
		look.Field(text.T("Whole board"), look.Stack(4,
			look.Row(4, 36,
				widget.NewButton(text.T("Clear"), func() { e.set(core.Position{}) }),
				widget.NewButton(text.T("Starting discs"), func() { e.set(core.Start()) })),
			look.Row(4, 36, transform(text.T("Reflect"), core.MirrorColumns), transform(text.T("Rotate"), core.RotateClockwise)))),
	)
	buttons := look.Row(look.Gap, 40, widget.NewButton(text.T("Cancel"), cancel), e.play)
	e.Content = look.Screen(e.Board, look.Column(2, look.NewCard(tools, 14), e.status, container.NewStack(), buttons))
	e.set(from)
	return e
}

// Position is the position as it stands.
func (e *Editor) Position() core.Position {
	return core.NewPosition(e.discs[core.Black], e.discs[core.White], e.turn)
}

// Place puts the chosen disc on a square, or takes it off again.
func (e *Editor) Place(s core.Square) {
	e.discs[e.brush] ^= s.Bit()
	e.discs[e.brush.Other()] &^= s.Bit()
	e.refresh()
}

// set takes a position's discs, and keeps the side to move.
func (e *Editor) set(p core.Position) {
	e.discs = board.ViewOf(p).Discs
	e.refresh()
}

func (e *Editor) refresh() {
	position := e.Position()
	e.Board.SetView(board.ViewOf(position))
	notice := look.Notice{Title: text.Counts(position), Body: text.T("Click to place a disc, and again to remove it.")}
	e.play.Enable()
	if position.Over() {
		notice.Body = text.T("Neither side has a move yet. Click to place discs.")
		e.play.Disable()
	}
	e.status.Set(notice)
}
