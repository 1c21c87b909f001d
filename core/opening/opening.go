// Package opening names well-known openings. A name belongs to a position, so it holds in any
// orientation and whatever the order of the moves.
package opening

import (
	"slices"
	"sync"

	"othello/core"
)

// Opening is a name and the usual way to its position. The caller must not change the moves.
type Opening struct {
	Name string
	// Line opens with f5 from the standard start.
	Line core.Line
}

// discs leaves out the colours, since a game that White begins has the same openings.
type discs struct{ mover, opponent core.Bitboard }

type catalogue struct {
	openings []Opening
	// numbers has every orientation of each opening.
	numbers map[discs]int
}

var known = sync.OnceValue(func() catalogue {
	c := catalogue{numbers: make(map[discs]int, 8*len(table))}
	for i, row := range table {
		moves, _ := core.ParseTranscript(row.moves)
		line := core.Line{Start: core.Start(), Moves: moves}
		c.openings = append(c.openings, Opening{row.name, line})
		end := line.End()
		for y := range core.Symmetry(8) {
			image := end.Transform(y)
			c.numbers[discs{image.Mover, image.Opponent}] = i
		}
	}
	return c
})

// All lists the openings by family, each before those that grow out of it.
func All() []Opening { return slices.Clone(known().openings) }

// At is the opening whose position this is.
func At(p core.Position) (Opening, bool) {
	c := known()
	if i, named := c.numbers[discs{p.Mover, p.Opponent}]; named {
		return c.openings[i], true
	}
	return Opening{}, false
}

// Latest is the last opening that a line has reached.
func Latest(line core.Line) (latest Opening, named bool) {
	p := line.Start
	latest, named = At(p)
	for _, s := range line.Moves {
		p, _ = p.Advance(s)
		if o, found := At(p); found {
			latest, named = o, true
		}
	}
	return latest, named
}

// Through lists the openings that pass through the position after a transcript, or end there.
func Through(transcript string) []Opening {
	moves, readable := core.ParseTranscript(transcript)
	game, err := core.Replay(core.Line{Start: core.Start(), Moves: moves})
	if !readable || err != nil {
		return nil
	}
	wanted := game.Position().Canonical()
	return slices.DeleteFunc(All(), func(o Opening) bool {
		return len(o.Line.Moves) < len(moves) || core.Line{Start: o.Line.Start, Moves: o.Line.Moves[:len(moves)]}.End().Canonical() != wanted
	})
}
