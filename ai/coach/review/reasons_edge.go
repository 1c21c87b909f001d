package review

import (
	"slices"

	"othello/ai/coach/concept"
	"othello/core"
)

var (
	leavesGap      = phrase("It leaves a gap on the edge, and {them} can wedge in at {a}.")
	letsWedge      = phrase("It lets {them} wedge in at {a}, between discs that cannot flip it.")
	wedgeWins      = phrase("It lets {them} wedge in at {a}, and from there take the corner {b}.")
	missesWedge    = phrase("It misses a wedge.")
	wedgesIn       = phrase("{best} leads to one at {a}, which {them} cannot flip.")
	wedgesAtOnce   = phrase("{best} comes between two of {them}'s discs, where it cannot be flipped.")
	unbalances     = phrase("It leaves {us} with an unbalanced edge. {them} can attack it by offering the corner {a}, and then wedging in beside it.")
	forcedCSquare  = phrase("{us} soon has nothing better than the C-square {a}, which weakens that edge.")
	cedesEdge      = phrase("It lets {them} make stable discs along the edge from {a} to {b}.")
	missesEdge     = phrase("It misses the chance to make stable discs.")
	securesEdge    = phrase("{best} goes on to secure them along the edge from {a} to {b}.")
	cedesDiagonal  = phrase("It lets {them} control the diagonal. {them} can then play the X-square {a}, and {us} cannot take the corner.")
	missesDiagonal = phrase("It misses the chance to control a diagonal.")
	holdsDiagonal  = phrase("With {best}, {us} gets to hold the X-square {a} while {them} cannot take the corner.")
	missesCut      = phrase("It leaves {them} in control of the diagonal.")
	cutsDiagonal   = phrase("{best} puts a disc on it, and so threatens the corner {a}.")
)

// lastingWedge is the step at which a side soon makes a wedge that stays, and that it does not get in the other line, or -1.
func lastingWedge(side core.Color, line, other course) int {
	i := line.first(horizon-2).showing(side, concept.Wedge)
	if i < 0 || !line.first(farSight).end().Discs(side).Has(line[i].Square) || other.first(horizon).index(side, line[i].Square) >= 0 {
		return -1
	}
	return i
}

func (c contrast) allowsWedge() *claim {
	i := lastingWedge(c.them, c.played, c.best)
	if i < 0 {
		return nil
	}
	s := c.played[i]
	why := &claim{kind: concept.Wedge, fault: letsWedge, a: s.Square.Bit(), marks: s.Square.Bit(), steps: i + 1, concepts: edgePlay, denied: squareIf(i == 1, s.Square)}
	if s.Wedge()&(c.played[0].Flips()|c.Square().Bit()) != 0 {
		why.fault = leavesGap
	}
	for corner := range (concept.EdgeOf(s.Square) & core.Corners).All() {
		if j := c.played.first(i+horizon).index(c.them, corner); j > i && c.played[j].Flips()&s.Wedge() != 0 {
			why.fault, why.b, why.steps, why.marks = wedgeWins, corner.Bit(), j+1, why.a|corner.Bit()
		}
	}
	return why
}

func (c contrast) missesWedge() *claim {
	i := lastingWedge(c.us, c.best, c.played)
	if i < 0 {
		return nil
	}
	s := c.best[i]
	why := &claim{kind: concept.Wedge, fault: missesWedge, merit: wedgesIn, a: s.Square.Bit(), marks: s.Wedge(), steps: i + 1, missed: true, concepts: edgePlay}
	if i == 0 {
		why.merit = wedgesAtOnce
	}
	return why
}

// unbalancedEdge: the move or the mover's next makes one that lasts, and the best line does not.
func (c contrast) unbalancedEdge() *claim {
	i := c.played.first(glimpse).showing(c.us, concept.UnbalancedEdge)
	if i < 0 {
		return nil
	}
	discs := c.played[i].Shows(concept.UnbalancedEdge)
	if discs.Count() != 5 || discs&^concept.Unbalanced(c.played.first(i+3).end(), c.us) != 0 || discs&concept.Unbalanced(c.best.first(horizon).end(), c.us) != 0 {
		return nil
	}
	offered := concept.EdgeOf(discs.First()) & core.Corners &^ discs.Grown()
	return &claim{kind: concept.UnbalancedEdge, fault: unbalances, a: offered, marks: discs, steps: i + 1, concepts: edgePlay}
}

