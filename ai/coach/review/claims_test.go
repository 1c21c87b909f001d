package review

import (
	"slices"

	"othello/core"
)

// The conditions of this file restate each sentence square by square, apart from the rules that choose it.

// claim is a sentence, the board that Show why ends on, and the lines that were compared.
type claim struct {
	Move
	Explanation
	us, them     core.Color
	shown        core.Position
	played, best replay
}

// replay has the position before each step of a line, and after the last. A pass is a step.
type replay []core.Position

func newReplay(p core.Position, moves []core.Square) replay {
	r := replay{p}
	for _, s := range moves {
		p, _ = p.Play(s)
		if r = append(r, p); p.MustPass() {
			p = p.Passed()
			r = append(r, p)
		}
	}
	return r
}

func newClaim(m Move, e Explanation) claim {
	p := m.Before
	return claim{m, e, p.Turn, p.Turn.Other(), e.Line.End(), newReplay(p, m.Played.Moves), newReplay(p, m.Best.Moves)}
}

func (r replay) at(step int) core.Position { return r[min(step, len(r)-1)] }

func (r replay) end() core.Position { return r[len(r)-1] }

// passes reports whether a side passes within eight steps.
func (r replay) passes(side core.Color) bool {
	return slices.ContainsFunc(r[:min(8, len(r))], func(p core.Position) bool { return p.Turn == side && p.MustPass() })
}

// lastIn is the side that fills a region.
func (r replay) lastIn(region core.Bitboard) (core.Color, bool) {
	i := slices.IndexFunc(r, func(p core.Position) bool { return p.Empties()&region == 0 })
	return r[max(i, 0)].Turn.Other(), i > 0
}

func (c claim) square() core.Square { return c.Reason.Squares[0] }

func (c claim) corner() core.Bitboard { return c.square().Bit() & core.Corners }

// counts reports whether, after one of the steps, the two lines have the sentence's two numbers.
func (c claim) counts(count func(core.Position) int, steps ...int) bool {
	return slices.ContainsFunc(steps, func(n int) bool {
		return slices.Equal(c.Reason.Numbers, []int{count(c.played.at(n)), count(c.best.at(n))})
	})
}

func (c claim) more() bool { return c.Reason.Numbers[0] > c.Reason.Numbers[1] }

func (c claim) gained(side core.Color) func(core.Position) int {
	return func(p core.Position) int { return (p.Stable(side) &^ c.Before.Stable(side) & core.Edges).Count() }
}

func touches(s core.Square, set core.Bitboard) bool {
	for other := range set.All() {
		if columns, rows := s.Column()-other.Column(), s.Row()-other.Row(); other != s && columns*columns+rows*rows <= 2 {
			return true
		}
	}
	return false
}

func countSafe(p core.Position) (safe int) {
	for s := range p.Moves().All() {
		after, _ := p.Play(s)
		if !touches(s, p.Empties()&core.Corners) && after.Moves()&core.Corners&^p.Passed().Moves() == 0 {
			safe++
		}
	}
	return safe
}

func countFrontier(side core.Color) func(core.Position) int {
	return func(p core.Position) (count int) {
		for s := range (p.Discs(side) &^ core.Edges).All() {
			if touches(s, p.Empties()) {
				count++
			}
		}
		return count
	}
}

func isQuiet(before core.Position, s core.Square) bool {
	for flipped := range before.Flips(s).All() {
		if touches(flipped, before.Empties()&^s.Bit()) {
			return false
		}
	}
	return before.Flips(s) != 0
}

// isWedge reports whether the side that has just moved holds s, between two enemy discs of an edge.
func isWedge(after core.Position, s core.Square) bool {
	step := core.Square(8)
	if s.Row()%7 == 0 {
		step = 1
	}
	return (core.Edges &^ core.Corners & after.Opponent).Has(s) && after.Mover.Has(s-step) && after.Mover.Has(s+step)
}

func isStraightRun(set core.Bitboard) bool {
	first, last := set.First(), set.Nth(set.Count()-1)
	return set.Group(first) == set && (first.Row() == last.Row() && int(last-first) == set.Count()-1 ||
		first.Column() == last.Column() && last.Row()-first.Row() == set.Count()-1)
}

func (c claim) fewest(count func(core.Position) int) bool {
	for s := range c.Before.Moves().All() {
		if after, _ := c.Before.Play(s); count(after) < count(c.best[1]) {
			return false
		}
	}
	return true
}

