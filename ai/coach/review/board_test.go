package review

import (
	"slices"

	"othello/core"
)

// These restate the concepts square by square, apart from the code that the rules use.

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

func touches(s core.Square, set core.Bitboard) bool {
	for other := range set.All() {
		if columns, rows := s.Column()-other.Column(), s.Row()-other.Row(); other != s && columns*columns+rows*rows <= 2 {
			return true
		}
	}
	return false
}

func safe(p core.Position) (moves core.Bitboard) {
	for s := range p.Moves().All() {
		after, _ := p.Play(s)
		if !touches(s, p.Empties()&core.Corners) && after.Moves()&core.Corners&^p.Passed().Moves() == 0 {
			moves |= s.Bit()
		}
	}
	return moves
}

// playedBy is the step at which a side plays a square, or -1.
func (r replay) playedBy(side core.Color, square core.Bitboard) int {
	i := slices.IndexFunc(r, func(p core.Position) bool { return p.Empties()&square == 0 })
	if i < 1 || square.Count() != 1 || r[i-1].Turn != side {
		return -1
	}
	return i - 1
}

// exposed is the discs that a move flips and that then touch an empty square.
func exposed(p core.Position, s core.Square) (discs core.Bitboard) {
	for flipped := range (p.Flips(s) &^ core.Edges).All() {
		if touches(flipped, p.Empties()&^s.Bit()) {
			discs |= flipped.Bit()
		}
	}
	return discs
}

// opened is the safe moves that a move gives the opponent.
func opened(p core.Position, s core.Square) core.Bitboard {
	after, _ := p.Play(s)
	return safe(after) &^ p.Passed().Moves()
}

// between is the straight line from one square to another.
func between(from, to core.Square) (line core.Bitboard) {
	steps := max(to.Row()-from.Row(), to.Column()-from.Column())
	for i := range steps + 1 {
		line |= (from + core.Square(i*int(to-from)/steps)).Bit()
	}
	return line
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
