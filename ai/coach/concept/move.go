package concept

import "othello/core"

// Move is a legal move, or a forced pass, with the positions on either side of it.
type Move struct {
	Before, After core.Position
	Square        core.Square
}

// Play makes a move, which must be legal.
func Play(p core.Position, s core.Square) Move {
	after, _ := p.Play(s)
	return Move{p, after, s}
}

// Mover is the side that plays it.
func (m Move) Mover() core.Color { return m.Before.Turn }

// Flips is the set of discs that it turns over.
func (m Move) Flips() core.Bitboard { return m.Before.Opponent & m.After.Opponent }

// Opens is the set of moves that the opponent has only because of it.
func (m Move) Opens() core.Bitboard { return m.After.Moves() &^ m.Before.Passed().Moves() }

// Exposes is the set of discs that it flips on the frontier.
func (m Move) Exposes() core.Bitboard { return m.Flips() & FrontierDiscs(m.After, m.Mover()) }

// Secures is the set of the mover's edge discs that it makes stable.
func (m Move) Secures() core.Bitboard {
	return StableDiscs(m.After, m.Mover()) &^ StableDiscs(m.Before, m.Mover())
}

// Quiet reports whether the move flips no disc that touches an empty square, and is not beside an empty corner.
func (m Move) Quiet() bool {
	return m.Square != core.Pass && m.Flips()&m.After.Empties().Grown() == 0 && !(core.Corners | Risky(m.Before)).Has(m.Square)
}

// Tempo reports whether the move is on an edge, and opens no corner and no safe move for the opponent.
func (m Move) Tempo() bool {
	return EdgeOf(m.Square) != 0 && m.Opens()&(core.Corners|SafeMoves(m.After, m.After.Turn)) == 0
}

// Wedge is the move and the two enemy discs that it comes between on an edge, while a corner of that
// edge is at stake. It is empty for any other move.
func (m Move) Wedge() core.Bitboard {
	edge := EdgeOf(m.Square)
	around := m.Square.Bit().Grown() & edge
	if (around&m.After.Mover).Count() < 2 || edge&core.Corners&m.After.Empties() == 0 {
		return 0
	}
	return around
}

// Wall is the longest straight run of four or more of the mover's frontier discs that has empty squares
// all along one side, and to which the move added at least two.
func (m Move) Wall() (longest core.Bitboard) {
	const shortest = 4
	discs, empty := FrontierDiscs(m.After, m.Mover()), m.After.Empties()
	for disc := range (discs &^ m.Before.Mover).All() {
		row, column := firstRow<<(8*disc.Row()), firstColumn<<disc.Column()
		for _, faced := range [...]core.Bitboard{row & (empty << 8), row & (empty >> 8), column & (empty << 1), column & (empty >> 1)} {
			if run := (discs & faced).Group(disc); run.Count() >= max(shortest, longest.Count()+1) && (run&^m.Before.Mover).Count() >= 2 {
				longest = run
			}
		}
	}
	return longest
}

// Region is the group of empty squares that it is played into.
func (m Move) Region() core.Bitboard { return m.Before.Empties().Group(m.Square) }

// Swindle is the two squares of a region, if the move takes one and only the mover can play the other.
func (m Move) Swindle() core.Bitboard {
	region := m.Region()
	if region.Count() != 2 || m.After.Moves()&region != 0 || m.After.Passed().Moves()&region == 0 {
		return 0
	}
	return region
}

// Shows is the set of squares on which the move shows a concept, and empty if it does not. It looks at
// the board alone, and does not say whether the move is good.
func (m Move) Shows(k Kind) core.Bitboard {
	us, them, square := m.Mover(), m.After.Turn, m.Square.Bit()
	switch k {
	case Corner:
		return square & core.Corners
	case XSquare:
		return square & Risky(m.Before) & core.XSquares
	case CSquare:
		return square & Risky(m.Before) & core.CSquares
	case Stability:
		return m.Secures()
	case Mobility:
		return onlyIf(SafeMoves(m.After, them) == 0, m.After.Moves())
	case Frontier:
		return m.Exposes()
	case QuietMove:
		return onlyIf(m.Quiet(), m.Flips())
	case Wall:
		return m.Wall()
	case Edge:
		return EdgeOf(m.Square)
	case Wedge:
		return m.Wedge()
	case UnbalancedEdge:
		return Unbalanced(m.After, us) &^ Unbalanced(m.Before, us)
	case Tempo:
		return onlyIf(m.Tempo(), square)
	case Diagonal:
		return onlyIf(Controlled(m.After, us)&^Controlled(m.Before, us) != 0, Controlled(m.After, us))
	case Parity:
		return onlyIf(m.Region().Count()%2 == 1 && m.Region() != m.Before.Empties(), m.Region())
	case Pass:
		return onlyIf(m.After.MustPass(), square)
	case Swindle:
		return m.Swindle()
	case Counting:
		return m.Flips() & m.After.Stable(us)
	case WipeOut:
		return onlyIf(m.After.Mover == 0, m.Flips())
	}
	return 0
}

func onlyIf(holds bool, squares core.Bitboard) core.Bitboard {
	if holds {
		return squares
	}
	return 0
}
