package practice

import (
	"slices"

	"othello/ai/book"
	"othello/core"
	"othello/core/repertoire"
)

// Departure is the move with which a game left what was known.
type Departure struct {
	repertoire.Departure
	// FromBook says that it is the book that was left, and not the user's repertoire.
	FromBook bool
}

// Left finds where a game left the repertoire for the user's side or, with none, the book.
// It is false while the game is within it, and if it left with a move that was dealt.
func Left(game *core.Game, repertoires [2]repertoire.Repertoire) (d Departure, left bool) {
	if side, one := game.Record.Mine.Only(); one && !repertoires[side].Empty() {
		d.Departure, left = repertoires[side].Left(game.MainLine())
	} else {
		d.FromBook = true
		d.Departure, left = leftBook(game.MainLine())
	}
	return d, left && d.Played >= game.Info.Dealt
}

// leftBook counts a position as in the book if the book has moves from it, or one to it.
func leftBook(game core.Line) (d repertoire.Departure, left bool) {
	p, byBookMove := game.Start.Settled(), false
	for i, s := range game.Moves {
		var known []core.Square
		for _, m := range book.Embedded().Moves(p) {
			known = append(known, m.Square)
		}
		if byBookMove || len(known) > 0 {
			d, left = repertoire.Departure{Played: i, Mover: p.Turn, Prepared: known}, true
		}
		p, byBookMove = repertoire.After(p, s), slices.Contains(known, s)
	}
	return d, left && !byBookMove && len(book.Embedded().Moves(p)) == 0
}
