// Package setup is the page on which a position is put together, to play from.
package setup

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"othello/core"
	"othello/gui/shell/stage"
	"othello/gui/text"
	"othello/gui/widgets/board"
	"othello/gui/widgets/look"
)

// Editor holds the position being set up.
type Editor struct {
	stage         *stage.Stage
	body, buttons *fyne.Container

	discs       [2]core.Bitboard
	brush, turn core.Color
	status      *look.Banner
	play        *look.Button
}

// New starts from a position. It calls play with the finished one.
func New(s *stage.Stage, from core.Position, play func(core.Position)) *Editor {
	e := &Editor{stage: s, discs: board.ViewOf(from).Discs, turn: from.Turn, status: look.NewBanner(72, nil)}
	e.play = look.Primary(text.T("Play from here"), func() { play(e.Position()) })
	colors := look.Colors()
	transform := func(label string, y core.Symmetry) *look.Button {
		return look.NewButton(label, func() { e.set(e.Position().Transform(y)) })
	}
	tools := look.Stack(12,
		look.NewLabel(text.T("Set up a position"), look.Heading),
		look.Field(text.T("Disc to place"), look.NewChoice(&e.brush, nil, colors...)),
		look.Field(text.T("Side to move"), look.NewChoice(&e.turn, s.Refresh, colors...)),
		look.Field(text.T("Whole board"), look.Stack(4,
			look.Row(4, 36,
				look.NewButton(text.T("Clear"), func() { e.set(core.Position{}) }),
				look.NewButton(text.T("Starting discs"), func() { e.set(core.Start()) })),
			look.Row(4, 36, transform(text.T("Reflect"), core.MirrorColumns), transform(text.T("Rotate"), core.RotateClockwise)))),
	)
	e.buttons = look.Buttons(look.NewButton(text.T("Cancel"), s.Uncover), e.play)
	e.body = look.Column(2, look.NewCard(tools, 14), e.status, container.NewStack())
	return e
}

// Parts is for the stage.
func (e *Editor) Parts() (body, buttons fyne.CanvasObject) { return e.body, e.buttons }

// SetShown is for the stage.
func (*Editor) SetShown(bool) {}

// Position is the position as it stands.
func (e *Editor) Position() core.Position {
	return core.NewPosition(e.discs[core.Black], e.discs[core.White], e.turn)
}

// Tap puts the chosen disc on a square, or takes it off again.
func (e *Editor) Tap(s core.Square) {
	e.discs[e.brush] ^= s.Bit()
	e.discs[e.brush.Other()] &^= s.Bit()
	e.stage.Refresh()
}

// set takes a position's discs, and keeps the side to move.
func (e *Editor) set(p core.Position) {
	e.discs = board.ViewOf(p).Discs
	e.stage.Refresh()
}

// Show is for the stage.
func (e *Editor) Show() stage.Scene {
	position := e.Position()
	notice := look.Notice{Title: text.Counts(position), Body: text.T("Click to place a disc, and again to remove it.")}
	look.SetEnabled(e.play, !position.Over())
	if position.Over() {
		notice.Body = text.T("Neither side has a move yet. Click to place discs.")
	}
	e.status.Set(notice)
	return stage.Scene{View: board.ViewOf(position)}
}
