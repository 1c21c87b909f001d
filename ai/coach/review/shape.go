package review

import (
	"iter"

	"othello/core"
)

const firstRow, firstColumn core.Bitboard = 0xff, 0x0101010101010101

var edges = [...]core.Bitboard{firstRow, firstRow << 56, firstColumn, firstColumn << 7}

// feature is a set of squares that matter to one side of a position.
type feature func(core.Position, core.Color) core.Bitboard

// lead is how many more of them a side has than the other.
func (f feature) lead(p core.Position, side core.Color) int {
	return f(p, side).Count() - f(p, side.Other()).Count()
}

func corners(p core.Position, side core.Color) core.Bitboard { return p.Discs(side) & core.Corners }

// stable has only the edges, where a player can see that a disc is safe for good.
func stable(p core.Position, side core.Color) core.Bitboard { return p.Stable(side) & core.Edges }

// frontier leaves out the edges, where a disc gives the opponent few moves.
func frontier(p core.Position, side core.Color) core.Bitboard { return p.Frontier(side) &^ core.Edges }

// safeMoves is the set of legal moves that neither touch an empty corner nor hand one over.
func safeMoves(p core.Position, side core.Color) (safe core.Bitboard) {
	p = p.WithTurn(side)
	risky := (p.Empties() & core.Corners).Grown() &^ core.Corners
	open := p.Passed().Moves() & core.Corners
	for s := range (p.Moves() &^ risky).All() {
		if after, _ := p.Play(s); after.Moves()&core.Corners&^open == 0 {
			safe |= s.Bit()
		}
	}
	return safe
}

// cornerBeside is the corner that a square touches, or a pass.
func cornerBeside(s core.Square) core.Square {
	return (s.Bit().Grown() & core.Corners &^ s.Bit()).First()
}

// edgeOf is the edge that a square lies on, and empty for a corner or an inner square.
func edgeOf(s core.Square) core.Bitboard {
	for _, edge := range edges {
		if (edge &^ core.Corners).Has(s) {
			return edge
		}
	}
	return 0
}

// wedge is the move and the two enemy discs that it comes between on an edge, while a corner of that
// edge is at stake. It is empty for any other move.
func (s step) wedge() core.Bitboard {
	edge := edgeOf(s.move)
	around := s.move.Bit().Grown() & edge
	if (around&s.after.Mover).Count() < 2 || edge&core.Corners&s.after.Empties() == 0 {
		return 0
	}
	return around
}

// quiet reports whether the move flips no frontier disc and stays clear of the corners and edges.
func (s step) quiet() bool {
	return s.move != core.Pass && s.flips()&s.after.Empties().Grown() == 0 && !(core.Edges | core.XSquares).Has(s.move)
}

// wall is the longest straight run of the mover's frontier discs that has empty squares all along
// one side, and to which the move added at least two.
func (s step) wall() (longest core.Bitboard) {
	discs, empty := frontier(s.after, s.mover()), s.after.Empties()
	for disc := range (discs &^ s.before.Mover).All() {
		row, column := firstRow<<(8*disc.Row()), firstColumn<<disc.Column()
		for _, faced := range [...]core.Bitboard{row & (empty << 8), row & (empty >> 8), column & (empty << 1), column & (empty >> 1)} {
			if run := (discs & faced).Group(disc); run.Count() > longest.Count() && (run&^s.before.Mover).Count() >= 2 {
				longest = run
			}
		}
	}
	return longest
}

// regions yields the groups of empty squares.
func regions(p core.Position) iter.Seq[core.Bitboard] {
	return func(yield func(core.Bitboard) bool) {
		for rest := p.Empties(); rest != 0; {
			region := rest.Group(rest.First())
			if rest &^= region; !yield(region) {
				return
			}
		}
	}
}
