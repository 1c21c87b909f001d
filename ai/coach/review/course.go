package review

import (
	"slices"

	"othello/core"
)

// step is a move or a forced pass.
type step struct {
	before, after core.Position
	move          core.Square
}

func (s step) mover() core.Color    { return s.before.Turn }
func (s step) flips() core.Bitboard { return s.before.Flips(s.move) }

// course is a forecast played out. With the passes in, the first mover has the even steps.
type course []step

func newCourse(p core.Position, moves []core.Square) course {
	c := make(course, 0, len(moves)+2)
	for _, s := range moves {
		after, _ := p.Play(s)
		c = append(c, step{p, after, s})
		if p = after.Settled(); p != after {
			c = append(c, step{after, p, core.Pass})
		}
	}
	return c
}

// first is the course cut to at most n steps.
func (c course) first(n int) course { return c[:min(n, len(c))] }

func (c course) end() core.Position { return c[len(c)-1].after }

// reaches reports whether the course shows all that happens in its first n steps.
func (c course) reaches(n int) bool { return len(c) >= n || c.end().Over() }

// index is the step at which a side plays a square or a pass, or -1.
func (c course) index(side core.Color, move core.Square) int {
	return slices.IndexFunc(c, func(s step) bool { return s.mover() == side && s.move == move })
}

// filling is the step that fills a region, or -1.
func (c course) filling(region core.Bitboard) int {
	return slices.IndexFunc(c, func(s step) bool { return s.after.Empties()&region == 0 })
}

// wipesOut reports whether the course ends with no disc of a side left.
func (c course) wipesOut(side core.Color) bool { return c.end().Discs(side) == 0 }

// shows makes an explanation that plays the course.
func (c course) shows(reason Sentence, marks core.Bitboard) *Explanation {
	line := core.Line{Start: c[0].before}
	for _, s := range c {
		if s.move != core.Pass {
			line.Moves = append(line.Moves, s.move)
		}
	}
	return &Explanation{Kind: kinds[reason.Phrase], Reason: reason, Marks: marks, Line: line}
}

// showsSquare plays the course up to step i, whose square the phrase is about.
func (c course) showsSquare(phrase Phrase, i int) *Explanation {
	return c.first(i+1).shows(phrase.at(c[i].move), c[i].move.Bit())
}

// secures is the set of a side's edge discs that become stable.
func (c course) secures(side core.Color) core.Bitboard {
	return stable(c.end(), side) &^ stable(c[0].before, side)
}
