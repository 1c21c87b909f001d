package review

import (
	"slices"

	"othello/core"
)

// said is a sentence, the board on which its marks show, and the lines that were compared.
type said struct {
	Move
	Sentence
	marks        core.Bitboard
	us, them     core.Color
	shown        core.Position
	played, best replay
}

func newSaid(m Move, e Explanation, s Sentence) said {
	p, line := m.Before, core.Line{Start: m.Before, Moves: e.Line.Moves[:e.MarkedAt]}
	return said{m, s, e.Marks, p.Turn, p.Turn.Other(), line.End(), newReplay(p, m.Played.Moves), newReplay(p, m.Best.Moves)}
}

type condition func(said) bool

func all(conditions ...condition) condition {
	return func(s said) bool { return !slices.ContainsFunc(conditions, func(c condition) bool { return !c(s) }) }
}

func isOn(squares core.Bitboard) condition {
	return func(s said) bool {
		return squares.Has(s.Square()) && touches(s.Square(), s.A&core.Corners&s.Before.Empties())
	}
}

func theyPlayA(s said) bool    { return s.played.playedBy(s.them, s.A) > 0 }
func theyPlayB(s said) bool    { return s.played.playedBy(s.them, s.B) > 0 }
func wePlayB(s said) bool      { return s.played.playedBy(s.us, s.B) > 0 }
func weWouldPlayA(s said) bool { return s.best.playedBy(s.us, s.A) >= 0 }
func aIsCorner(s said) bool    { return s.A&core.Corners != 0 }
func aIsReply(s said) bool     { return s.played.playedBy(s.them, s.A) == 1 }
func aIsOpened(s said) bool {
	return s.A != 0 && s.A&^(s.played[1].Moves()&^s.Before.Passed().Moves()) == 0
}
func aWasThere(s said) bool     { return s.A&s.played[1].Moves()&s.Before.Passed().Moves() != 0 }
func aIsDenied(s said) bool     { return s.A != 0 && s.A&s.best[1].Moves() == 0 }
func aIsQuiet(s said) bool      { return isQuiet(s.played[1], s.A.First()) }
func aIsTempo(s said) bool      { return s.A&core.Edges != 0 && opened(s.played[1], s.A.First()) == 0 }
func bIsBridge(s said) bool     { return s.B&s.played[1].Flips(s.A.First())&^s.Before.Mover != 0 }
func bestIsQuiet(s said) bool   { return isQuiet(s.Before, s.BestSquare()) }
func bestOpensNone(s said) bool { return opened(s.Before, s.BestSquare()) == 0 }
func bestIsCorner(s said) bool  { return core.Corners.Has(s.BestSquare()) }
func bestIsWedge(s said) bool   { return isWedge(s.best[1], s.BestSquare()) }
func bestWipesOut(s said) bool  { return s.best.end().Discs(s.them) == 0 }
func leftOnlyA(s said) bool     { return safe(s.shown) == s.A }
func bestPasses(s said) bool    { return s.best.passes(s.them) && !s.played.passes(s.them) }
func bestCuts(s said) bool      { return s.A&core.Corners&s.best[1].Passed().Moves()&^s.Before.Moves() != 0 }

// bOpensA: the corner is not legal before the move b, and is after it.
func bOpensA(s said) bool {
	i := max(s.played.playedBy(s.us, s.B), s.played.playedBy(s.them, s.B))
	return i > 0 && s.played[i+1].WithTurn(s.them).Moves()&^s.played[i].WithTurn(s.them).Moves()&s.A != 0
}

func theyWedge(s said) bool {
	return theyPlayA(s) && isWedge(s.played[s.played.playedBy(s.them, s.A)+1], s.A.First())
}
func weWedge(s said) bool {
	return weWouldPlayA(s) && isWedge(s.best[s.best.playedBy(s.us, s.A)+1], s.A.First())
}

func swindled(r replay, side core.Color, s said) bool {
	i := r.playedBy(side, s.A)
	return i >= 0 && r.playedBy(side, s.B) > i && r[i+1].Moves()&s.B == 0 && touches(s.A.First(), s.B)
}

func weSwindle(s said) bool { return swindled(s.best, s.us, s) }

func shielded(r replay, side core.Color, x core.Bitboard) bool {
	i := r.playedBy(side, x&core.XSquares)
	return i >= 0 && !touches(x.First(), r[i+1].Moves()&core.Corners)
}

func weShield(s said) bool { return shielded(s.best, s.us, s.A) }

func theyFill(s said) bool {
	last, filled := s.played.lastIn(s.marks)
	return filled && last == s.them && s.marks == s.Before.Empties().Group(s.A.First()) && theyPlayA(s)
}

func weWouldFill(s said) bool {
	last, filled := s.best.lastIn(s.marks)
	return filled && last == s.us
}

func stableOnEdge(s said, side core.Color) bool {
	return s.marks.Count() >= 3 && s.marks&^(between(s.A.First(), s.B.First())&core.Edges&s.shown.Stable(side)) == 0
}

func weSecure(s said) bool { return stableOnEdge(s, s.us) }

func (s said) fewerOn(squares core.Bitboard) bool {
	return s.Number > 0 && (s.best.end().Discs(s.us)&squares).Count()-(s.played.end().Discs(s.us)&squares).Count() == s.Number
}

func fewerOnLine(s said) bool { return s.fewerOn(between(s.A.First(), s.B.First())) }

func compact(s said) bool {
	around := func(p core.Position) (count int) {
		for empty := range p.Empties().All() {
			if touches(empty, p.Discs(s.us)&^core.Edges) {
				count++
			}
		}
		return count
	}
	return around(s.best[1]) < around(s.played[1])
}
