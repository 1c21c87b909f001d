package ai

import (
	"math"
	"math/rand/v2"

	"othello/core"
)

// style is how a level below the highest plays. It adds up what a move seems to be worth, in discs,
// from the things that a person of that strength would look at.
type style struct {
	// depth and solveEmpties are the work that it does, and lines is how many of the best moves it weighs.
	depth, solveEmpties, lines int
	// insight is the part of the search's value that it sees, which is where mobility and parity are.
	insight float64
	// greed is the worth of each disc flipped.
	greed float64
	// corner is the worth of a corner, and care is the chance that it looks whether a move gives one away.
	corner, care float64
	// blur is the most by which it misjudges a move. With a bound, no slip is out of character.
	blur float64
}

const everyMove = 64

var styles = [MaxLevel]style{
	1:  {depth: 1, lines: everyMove, greed: 1, corner: 1.5, blur: 3},
	2:  {depth: 1, lines: everyMove, greed: 1, corner: 10, care: 0.72, blur: 3},
	3:  {depth: 1, solveEmpties: 2, lines: everyMove, insight: 0.11, greed: 1, corner: 10, care: 0.8, blur: 4},
	4:  {depth: 1, solveEmpties: 3, lines: everyMove, insight: 0.28, greed: 0.8, corner: 10, care: 0.9, blur: 5},
	5:  {depth: 1, solveEmpties: 4, lines: everyMove, insight: 0.55, greed: 0.5, corner: 8, care: 1, blur: 5.5},
	6:  {depth: 1, solveEmpties: 6, lines: everyMove, insight: 1, greed: 0.2, corner: 4, care: 1, blur: 3.5},
	7:  {depth: 2, solveEmpties: 8, lines: everyMove, insight: 1, corner: 1, care: 1, blur: 2.3},
	8:  {depth: 4, solveEmpties: 10, lines: 4, insight: 1, blur: 2},
	9:  {depth: 6, solveEmpties: 14, lines: 3, insight: 1, blur: 1},
	10: {depth: 10, solveEmpties: 16, lines: 1, insight: 1},
	11: {depth: 17, solveEmpties: 20, lines: 1, insight: 1},
}

const (
	// edgeShare is the worth of an edge square, as a part of a corner's.
	edgeShare = 0.15
	// For its first moves every level weighs several, and blurs them, so that its openings vary.
	variedMoves, variedLines, variedBlur = 8, 4, 1.5
)

// at is the style for a position.
func (s style) at(p core.Position) style {
	if p.Empties().Count() > core.Start().Empties().Count()-variedMoves {
		s.lines, s.blur = max(s.lines, variedLines), max(s.blur, variedBlur)
	}
	return s
}

// pick chooses among the lines of a search. It trusts an ending that it has counted out.
func (s style) pick(result Result) Line {
	p, choice := result.Position, result.Best()
	if choice.Exact() && p.Empties().Count() <= s.solveEmpties || p.Moves() == 0 {
		return choice
	}
	careful, top := rand.Float64() < s.care, math.Inf(-1)
	for _, line := range result.Lines {
		move := line.Moves[0]
		worth := s.insight*line.Score.Discs() + s.greed*float64(p.Flips(move).Count()) +
			s.corner*cornerLore(p, move, careful) + s.blur*(rand.Float64()-rand.Float64())
		if worth > top {
			choice, top = line, worth
		}
	}
	return choice
}

// cornerLore is what every player learns first, counted in corners: take corners and edges and,
// with care, let the opponent have no corner and keep off the square diagonal to an empty one.
func cornerLore(p core.Position, move core.Square, careful bool) (worth float64) {
	switch {
	case core.Corners.Has(move):
		worth = 1
	case core.Edges.Has(move):
		worth = edgeShare
	}
	if !careful {
		return worth
	}
	after, _ := p.Play(move)
	switch {
	case after.Moves()&core.Corners != 0:
		worth--
	case core.XSquares.Has(move) && move.Bit().Grown()&core.Corners&p.Empties() != 0:
		worth -= 0.5
	}
	return worth
}
