// Package practice works on a repertoire: it drills it, and finds what it lacks and where it is weak.
package practice

import (
	"math/rand/v2"
	"slices"

	"othello/core"
	"othello/core/repertoire"
)

// Drill is one run along a line of a repertoire. Each call goes by the position that it is given,
// so moves can be taken back and any goroutine may call.
type Drill struct {
	Repertoire repertoire.Repertoire
	// Start leads to where the run begins.
	Start core.Line
	// Due says that the run has a move that is due.
	Due bool

	people People
	// plan has the replies that lead to what is due.
	plan map[core.Position]core.Square
}

// NewDrill plans a run on from a line, through moves that are due. It begins just before the first of them or,
// with none, at once. It is false if there is no move to ask for.
func NewDrill(r repertoire.Repertoire, people People, from core.Line, due func(core.Position) bool) (Drill, bool) {
	d := Drill{Repertoire: r, Start: from, people: people, plan: map[core.Position]core.Square{}}
	onward := towards(r, due)
	d.Due = due(from.End()) || len(onward(from.End())) > 0
	begun := !d.Due
	if begun {
		onward = towards(r, r.Asks)
	}
	line := core.Line{Start: from.Start, Moves: slices.Clone(from.Moves)}
	for p := line.End(); ; p = line.End() {
		begun = begun || due(p)
		moves := onward(p)
		switch {
		case len(moves) == 0:
			return d, len(line.Moves) > len(from.Moves) || r.Asks(p)
		case p.Turn == r.Side:
			if line.Moves = append(line.Moves, moves[rand.IntN(len(moves))]); !begun {
				d.Start.Moves = slices.Clone(line.Moves)
			}
		default:
			d.plan[p] = people.draw(p, moves)
			line.Moves = append(line.Moves, d.plan[p])
		}
	}
}

// towards makes a function that lists the moves after which a wanted position can still come.
func towards(r repertoire.Repertoire, wanted func(core.Position) bool) (onward func(core.Position) []core.Square) {
	leads := map[core.Position]bool{}
	onward = func(p core.Position) []core.Square {
		return slices.DeleteFunc(r.Choices(p), func(s core.Square) bool {
			next := repertoire.After(p, s)
			key := repertoire.Key(next)
			if _, known := leads[key]; !known {
				leads[key] = wanted(next) || len(onward(next)) > 0
			}
			return !leads[key]
		})
	}
	return onward
}

// Reply is the opponent's move in a position that is not Done.
func (d Drill) Reply(p core.Position) core.Square {
	if planned, has := d.plan[p]; has {
		return planned
	}
	for from, planned := range d.plan { // the person may have turned the line with their first move
		if same := from.Images(planned.Bit(), p); same != 0 {
			return same.First()
		}
	}
	return d.people.draw(p, d.Repertoire.Choices(p))
}

// Done reports whether the line ends at a position.
func (d Drill) Done(p core.Position) bool { return d.Repertoire.Moves(p) == 0 }
