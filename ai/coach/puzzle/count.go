package puzzle

import (
	"math/rand/v2"

	"othello/core"
)

// The fewest and the most moves to count.
const (
	ShortestCount = 2
	LongestCount  = 10
)

// Count is the last moves of an ending, which fill the board. The task is to say how many discs
// the side that moves first ends with.
type Count struct {
	core.Line
	// Tallies has an entry for each move.
	Tallies []Tally
}

// Tally is what one move does to the discs of the side that is counted.
type Tally struct {
	Own           bool
	Change, Discs int
}

// NewCount picks an ending of so many moves, within the limits.
func NewCount(moves int) Count {
	moves = min(max(moves, ShortestCount), LongestCount)
	endings := where(func(p Puzzle) bool {
		return p.Theme.Ending && len(p.Line) >= moves && len(p.Line) == p.Position.Empties().Count()
	})
	ending := endings[rand.IntN(len(endings))]
	line := replay(ending.Position, ending.Line)[len(ending.Line)-moves:]
	c, side := Count{Line: core.Line{Start: line[0].Before}}, line[0].Mover()
	for _, m := range line {
		c.Moves = append(c.Moves, m.Square)
		c.Tallies = append(c.Tallies, Tally{m.Mover() == side, m.After.Count(side) - m.Before.Count(side), m.After.Count(side)})
	}
	return c
}

// Answer is the final number of discs.
func (c Count) Answer() int { return c.Tallies[len(c.Tallies)-1].Discs }

// NextLength is one move more after a right answer, and one fewer after a wrong one.
func (c Count) NextLength(right bool) int {
	if right {
		return min(len(c.Moves)+1, LongestCount)
	}
	return max(len(c.Moves)-1, ShortestCount)
}
