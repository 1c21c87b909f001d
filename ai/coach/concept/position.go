package concept

import (
	"iter"

	"othello/core"
)

const firstRow, firstColumn core.Bitboard = 0xff, 0x0101010101010101

// The lines that join the corners.
var (
	Edges     = [...]core.Bitboard{firstRow, firstRow << 56, firstColumn, firstColumn << 7}
	Diagonals = [...]core.Bitboard{0x8040201008040201, 0x0102040810204080}
)

// CornerBeside is the corner that a square touches, or a pass.
func CornerBeside(s core.Square) core.Square { return (s.Bit().Around() & core.Corners).First() }

// EdgeOf is the edge that a square lies on, and empty for a corner or an inner square.
func EdgeOf(s core.Square) core.Bitboard {
	for _, edge := range Edges {
		if (edge &^ core.Corners).Has(s) {
			return edge
		}
	}
	return 0
}

// Risky is the set of X- and C-squares whose corner is empty.
func Risky(p core.Position) core.Bitboard { return (p.Empties() & core.Corners).Around() }

// StableDiscs has only the edges, where a player can see that a disc is safe for good.
func StableDiscs(p core.Position, side core.Color) core.Bitboard { return p.Stable(side) & core.Edges }

// FrontierDiscs leaves out the edges, where a disc gives the opponent few moves.
func FrontierDiscs(p core.Position, side core.Color) core.Bitboard {
	return p.Frontier(side) &^ core.Edges
}

// SafeMoves is the set of a side's moves that neither touch an empty corner nor hand one over.
func SafeMoves(p core.Position, side core.Color) (safe core.Bitboard) {
	p = p.WithTurn(side)
	open := p.Passed().Moves() & core.Corners
	for s := range (p.Moves() &^ Risky(p)).All() {
		if after, _ := p.Play(s); after.Moves()&core.Corners&^open == 0 {
			safe |= s.Bit()
		}
	}
	return safe
}

// Unbalanced is the discs of a side's unbalanced edges.
func Unbalanced(p core.Position, side core.Color) (discs core.Bitboard) {
	for _, edge := range Edges {
		own := p.Discs(side) & edge
		if own.Count() == 5 && own == edge&^p.Empties() && own&core.Corners == 0 && own.Group(own.First()) == own {
			discs |= own
		}
	}
	return discs
}

// Controlled is the discs of each diagonal that has an empty corner, and none but the side's discs.
func Controlled(p core.Position, side core.Color) (discs core.Bitboard) {
	for _, diagonal := range Diagonals {
		if diagonal&core.Corners&p.Empties() != 0 && diagonal&p.Discs(side.Other()) == 0 {
			discs |= diagonal & p.Discs(side)
		}
	}
	return discs
}

// Regions yields the groups of empty squares.
func Regions(p core.Position) iter.Seq[core.Bitboard] {
	return func(yield func(core.Bitboard) bool) {
		for rest := p.Empties(); rest != 0; {
			region := rest.Group(rest.First())
			if rest &^= region; !yield(region) {
				return
			}
		}
	}
}

// LoneCSquares is the set of a side's C-squares that have an empty corner on one side and none of its discs on the other.
func LoneCSquares(p core.Position, side core.Color) (lone core.Bitboard) {
	for s := range (p.Discs(side) & Risky(p) & core.CSquares).All() {
		if s.Bit().Around()&EdgeOf(s)&p.Discs(side) == 0 {
			lone |= s.Bit()
		}
	}
	return lone
}

// Gaps is the set of empty squares in which the opponent would wedge between a side's discs.
func Gaps(p core.Position, side core.Color) (gaps core.Bitboard) {
	for s := range (p.Empties() & core.Edges &^ core.Corners).All() {
		if edge := EdgeOf(s); (s.Bit().Around()&edge&p.Discs(side)).Count() == 2 && edge&core.Corners&p.Empties() != 0 {
			gaps |= s.Bit()
		}
	}
	return gaps
}

// Reserved has one square of each odd region that only this side can play into.
func Reserved(p core.Position, side core.Color) (squares core.Bitboard) {
	own, others := p.WithTurn(side).Moves(), p.WithTurn(side.Other()).Moves()
	for region := range Regions(p) {
		if region.Count()%2 == 1 && region&others == 0 {
			squares |= (region & own).First().Bit()
		}
	}
	return squares
}

// MovesShowing is the set of legal moves that show a concept.
func MovesShowing(p core.Position, k Kind) (moves core.Bitboard) {
	for s := range p.Moves().All() {
		if Play(p, s).Shows(k) != 0 {
			moves |= s.Bit()
		}
	}
	return moves
}
