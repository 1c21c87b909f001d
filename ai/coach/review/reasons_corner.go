package review

import (
	"othello/ai/coach/concept"
	"othello/core"
)

var (
	xSquareNow   = phrase("It is an X-square, and opens the corner {a} to {them}.")
	xSquareCut   = phrase("It is an X-square. {them} gets a disc on the diagonal with {b}, and then takes the corner {a}.")
	xSquareRisk  = phrase("It is an X-square, which gives {them} a stepping stone to the corner {a}.")
	cSquareNow   = phrase("It is a C-square, and opens the corner {a} to {them}.")
	cSquareFalls = phrase("It is a C-square. {them} attacks it with {b}, and wins the corner {a}.")
	cSquareRisk  = phrase("It is a C-square, played too early. {them} can attack it along the edge, to get at the corner {a}.")
	opensCorner  = phrase("{us}'s new disc on {b} lets {them} take the corner {a}.")
	leavesCorner = phrase("{them} was threatening to take the corner {a}, and still can.")
	guardsIt     = phrase("{best} keeps {them} out of it.")
	forcedToGive = phrase("{us} runs out of safe moves and has to play {b}, which gives {them} the corner {a}.")
	cornerFalls  = phrase("It lets {them} play {b}, and from there win the corner {a}.")
	cornerGoes   = phrase("{us} soon has nothing better than {b}, which gives {them} the corner {a}.")
	passesCorner = phrase("It passes up a corner.")
	takesIt      = phrase("{best} takes it, and can never be flipped.")
	missesCorner = phrase("It misses a way to win a corner.")
	winsIt       = phrase("{best} goes on to win {a}.")
)

// cornerWon is the first step at which a side takes a corner that it does not get in the other line, or -1.
// An exchange is no reason: the played line must be left worse off in corners.
func (c contrast) cornerWon(side core.Color, line, other course) int {
	for i, s := range line {
		if s.Mover() != side || !core.Corners.Has(s.Square) || !other.reaches(i+1) || other.first(i+horizon).index(side, s.Square) >= 0 {
			continue
		}
		if n := i + glimpse; lead(c.best.first(n).end(), c.us, core.Corners) > lead(c.played.first(n).end(), c.us, core.Corners) {
			return i
		}
	}
	return -1
}

// besideCorner: the move touches an empty corner that the mover does not get, and the best line has no use for its square.
func (c contrast) besideCorner(k concept.Kind, now, later, risk Phrase) *claim {
	square, corner := c.Square(), concept.CornerBeside(c.Square())
	if c.played[0].Shows(k) == 0 || c.played.first(horizon).index(c.us, corner) >= 0 {
		return nil
	}
	why := &claim{kind: k, fault: risk, a: corner.Bit(), marks: corner.Bit(), steps: 1, concepts: cornerPlay}
	i := c.played.first(farSight).index(c.them, corner)
	through := i >= 0 && c.played[i].Flips().Has(square) && c.best.first(i+2).index(c.them, corner) < 0
	switch {
	case through && c.played.opener(i) == 0:
		why.fault, why.steps, why.denied = now, i+1, squareIf(i == 1, corner)
	case through && c.played.opener(i)%2 == 1:
		why.fault, why.steps, why.b = later, i+1, c.played[c.played.opener(i)].Square.Bit()
		why.marks |= why.b
	case c.empties <= lateGame-glimpse || c.best[0].Shows(k) != 0 || c.best.first(glimpse).index(c.us, square) >= 0:
		return nil
	case k == concept.CSquare && !c.openToAttack():
		return nil
	case through:
		why.steps = i + 1
	}
	return why
}

// openToAttack reports whether the C-square's run of discs ends at an empty square, with room to fight for the edge.
func (c contrast) openToAttack() bool {
	p, edge := c.played[0].After, concept.EdgeOf(c.Square())
	run := (p.Discs(c.us) & edge).Group(c.Square())
	return run.Count() <= 4 && run.Grown()&edge&^core.Corners&p.Empties() != 0
}

func (c contrast) xSquare() *claim {
	return c.besideCorner(concept.XSquare, xSquareNow, xSquareCut, xSquareRisk)
}

func (c contrast) cSquare() *claim {
	return c.besideCorner(concept.CSquare, cSquareNow, cSquareFalls, cSquareRisk)
}

// givesCorner: the opponent takes a corner that is open after the move, and not after the best one.
func (c contrast) givesCorner() *claim {
	for corner := range (core.Corners & c.played[0].After.Moves() &^ c.best[0].After.Moves()).All() {
		i := c.played.first(horizon).index(c.them, corner)
		if i < 0 || corner == c.BestSquare() || c.best.first(i+glimpse).index(c.them, corner) >= 0 {
			continue
		}
		why := &claim{kind: concept.Corner, a: corner.Bit(), marks: corner.Bit(), steps: i + 1, concepts: cornerPlay, denied: squareIf(i == 1, corner)}
		if why.fault, why.merit = leavesCorner, guardsIt; c.played[0].Opens().Has(corner) {
			why.fault, why.merit, why.b = opensCorner, "", c.bridge(corner)
		}
		return why
	}
	return nil
}

// bridge is a disc that the move gave the mover, and that a reply would flip.
func (c contrast) bridge(reply core.Square) core.Bitboard {
	discs := c.played[0].After.Flips(reply) &^ c.Before.Mover
	if near := discs & reply.Bit().Around(); near != 0 {
		discs = near
	}
	return discs.First().Bit()
}

// cornerLost is a corner that falls later, with the move that opens it.
func (c contrast) cornerLost() (why *claim, opener concept.Move) {
	i := c.cornerWon(c.them, c.played.first(farSight), c.best)
	if i < 0 || c.played.opener(i) < 1 {
		return nil, opener
	}
	opener = c.played[c.played.opener(i)]
	a, b := c.played[i].Square.Bit(), opener.Square.Bit()
	return &claim{kind: concept.Corner, a: a, b: b, marks: a | b, steps: i + 1, concepts: cornerPlay, denied: b & c.reply().Square.Bit()}, opener
}

func (c contrast) forcedCorner() *claim {
	why, opener := c.cornerLost()
	if why == nil || opener.Mover() != c.us || concept.SafeMoves(opener.Before, c.us) != 0 || c.empties <= lastMoves {
		return nil
	}
	why.kind, why.fault, why.concepts = concept.Mobility, forcedToGive, append([]concept.Kind{concept.Mobility}, cornerPlay...)
	return why
}

func (c contrast) losesCorner() *claim {
	why, opener := c.cornerLost()
	if why == nil || why.steps > horizon {
		return nil
	}
	if why.fault = cornerFalls; opener.Mover() == c.us {
		why.fault = cornerGoes
	}
	return why
}

func (c contrast) missesCorner() *claim {
	i := c.cornerWon(c.us, c.best.first(horizon+1), c.played)
	if core.Corners.Has(c.BestSquare()) && !core.Corners.Has(c.Square()) && c.played.first(glimpse).index(c.us, c.BestSquare()) < 0 {
		i = 0
	}
	if i < 0 || i > 0 && c.played.index(c.us, c.best[i].Square) >= 0 { // a corner that is only won later is not missed
		return nil
	}
	corner := c.best[i].Square.Bit()
	why := &claim{kind: concept.Corner, fault: missesCorner, merit: winsIt, a: corner, marks: corner, steps: i + 1, missed: true, concepts: cornerPlay}
	if i == 0 {
		why.fault, why.merit = passesCorner, takesIt
	}
	return why
}
