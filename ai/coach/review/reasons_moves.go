package review

import (
	"othello/ai/coach/concept"
	"othello/core"
	"slices"
)

var (
	freesOpponent = phrase("It opens up the position: {them} can now also play {a}.")
	freesStuck    = phrase("{them} was running out of safe moves, and this opens new ones: {a}.")
	opensNone     = phrase("{best} opens no new safe move.")
	opensFewer    = phrase("{best} opens only {b}.")
	wastesTempo   = phrase("It opens {a} for {them}, although {us} had a tempo in hand.")
	usesTempo     = phrase("{best} opens nothing, and hands the problem to {them}.")
	losesAccess   = phrase("It flips the discs that {us} needed in order to play {a} later.")
	keepsAccess   = phrase("{best} keeps that in reserve.")
	runsOut       = phrase("It runs {us} out of moves: once {them} has played {b}, no safe move is left.")
	runsShort     = phrase("It leaves {us} short of safe moves: once {them} has played {b}, there is only {a}.")
	easesPressure = phrase("It misses the chance to run {them} out of safe moves.")
	squeezesOut   = phrase("{best} soon leaves {them} none.")
	squeezes      = phrase("{best} soon leaves {them} only {a}.")
	leavesChoice  = phrase("It leaves {them} a wider choice of safe moves, including {a}.")
	narrowsChoice = phrase("It narrows {us}'s choice: after the reply {b}, the only safe moves are {a}.")
	keepsChoice   = phrase("{best} keeps more in hand.")
)

// aboutMoves is a claim about mobility, which means little in the last moves.
func (c contrast) aboutMoves(holds bool, why claim) *claim {
	if !holds || c.empties-why.steps < lastMoves || c.empties <= lastMoves+glimpse && why.kind != concept.Mobility {
		return nil
	}
	why.concepts = movePlay
	return &why
}

// freed is the safe moves that a move opens for the opponent.
func freed(m concept.Move) core.Bitboard { return m.Opens() & concept.SafeMoves(m.After, m.After.Turn) }

func (c contrast) freesOpponent() *claim {
	opened, instead := freed(c.played[0]), freed(c.best[0])
	why := claim{kind: concept.Mobility, fault: freesOpponent, merit: opensFewer, a: opened, b: instead, marks: opened, steps: 1, denied: opened}
	had, more := concept.SafeMoves(c.Before, c.them).Count(), opened.Count()-instead.Count()
	if had <= 2 && opened.Count() > 1 {
		why.fault = freesStuck
	}
	if instead == 0 {
		why.merit = opensNone
	}
	left := func(line course) int { return concept.SafeMoves(line[0].After, c.them).Count() }
	return c.aboutMoves((more >= 2 || more == 1 && had <= 3) && left(c.played) > left(c.best), why)
}

func (c contrast) missesTempo() *claim {
	opened := freed(c.played[0])
	return c.aboutMoves(c.best[0].Tempo() && opened != 0 && c.played.first(glimpse).index(c.us, c.BestSquare()) < 0, claim{
		kind: concept.Tempo, fault: wastesTempo, merit: usesTempo, a: opened, marks: opened, steps: 1, denied: opened,
	})
}

// losesAccess: the move takes away the mover's own safe moves, which the best line goes on to use.
func (c contrast) losesAccess() *claim {
	lost := concept.SafeMoves(c.Before, c.us) & c.played[0].After.Empties() & c.best[0].After.Passed().Moves() &^ c.played[0].After.Passed().Moves()
	var used core.Bitboard
	for s := range lost.All() {
		used |= squareIf(c.best.first(horizon-2).index(c.us, s) > 0 && !c.reply().After.Moves().Has(s), s)
	}
	return c.aboutMoves(used != 0, claim{kind: concept.Mobility, fault: losesAccess, merit: keepsAccess, a: used, marks: used, steps: 1})
}

// squeezed is the first step after which a side is to move with at most two safe moves, and has two more in the other line, or -1.
func squeezed(side core.Color, line, other course) (step int, left core.Bitboard) {
	for i, s := range line.first(min(horizon, len(other))) {
		if left = concept.SafeMoves(s.After, side); s.After.Turn == side && s.Square != core.Pass && left.Count() <= 2 &&
			concept.SafeMoves(other[i].After, side).Count() >= left.Count()+2 {
			return i, left
		}
	}
	return -1, 0
}

func (c contrast) runsShort() *claim {
	i, left := squeezed(c.us, c.played, c.best)
	why := claim{kind: concept.Mobility, fault: runsShort, a: left, b: c.played[max(i, 0)].Square.Bit(), steps: i + 1}
	if why.marks = left | why.b; left == 0 {
		why.fault = runsOut
	}
	return c.aboutMoves(i >= 0, why)
}

func (c contrast) missesSqueeze() *claim {
	i, left := squeezed(c.them, c.best, c.played)
	why := claim{kind: concept.Mobility, fault: easesPressure, merit: squeezes, a: left, marks: left, steps: i + 1, missed: true}
	if left == 0 {
		why.merit = squeezesOut
	}
	return c.aboutMoves(i >= 0, why)
}

// leavesChoice: the opponent has more safe moves than after the best move, and goes on to use one of the extra ones.
func (c contrast) leavesChoice() *claim {
	played, best := concept.SafeMoves(c.played[0].After, c.them), concept.SafeMoves(c.best[0].After, c.them)
	extra := played &^ c.best[0].After.Moves()
	used := slices.ContainsFunc(c.played.first(horizon), func(s concept.Move) bool { return s.Mover() == c.them && extra.Has(s.Square) })
	return c.aboutMoves(played.Count() > best.Count() && used, claim{
		kind: concept.Mobility, fault: leavesChoice, merit: keepsItShut, a: extra, marks: extra, steps: 1, denied: extra,
	})
}

func (c contrast) narrowsChoice() *claim {
	played, best := concept.SafeMoves(c.reply().After, c.us), concept.SafeMoves(c.best[1].After, c.us)
	return c.aboutMoves(c.reply().Square != core.Pass && played.Count() >= 3 && played.Count() <= 5 && best.Count() >= played.Count()+2, claim{
		kind: concept.Mobility, fault: narrowsChoice, merit: keepsChoice, a: played, b: c.reply().Square.Bit(), marks: played, steps: 2,
	})
}
