package repertoire

import (
	"errors"
	"maps"
	"slices"

	"othello/core"
)

// MaxPositions is the most that files may bring a repertoire to.
const MaxPositions = 20_000

// Why lines are refused.
var (
	ErrOtherStart = errors.New("the line does not come from the standard start")
	ErrFull       = errors.New("the repertoire would have too many positions")
)

// Takes reports whether lines from a position can be added: it is the start, or one that a line reaches.
func (r Repertoire) Takes(start core.Position) bool {
	return Key(start) == Key(core.Start()) || r.Has(start)
}

// Add takes a line of legal moves, unless its start is not one that the repertoire Takes.
func (r *Repertoire) Add(line core.Line) {
	if !r.Takes(line.Start) {
		return
	}
	if r.places == nil {
		r.places = map[core.Position]place{Key(core.Start()): {position: core.Start()}}
	}
	p := line.Start.Settled()
	for _, s := range line.Moves {
		p = r.link(p, s)
	}
}

// link adds a move from a position that is there, and returns the turn after it.
func (r *Repertoire) link(p core.Position, s core.Square) core.Position {
	from, next := r.places[Key(p)], After(p, s)
	if same := p.Images(s.Bit(), from.position); same&setOf(from.moves) == 0 {
		if p != from.position {
			s = same.First()
		}
		from.moves = append(slices.Clip(from.moves), s) // a clone shares the old moves
		r.places[Key(p)] = from
	}
	if !r.Has(next) {
		r.places[Key(next)] = place{position: next}
	}
	return next
}

// AddGame takes a game with its variations and comments. After ErrFull, a part of it has been added.
func (r *Repertoire) AddGame(g *core.Game) error {
	start := g.Root().Position()
	if !r.Takes(start) {
		return ErrOtherStart
	}
	r.Add(core.Line{Start: start})
	g.Root().Walk(func(n *core.Node) {
		if r.Len() > MaxPositions {
			return
		}
		if n.Parent() != nil && !n.IsPass() {
			r.link(n.Parent().Position(), n.Move())
		}
		r.addComment(n.Position(), n.Comment)
	})
	if r.Len() > MaxPositions {
		return ErrFull
	}
	return nil
}

// SetComment replaces the comment on a position, if a line reaches it.
func (r *Repertoire) SetComment(p core.Position, comment string) {
	if at, has := r.places[Key(p)]; has {
		at.comment = comment
		r.places[Key(p)] = at
	}
}

func (r *Repertoire) addComment(p core.Position, comment string) {
	r.SetComment(p, core.JoinComments(r.Comment(p), comment))
}

// Merge takes in the moves and comments of another repertoire, and loses none of its own.
func (r *Repertoire) Merge(other Repertoire) {
	for line, p := range other.All() {
		if len(line.Moves) == 0 {
			r.Add(line)
		}
		for _, s := range other.Added(p) {
			r.link(p, s)
		}
		r.addComment(p, other.Comment(p))
	}
}

// Remove takes out a move that was Added, and all that no other line reaches.
func (r *Repertoire) Remove(p core.Position, move core.Square) {
	from, has := r.places[Key(p)]
	if !has {
		return
	}
	from.moves = slices.DeleteFunc(slices.Clone(from.moves), p.Settled().Images(move.Bit(), from.position).Has)
	r.places[Key(p)] = from
	r.prune()
}

// Withdraw undoes a Merge of added into what was before. What has changed otherwise since then stays.
func (r *Repertoire) Withdraw(added, before Repertoire) {
	for key, at := range r.places {
		p := at.position
		brought := p.Images(setOf(added.Added(p)), p) &^ p.Images(setOf(before.Added(p)), p)
		if at.moves = slices.DeleteFunc(slices.Clone(at.moves), brought.Has); at.comment == added.Comment(p) {
			at.comment = before.Comment(p)
		}
		r.places[key] = at
	}
	r.prune()
}

func (r *Repertoire) prune() {
	reached := map[core.Position]bool{}
	for _, p := range r.All() {
		reached[Key(p)] = true
	}
	maps.DeleteFunc(r.places, func(key core.Position, _ place) bool { return !reached[key] })
}

// Branch shortens a line to the first move that is its alone: removing that move removes the line and no other.
func (r Repertoire) Branch(line core.Line) core.Line {
	for len(line.Moves) > 1 {
		shorter := core.Line{Start: line.Start, Moves: line.Moves[:len(line.Moves)-1]}
		if len(r.Added(shorter.End())) != 1 {
			break
		}
		line = shorter
	}
	return line
}