// forcedCSquare: the mover soon plays a C-square, and in the best line plays none.
func (c contrast) forcedCSquare() *claim {
	i := c.played.first(horizon).showing(c.us, concept.CSquare)
	if i < 1 || c.empties <= lateGame || c.best.first(horizon).showing(c.us, concept.CSquare) >= 0 {
		return nil
	}
	square := c.played[i].Square.Bit()
	return &claim{kind: concept.CSquare, fault: forcedCSquare, a: square, marks: square, steps: i + 1, concepts: []concept.Kind{concept.CSquare}}
}

// losesEdge: within the horizon, one side secures three discs more of an edge, and the difference lasts.
func (c contrast) losesEdge() (why *claim) {
	most := 2
	held := func(line course, n int, side core.Color, edge core.Bitboard) core.Bitboard {
		return concept.StableDiscs(line.first(n).end(), side) & edge
	}
	for _, edge := range concept.Edges {
		for _, side := range []core.Color{c.them, c.us} {
			line, other, fault, merit := c.played, c.best, cedesEdge, Phrase("")
			if side == c.us {
				line, other, fault, merit = c.best, c.played, missesEdge, securesEdge
			}
			discs := held(line, horizon, side, edge)
			if more := discs.Count() - held(other, farSight, side, edge).Count(); more > most && other.reaches(horizon) {
				steps := 1 + slices.IndexFunc(line, func(s concept.Move) bool { return discs&^s.After.Stable(side) == 0 })
				most, why = more, &claim{
					kind: concept.Stability, fault: fault, merit: merit, a: edge.First().Bit(), b: edge.Nth(7).Bit(),
					marks: discs, steps: steps, missed: side == c.us, concepts: edgePlay, counted: edge,
				}
			}
		}
	}
	return why
}

// shieldedX is the step at which a side soon plays an X-square on a diagonal that it controls, and that
// the other side does not cut at once, or -1. In the other line the side does not play that square.
func shieldedX(side core.Color, line, other course) int {
	i := line.first(glimpse+1).showing(side, concept.XSquare)
	if i < 0 || len(line) < i+2 || other.first(horizon).index(side, line[i].Square) >= 0 ||
		!(concept.Controlled(line[i].After, side) & concept.Controlled(line[i+1].After, side)).Has(line[i].Square) {
		return -1
	}
	return i
}

var diagonalPlay = []concept.Kind{concept.Diagonal, concept.XSquare, concept.Corner, concept.Mobility}

func diagonalOf(s core.Square) core.Bitboard {
	if concept.Diagonals[0].Has(s) {
		return concept.Diagonals[0]
	}
	return concept.Diagonals[1]
}

func (c contrast) cedesDiagonal() *claim {
	i := shieldedX(c.them, c.played, c.best)
	if i < 0 {
		return nil
	}
	x := c.played[i].Square
	return &claim{kind: concept.Diagonal, fault: cedesDiagonal, a: x.Bit(), marks: diagonalOf(x), steps: i + 1, concepts: diagonalPlay, denied: squareIf(i == 1, x)}
}

func (c contrast) missesDiagonal() *claim {
	why := &claim{kind: concept.Diagonal, steps: 1, missed: true, concepts: diagonalPlay}
	if corner := cut(c.best[0]); corner != 0 && diagonalOf(corner.First())&c.played[0].After.Discs(c.us) == 0 {
		why.fault, why.merit, why.a, why.marks = missesCut, cutsDiagonal, corner.First().Bit(), diagonalOf(corner.First())
		return why
	}
	i := shieldedX(c.us, c.best, c.played)
	if i < 0 {
		return nil
	}
	x := c.best[i].Square
	why.fault, why.merit, why.a, why.marks, why.steps = missesDiagonal, holdsDiagonal, x.Bit(), diagonalOf(x), i+1
	return why
}

// cut is the corners that a move threatens by getting a disc on a diagonal that the opponent controlled.
func cut(m concept.Move) (corners core.Bitboard) {
	for x := range (concept.Controlled(m.Before, m.After.Turn) & concept.Risky(m.Before) & core.XSquares).All() {
		if corner := concept.CornerBeside(x); m.After.Passed().Flips(corner).Has(x) && !m.Before.Moves().Has(corner) {
			corners |= corner.Bit()
		}
	}
	return corners
}
