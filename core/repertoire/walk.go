package repertoire

import (
	"iter"
	"slices"

	"othello/core"
)

// All yields each position once, after the first line that reaches it, and before those that follow it.
func (r Repertoire) All() iter.Seq2[core.Line, core.Position] {
	return func(yield func(core.Line, core.Position) bool) {
		seen := make(map[core.Position]bool, len(r.places))
		var visit func(moves []core.Square, p core.Position) bool
		visit = func(moves []core.Square, p core.Position) bool {
			key := Key(p)
			if seen[key] {
				return true
			}
			seen[key] = true
			return yield(core.Line{Start: core.Start(), Moves: moves}, p) && !slices.ContainsFunc(r.Added(p), func(s core.Square) bool {
				return !visit(slices.Clip(append(moves, s)), After(p, s))
			})
		}
		if len(r.places) > 0 {
			visit(nil, core.Start())
		}
	}
}

// Lines has a line to each position at which the repertoire ends.
func (r Repertoire) Lines() (lines []core.Line) {
	for line, p := range r.All() {
		if len(line.Moves) > 0 && len(r.Added(p)) == 0 {
			lines = append(lines, line)
		}
	}
	return lines
}

// LineCount is the number of Lines.
func (r Repertoire) LineCount() (count int) {
	for _, at := range r.places {
		if len(at.moves) == 0 && !r.Empty() {
			count++
		}
	}
	return count
}

// Game is the repertoire as a tree with comments. A line that runs into an earlier one stops there.
func (r Repertoire) Game() *core.Game {
	g := core.NewGame(core.Start())
	for line, p := range r.All() {
		n := g.Root().Find(line.Moves)
		n.Comment = r.Comment(p)
		for _, s := range r.Added(p) {
			_, _ = n.Add(s) // it was legal when it was added
		}
	}
	return g
}

// Departure is the move with which a game left a repertoire for good.
type Departure struct {
	// Played counts the moves before it, and Mover made it.
	Played int
	Mover  core.Color
	// Prepared is what the repertoire has in its place. With none, the game has followed a line to its end.
	Prepared []core.Square
}

// Left finds where a game left the repertoire. A game that comes back by another order of moves has not.
// It is false if the game is still within it, or never was.
func (r Repertoire) Left(game core.Line) (d Departure, left bool) {
	p := game.Start.Settled()
	for i, s := range game.Moves {
		if r.Has(p) {
			d, left = Departure{i, p.Turn, r.Choices(p)}, true
		}
		p = After(p, s)
	}
	return d, left && !r.Empty() && !r.Has(p)
}

// Questions yields the Key of each position that the repertoire Asks, in no order.
func (r Repertoire) Questions() iter.Seq[core.Position] {
	return func(yield func(core.Position) bool) {
		for key, at := range r.places {
			if key.Turn == r.Side && len(at.moves) > 0 && !yield(key) {
				return
			}
		}
	}
}
