package ai

import (
	"math/rand/v2"

	"othello/core"
)

// centreSquares is c3-f6.
const centreSquares core.Bitboard = 0x00003c3c3c3c0000

// classicMove is a pass when there are no moves.
func classicMove(l Level, p core.Position) core.Square {
	moves := classicMoves(l, p)
	return moves.Nth(rand.IntN(max(moves.Count(), 1)))
}

// classicMoves is the set of moves that a classic bot likes equally.
func classicMoves(l Level, p core.Position) core.Bitboard {
	moves := p.Moves()
	switch {
	case l == Random:
		return moves
	case l == Centre && moves&centreSquares != 0:
		return mostFlips(p, moves&centreSquares)
	case l == Centre && moves&core.Corners != 0:
		return moves & core.Corners
	default:
		return mostFlips(p, moves)
	}
}

func mostFlips(p core.Position, moves core.Bitboard) core.Bitboard {
	var best core.Bitboard
	most := 0
	for s := range moves.All() {
		switch flips := p.Flips(s).Count(); {
		case flips > most:
			best, most = s.Bit(), flips
		case flips == most:
			best |= s.Bit()
		}
	}
	return best
}
