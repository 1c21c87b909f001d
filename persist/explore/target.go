package explore

import "othello/core"

// target is a position to look for, with no pass pending, in all its orientations.
type target struct {
	position core.Position
	empties  int
	// images has first those that keep a game as it was recorded, then those that keep the standard start.
	images []image
	prints [256]bool
	// turned has where each symmetry takes each move.
	turned [8][core.Pass + 1]core.Square
}

// image is a position that the symmetry turn takes to the target.
type image struct {
	core.Position
	turn core.Symmetry
}

func newTarget(p core.Position) *target {
	const halfTurn = core.MirrorColumns | core.MirrorRows
	t := &target{position: p, empties: p.Empties().Count()}
	for _, turn := range [...]core.Symmetry{
		0, core.Transpose, halfTurn, core.Transpose | halfTurn,
		core.MirrorColumns, core.MirrorRows, core.Transpose | core.MirrorColumns, core.Transpose | core.MirrorRows,
	} {
		// Three more turns undo any symmetry.
		before := p.Transform(turn).Transform(turn).Transform(turn)
		t.images = append(t.images, image{before, turn})
		t.prints[fingerprint(before)] = true
		for s := range core.Pass + 1 {
			t.turned[turn][s] = s.Transform(turn)
		}
	}
	return t
}

// match replays a game up to the target's number of discs, and says how to turn it to match.
func (t *target) match(g *game) (turn core.Symmetry, played int, reached bool) {
	p := g.setting.start
	played = p.Empties().Count() - t.empties
	if played < 0 || played > int(g.length) {
		return 0, 0, false
	}
	for _, s := range g.moves[:played] {
		p = advance(p, s)
	}
	if p.Turn != t.position.Turn {
		if p.Moves() != 0 {
			return 0, 0, false
		}
		p = p.Passed()
	}
	for _, image := range t.images {
		if image.Position == p {
			return image.turn, played, true
		}
	}
	return 0, 0, false
}
