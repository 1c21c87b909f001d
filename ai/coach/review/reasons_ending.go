package review

import (
	"slices"

	"othello/ai/coach/concept"
	"othello/core"
)

var (
	allowsWipeOut = phrase("It allows a wipe-out: {them} can flip every disc.")
	missesWipeOut = phrase("It misses a wipe-out.")
	allowsSwindle = phrase("It allows a swindle: {them} plays {a}, and gets {b} as well, because {us} cannot play there.")
	missesSwindle = phrase("It misses a swindle.")
	swindles      = phrase("With {best}, {us} gets both {a} and {b}, because {them} cannot play there.")
	entersEven    = phrase("It goes first into a region with an even number of squares, so {them} gets the last move there, at {a}.")
	losesLastMove = phrase("It lets {them} have the last move in the marked region, at {a}.")
	keepsLastMove = phrase("With {best}, that last move goes to {us}.")
	mustPass      = phrase("It runs {us} out of moves: after {a}, {us} must pass, and {them} moves again.")
	missesPass    = phrase("It misses a way to make {them} pass.")
	makesPass     = phrase("With {best}, {them} has no answer to {a}, and {us} moves again.")
	countEdge     = phrase("The discs go on the edge from {a} to {b}: {us} ends up with {n} fewer there.")
	countDiagonal = phrase("The discs go on the diagonal from {a} to {b}: {us} ends up with {n} fewer there.")
	countLine     = phrase("The discs go on the line from {a} to {b}: {us} ends up with {n} fewer there.")
	countQuarter  = phrase("The discs go in the quarter of the board around {a}: {us} ends up with {n} fewer there.")
)

func (c contrast) allowsWipeOut() *claim {
	if !c.played.wipesOut(c.us) || c.Played.Value > -64 {
		return nil
	}
	return &claim{kind: concept.WipeOut, fault: allowsWipeOut, steps: len(c.played), evident: true}
}

func (c contrast) missesWipeOut() *claim {
	if !c.best.wipesOut(c.them) || c.Best.Value < 64 {
		return nil
	}
	return &claim{kind: concept.WipeOut, fault: missesWipeOut, steps: len(c.best), missed: true, evident: true}
}

// solved reports whether both lines are best play to the end, and short enough to follow.
func (c contrast) solved() bool {
	return (c.Exact || c.Confidence >= sureEnough) && c.empties <= lateGame+nearlyProved && c.played.end().Over() && c.best.end().Over()
}

// stake is a region, and the discs that the moves into it flip in either line.
func (c contrast) stake(region core.Bitboard) core.Bitboard {
	discs := region
	for _, s := range slices.Concat(c.played, c.best) {
		if region.Has(s.Square) {
			discs |= s.Flips()
		}
	}
	return discs
}

// swindle: a side soon gets both squares of a pair, and in the other line it does not.
func (c contrast) swindle(side core.Color, line, other course, why claim) *claim {
	i := line.first(horizon-2).showing(side, concept.Swindle)
	if i < 0 || !c.solved() {
		return nil
	}
	pair := line[i].Swindle()
	why.kind, why.a, why.b, why.marks, why.counted = concept.Swindle, line[i].Square.Bit(), pair&^line[i].Square.Bit(), pair, c.stake(pair)
	if why.steps = 1 + line.index(side, why.b.First()); why.steps == 0 || min(other.index(side, why.a.First()), other.index(side, why.b.First())) >= 0 {
		return nil
	}
	return &why
}

func (c contrast) allowsSwindle() *claim {
	return c.swindle(c.them, c.played, c.best, claim{fault: allowsSwindle})
}

func (c contrast) missesSwindle() *claim {
	return c.swindle(c.us, c.best, c.played, claim{fault: missesSwindle, merit: swindles, missed: true})
}

// losesLastMove: the opponent fills a small region that the mover fills in the best line, and the other
// regions do not make up for it. One of the two moves is in that region.
func (c contrast) losesLastMove() (why *claim) {
	lost := 0
	for region := range concept.Regions(c.Before) {
		i, j := c.played.filling(region), c.best.filling(region)
		switch {
		case i < 0 || j < 0 || c.played[i].Mover() == c.best[j].Mover():
		case c.played[i].Mover() == c.us:
			lost--
		default:
			if lost++; c.small(region) && max(i, j) < farSight && (region.Has(c.Square()) || region.Has(c.BestSquare()) || i < horizon) {
				why = &claim{
					kind: concept.Parity, fault: losesLastMove, merit: keepsLastMove,
					a: c.played[i].Square.Bit(), marks: region, steps: max(i, j) + 1, counted: c.stake(region),
				}
			}
		}
	}
	if why == nil || lost <= 0 || !c.solved() {
		return nil
	}
	if why.marks.Has(c.Square()) && why.marks.Count()%2 == 0 && !why.marks.Has(c.BestSquare()) {
		why.fault = entersEven
	}
	return why
}

// small reports whether a player would count on the last move of a region, apart from the rest.
func (c contrast) small(region core.Bitboard) bool { return region.Count() <= min(7, c.empties-1) }

// pass: a side must soon pass in one line, and need not in the other.
func (c contrast) pass(side core.Color, line, other course, why claim) *claim {
	i := line.first(horizon).index(side, core.Pass)
	if i < 1 || len(line) < i+2 || !other.reaches(i+1) || other.first(i+horizon).index(side, core.Pass) >= 0 {
		return nil
	}
	why.kind, why.a, why.steps, why.concepts = concept.Pass, line[i-1].Square.Bit(), i+2, []concept.Kind{concept.Mobility, concept.Parity}
	if why.marks = why.a; c.solved() {
		why.counted = c.stake(why.a | line[i+1].Square.Bit())
	}
	return &why
}

func (c contrast) mustPass() *claim { return c.pass(c.us, c.played, c.best, claim{fault: mustPass}) }

func (c contrast) missesPass() *claim {
	return c.pass(c.them, c.best, c.played, claim{fault: missesPass, merit: makesPass, missed: true})
}

// count names the part of the board in which the two final boards differ most.
func (c contrast) count() (why *claim) {
	if !c.solved() {
		return nil
	}
	top := 0.0
	for _, z := range zones {
		fewer := (c.best.end().Discs(c.us) & z.squares).Count() - (c.played.end().Discs(c.us) & z.squares).Count()
		if score := float64(fewer) * z.clarity; score > top {
			top, why = score, &claim{
				kind: z.kind, fault: z.phrase, a: z.squares.First().Bit(), b: z.squares.Nth(7).Bit(), number: fewer,
				marks: z.squares & c.best.end().Discs(c.us) &^ c.played.end().Discs(c.us), steps: len(c.played) + len(c.best), counted: z.squares,
			}
			if z.phrase == countQuarter {
				why.a = z.squares & core.Corners
			}
		}
	}
	return why
}
