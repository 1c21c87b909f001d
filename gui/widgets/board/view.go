// Package board draws an Othello board. It knows no rules: it is given a View, reports taps,
// and animates the difference between one View and the next.
package board

import "othello/core"

// View is what a board shows.
type View struct {
	// Discs holds each colour's discs.
	Discs [2]core.Bitboard
	// Dots mark the legal moves, Last the latest move and Ring a suggestion.
	Dots, Last, Ring core.Bitboard
	// Played is a mistake, Better the move to play instead and Hint the one to play now. They outshine the Marks.
	Played, Better, Hint core.Bitboard
	// Marks are squares that a text speaks of.
	Marks core.Bitboard
	// Numbers has the move that placed each disc, counted from 1, or 0 where that is not known.
	Numbers [64]uint8
	// Values are numbers to show on empty squares.
	Values map[core.Square]Value
	// Playable are the squares on which a ghost disc of colour Ghost follows the pointer.
	Playable core.Bitboard
	Ghost    core.Color
	// Preview gives the discs that the ghost would flip. It may be nil.
	Preview func(core.Square) core.Bitboard
}

// Value is what a move is worth. One that is Proved stands on a plate.
type Value struct {
	Text   string
	Proved bool
}

// ViewAt shows a place in a game: its discs, and the move that led there.
func ViewAt(n *core.Node) View {
	view := ViewOf(n.Position())
	view.Last = n.Played().Move().Bit()
	for i, s := range n.Line().Moves {
		view.Numbers[s] = uint8(i + 1)
	}
	return view
}

// Inviting is the view with a ghost disc on the position's legal moves.
// With hints, it also has dots on them, and previews the flips.
func (v View) Inviting(p core.Position, hints bool) View {
	v.Playable, v.Ghost = p.Moves(), p.Turn
	if hints {
		v.Dots, v.Preview = v.Playable, p.Flips
	}
	return v
}

// ViewOf shows a position's discs, and nothing else.
func ViewOf(p core.Position) View {
	return View{Discs: [2]core.Bitboard{p.Discs(core.Black), p.Discs(core.White)}}
}

// face is a square at rest, with the pointer on a playable square or on core.Pass.
func (v View) face(s, pointer core.Square, previewed core.Bitboard) face {
	f := face{ring: v.Ring.Has(s), framed: v.Marks.Has(s)}
	value := v.Values[s]
	for i, squares := range [...]core.Bitboard{played: v.Played, better: v.Better, hinted: v.Hint} {
		if squares.Has(s) {
			f = face{verdict: verdict(i), signed: value.Text == ""}
		}
	}
	if v.Discs[core.White].Has(s) {
		f.color = core.White
	}
	switch {
	case v.Discs[f.color].Has(s):
		f.body = solidDisc
	case f.verdict != noVerdict:
		f.body = badge
	case s == pointer:
		f.body, f.color = ghostDisc, v.Ghost
	case value.Proved:
		f.body = plate
	case v.Dots.Has(s) && value.Text == "":
		f.body = legalDot
	}
	if previewed.Has(s) {
		f.mark = flipMark
	} else if v.Last.Has(s) {
		f.mark = lastMark
	}
	return f
}