// conditions has what must hold for each reason to be true.
var conditions = map[Phrase]func(c claim) bool{
	AllowsWipeOut: func(c claim) bool { return c.shown.Discs(c.us) == 0 && c.best.end().Discs(c.us) != 0 },
	MissesWipeOut: func(c claim) bool { return c.shown.Discs(c.them) == 0 && c.Played.Value < 64 },
	GivesCorner: func(c claim) bool {
		return c.corner()&c.played[1].Moves()&c.shown.Discs(c.them)&^c.best[1].Moves() != 0
	},
	LosesCorner: func(c claim) bool {
		return c.corner()&c.Before.Empties()&c.shown.Discs(c.them)&^c.best.end().Discs(c.them) != 0
	},
	MissesCorner: func(c claim) bool {
		return c.corner()&c.Before.Empties()&c.shown.Discs(c.us)&^c.played.end().Discs(c.us) != 0
	},
	RiskyXSquare: func(c claim) bool {
		return core.XSquares.Has(c.Square()) && touches(c.Square(), c.corner()&c.Before.Empties()&^c.played.end().Discs(c.us))
	},
	AllowsWedge: func(c claim) bool {
		return isWedge(c.played[2], c.square()) && !c.best.at(2).Discs(c.them).Has(c.square())
	},
	MissesWedge:    func(c claim) bool { return c.square() == c.BestSquare() && isWedge(c.best[1], c.square()) },
	RunsOutOfMoves: func(c claim) bool { return c.played.passes(c.us) && !c.best.passes(c.us) },
	MissesPass:     func(c claim) bool { return c.best.passes(c.them) && !c.played.passes(c.them) },
	LosesLastMove: func(c claim) bool {
		region := c.Before.Empties().Group(c.square())
		played, filled := c.played.lastIn(region)
		best, alsoFilled := c.best.lastIn(region)
		return filled && alsoFilled && played == c.them && best == c.us && c.Marks == region
	},
	LosesEdge: func(c claim) bool {
		var edge core.Bitboard
		from, to := c.square(), c.Reason.Squares[1]
		for s := from; s <= to; s += (to - from) / 7 {
			edge |= s.Bit()
		}
		return edge&^core.Edges == 0 && (c.played.end().Discs(c.them)&edge).Count() > 4 && (c.best.end().Discs(c.us)&edge).Count() > 4
	},
	CedesStable:        func(c claim) bool { return c.more() && c.counts(c.gained(c.them), 2, 4, 6) },
	MissesStable:       func(c claim) bool { return !c.more() && c.counts(c.gained(c.us), 2, 4, 6) },
	FewSafeMoves:       func(c claim) bool { return !c.more() && c.counts(countSafe, 2) && c.square() == c.Played.Moves[1] },
	FewSafeMovesLater:  func(c claim) bool { return !c.more() && c.counts(countSafe, 4, 6) },
	FreesOpponent:      func(c claim) bool { return c.more() && c.counts(countSafe, 1) },
	FreesOpponentLater: func(c claim) bool { return c.more() && c.counts(countSafe, 3, 5) },
	GrowsFrontier:      func(c claim) bool { return c.more() && c.counts(countFrontier(c.us), 1) },
	GrowsFrontierLater: func(c claim) bool { return c.more() && c.counts(countFrontier(c.us), 3, 5) },
	BuildsWall: func(c claim) bool {
		return c.Marks.Count() >= 4 && isStraightRun(c.Marks) && c.Marks&^c.shown.Frontier(c.us) == 0 && c.Marks&^c.Before.Mover != 0
	},
	OpensQuietMove: func(c claim) bool {
		return isQuiet(c.played[1], c.square()) && !c.Before.Passed().Moves().Has(c.square())
	},
	MissesQuietMove: func(c claim) bool { return c.square() == c.BestSquare() && isQuiet(c.Before, c.square()) },
	CedesSquare:     func(c claim) bool { return c.square() == c.BestSquare() && c.played[2].Discs(c.them).Has(c.square()) },

	OnlyMove:    func(c claim) bool { return c.Before.Moves().Count() == 1 },
	WipesOut:    func(c claim) bool { return c.shown.Discs(c.them) == 0 },
	OnlyWin:     func(c claim) bool { return c.Exact && c.Best.Value > 0 && c.Played.Value <= 0 },
	OnlyDraw:    func(c claim) bool { return c.Exact && c.Best.Value == 0 && c.Played.Value < 0 },
	Wins:        func(c claim) bool { return c.Exact && c.Best.Value > 0 },
	LosesLeast:  func(c claim) bool { return c.Exact && c.Best.Value < 0 },
	TakesCorner: func(c claim) bool { return core.Corners.Has(c.BestSquare()) },
	WinsCorner:  func(c claim) bool { return c.corner()&c.Before.Empties()&c.shown.Discs(c.us) != 0 },
	GuardsCorner: func(c claim) bool {
		return c.corner()&c.Before.Passed().Moves()&^c.best[1].Moves() != 0
	},
	Wedges:     func(c claim) bool { return isWedge(c.best[1], c.BestSquare()) },
	ForcesPass: func(c claim) bool { return c.best[1].MustPass() },
	TakesLastMove: func(c claim) bool {
		last, filled := c.best.lastIn(c.Before.Empties().Group(c.BestSquare()))
		return filled && last == c.us
	},
	GainsStable:   func(c claim) bool { return c.gained(c.us)(c.best[1]) == c.Reason.Numbers[0] },
	Restricts:     func(c claim) bool { return c.fewest(countSafe) && countSafe(c.best[1]) == c.Reason.Numbers[0] },
	IsQuiet:       func(c claim) bool { return isQuiet(c.Before, c.BestSquare()) },
	SmallFrontier: func(c claim) bool { return c.fewest(countFrontier(c.us)) },
	LooksBest:     func(c claim) bool { return c.Best.Value >= c.Played.Value },

	WouldWin:  func(c claim) bool { return c.Exact && c.Best.Value > 0 && c.Played.Value <= 0 },
	WouldDraw: func(c claim) bool { return c.Exact && c.Best.Value == 0 },
	KeptLead:  func(c claim) bool { return c.Best.Value > 0 && c.Played.Value <= 0 },
	HeldGame:  func(c claim) bool { return c.Best.Value >= -2 && c.Played.Value < -2 },
	WasBetter: func(c claim) bool { return c.Loss() > 0 },
}
