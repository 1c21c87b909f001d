// Package repertoire is the openings that a player has prepared for one colour. It holds positions and
// the moves between them, so what it knows holds in any orientation and after any order of moves.
package repertoire

import (
	"maps"
	"slices"

	"othello/core"
)

// Repertoire is one side's lines from the standard start. With no more than a Side, it is empty.
// Any goroutine may read one that nobody changes.
type Repertoire struct {
	Side core.Color
	// places is keyed by Key. Each can be reached from the start by the moves of others.
	places map[core.Position]place
}

// place is a position, turned as it was first added, with its moves in the order in which they were.
type place struct {
	position core.Position
	moves    []core.Square
	comment  string
}

// Key is the same for a position however the board is turned, and before or after a forced pass.
func Key(p core.Position) core.Position { return p.Settled().Canonical() }

// After is the turn that follows a legal move.
func After(p core.Position, s core.Square) core.Position {
	p, _ = p.Advance(s)
	return p.Settled()
}

// Clone is a copy that can be changed by itself.
func (r Repertoire) Clone() Repertoire { return Repertoire{r.Side, maps.Clone(r.places)} }

// Empty reports whether there is no move.
func (r Repertoire) Empty() bool { return len(r.places) <= 1 }

// Len counts the positions.
func (r Repertoire) Len() int { return len(r.places) }

// Has reports whether a line reaches the position.
func (r Repertoire) Has(p core.Position) bool {
	_, has := r.places[Key(p)]
	return has
}

// Comment is what the player has noted of a position.
func (r Repertoire) Comment(p core.Position) string { return r.places[Key(p)].comment }

// Added lists the moves that were added from a position, the earliest first. Of squares that are the
// same move in a symmetric position, it has one.
func (r Repertoire) Added(p core.Position) []core.Square {
	at := r.places[Key(p)]
	y, _ := core.Line{Start: at.position}.Turning(core.Line{Start: p.Settled()})
	return core.Line{Moves: at.moves}.Transform(y).Moves
}

// Choices is Added and, on the opponent's turn, the replies that lead into another line.
func (r Repertoire) Choices(p core.Position) []core.Square {
	p = p.Settled()
	choices := r.Added(p)
	if p.Turn == r.Side {
		return choices
	}
	for s := range (p.Moves() &^ p.Images(setOf(choices), p)).All() {
		if r.Has(After(p, s)) && p.Images(s.Bit(), p).First() == s {
			choices = append(choices, s)
		}
	}
	return choices
}

// Moves has every square that is one of the Choices.
func (r Repertoire) Moves(p core.Position) core.Bitboard {
	p = p.Settled()
	return p.Images(setOf(r.Choices(p)), p)
}

// Asks reports whether the player has a move to remember in a position.
func (r Repertoire) Asks(p core.Position) bool {
	return p.Settled().Turn == r.Side && len(r.places[Key(p)].moves) > 0
}

// Holds reports whether every move of a line is one of the repertoire's.
func (r Repertoire) Holds(line core.Line) bool {
	p := line.Start
	return r.Has(p) && !slices.ContainsFunc(line.Moves, func(s core.Square) bool {
		held := r.Moves(p).Has(s)
		p = After(p, s)
		return !held
	})
}

func setOf(squares []core.Square) (set core.Bitboard) {
	for _, s := range squares {
		set |= s.Bit()
	}
	return set
}
