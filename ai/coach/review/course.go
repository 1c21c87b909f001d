package review

import (
	"slices"

	"othello/ai/coach/concept"
	"othello/core"
)

// course is a forecast played out. With the passes in, the first mover has the even steps.
type course []concept.Move

func newCourse(p core.Position, moves []core.Square) course {
	c := make(course, 0, len(moves)+2)
	for _, s := range moves {
		c = append(c, concept.Play(p, s))
		if p = c.end(); p.MustPass() {
			c = append(c, concept.Play(p, core.Pass))
			p = c.end()
		}
	}
	return c
}

// first is the course cut to at most n steps.
func (c course) first(n int) course { return c[:min(n, len(c))] }

func (c course) end() core.Position { return c[len(c)-1].After }

// reaches reports whether the course shows all that happens in its first n steps.
func (c course) reaches(n int) bool { return len(c) >= n || c.end().Over() }

// index is the step at which a side plays a square or a pass, or -1.
func (c course) index(side core.Color, move core.Square) int {
	return slices.IndexFunc(c, func(s concept.Move) bool { return s.Mover() == side && s.Square == move })
}

// showing is the first step at which a side's move shows a concept, or -1.
func (c course) showing(side core.Color, k concept.Kind) int {
	return slices.IndexFunc(c, func(s concept.Move) bool { return s.Mover() == side && s.Square != core.Pass && s.Shows(k) != 0 })
}

// filling is the step that fills a region, or -1.
func (c course) filling(region core.Bitboard) int {
	return slices.IndexFunc(c, func(s concept.Move) bool { return s.After.Empties()&region == 0 })
}

// opener is the step that made the move of step i legal for good, or -1 if it was so from the start.
func (c course) opener(i int) int {
	side, square := c[i].Mover(), c[i].Square
	for i > 0 && c[i-1].Before.WithTurn(side).Moves().Has(square) {
		i--
	}
	return i - 1
}

// wipesOut reports whether the course ends with no disc of a side left.
func (c course) wipesOut(side core.Color) bool { return c.end().Discs(side) == 0 }

func (c course) line() core.Line {
	line := core.Line{Start: c[0].Before}
	for _, s := range c {
		if s.Square != core.Pass {
			line.Moves = append(line.Moves, s.Square)
		}
	}
	return line
}

// positions is the position after each of the first n steps. That of a finished game stays.
func (c course) positions(n int) (after []core.Position) {
	for i := range n {
		after = append(after, c.first(i+1).end())
	}
	return after
}

// flipped is every disc that a side turns over.
func (c course) flipped(side core.Color) (discs core.Bitboard) {
	for _, s := range c {
		if s.Mover() == side {
			discs |= s.Flips()
		}
	}
	return discs
}
