package puzzle

import (
	"othello/ai/coach/concept"
	"othello/core"
)

// The themes of mobility and the edges.
var (
	Quiet = &Theme{
		ID: "quiet", outcome: theMove,
		Task: "Find the quiet move: it flips only discs that touch no empty square.",
		Why:  "%s is a quiet move: it flips only inside discs, and opens little for your opponent.",
		Marks: func(m concept.Move) core.Bitboard {
			return onlyIf(m.Before.Moves()&core.Corners == 0, m.Shows(concept.QuietMove))
		},
	}
	Frontier = &Theme{
		ID: "frontier", outcome: theMove,
		Task: "Find the move that leaves you the fewest discs beside empty squares, not counting the edges.",
		Why:  "%s keeps your frontier smallest, so your opponent has less to flip.",
		Marks: func(m concept.Move) core.Bitboard {
			return onlyIf(keepsFrontierSmallest(m), concept.FrontierDiscs(m.After, m.Mover()))
		},
	}
	Wall = &Theme{
		ID:   "wall",
		Task: "Do not build a wall: keep your frontier as small as you can.",
		Why:  "It keeps your frontier smallest. A move such as %s would have built a wall.",
		Marks: func(m concept.Move) core.Bitboard {
			return onlyIf(m.Wall() == 0 && keepsFrontierSmallest(m), movesWhere(m.Before, func(other concept.Move) bool { return other.Wall() != 0 }))
		},
		outcome: func(_ sequence, walls core.Bitboard) (core.Square, int) { return walls.First(), 0 },
	}
	Squeeze = &Theme{
		ID: "squeeze", outcome: theMove,
		Task: "Leave White with no safe move.",
		Why:  "After %s your opponent has no safe move left, and must give something away.",
		Marks: func(m concept.Move) core.Bitboard {
			return onlyIf((m.Before.Moves()|m.After.Moves())&core.Corners == 0, m.Shows(concept.Mobility))
		},
	}
	Wedge = &Theme{
		ID: "wedge", outcome: winsCorner,
		Task: "Play a wedge, between two white discs on an edge.",
		Why:  "Your opponent cannot flip the wedge, and from it you win the corner %s.",
		Marks: func(m concept.Move) core.Bitboard {
			return onlyIf(m.Wedge() != 0, m.Wedge()|concept.EdgeOf(m.Square)&core.Corners&m.After.Empties()&^m.Before.Moves())
		},
	}
	CSquare = &Theme{
		ID: "c-square", outcome: winsCorner, Marks: attackedCSquare,
		Task: "White has a disc on a C-square. Attack it along the edge, and win the corner.",
		Why:  "It attacks the C-square along the edge, and you win the corner %s.",
	}
	Tempo = &Theme{
		ID: "tempo", outcome: theMove,
		Task: "Gain a tempo: find the edge move that opens no safe move for White.",
		Why:  "%s gains a tempo: it opens no safe move, and your opponent is running out of them.",
		Marks: func(m concept.Move) core.Bitboard {
			const few = 2
			return onlyIf(m.Tempo() && m.Wedge() == 0 && m.Before.Moves()&core.Corners == 0 &&
				concept.SafeMoves(m.After, m.After.Turn).Count() <= few, m.Square.Bit())
		},
	}
	Unbalanced = &Theme{
		ID: "unbalanced", outcome: winsCorner,
		Task: "White has an unbalanced edge. Offer the corner beside its gap.",
		Why:  "If your opponent takes the corner, you wedge into the gap, and win the edge with the corner %s.",
		Marks: func(m concept.Move) core.Bitboard {
			edge, _ := attackedEdge(m)
			return edge
		},
		Bait: func(m concept.Move) []core.Square {
			_, bait := attackedEdge(m)
			return bait
		},
	}
)

func keepsFrontierSmallest(m concept.Move) bool {
	return !(core.Edges | core.XSquares).Has(m.Square) && m.Before.Moves()&core.Corners == 0 &&
		beatsOthers(m, func(m concept.Move) int { return -concept.FrontierDiscs(m.After, m.Mover()).Count() })
}

// attackedCSquare is an enemy C-square and its corner, which the move threatens to take along the edge.
func attackedCSquare(m concept.Move) core.Bitboard {
	edge := concept.EdgeOf(m.Square)
	for corner := range (edge & core.Corners & m.After.Passed().Moves() &^ m.Before.Moves()).All() {
		if trapped := m.After.Passed().Flips(corner) & edge; trapped != 0 && m.Wedge() == 0 {
			return trapped&core.CSquares | corner.Bit()
		}
	}
	return 0
}

// attackedEdge is the unbalanced edge, with its far corner, whose near corner a move on an X-square offers.
// The bait is that corner and the wedge that answers it.
func attackedEdge(m concept.Move) (marks core.Bitboard, bait []core.Square) {
	corner := concept.CornerBeside(m.Square)
	if !core.XSquares.Has(m.Square) || !m.After.Moves().Has(corner) {
		return 0, nil
	}
	for _, edge := range concept.Edges {
		five, gap := concept.Unbalanced(m.Before, m.After.Turn)&edge, corner.Bit().Around()&edge&m.After.Empties()
		if five.Count() == 5 && concept.Play(m.After, corner).After.Moves()&gap != 0 {
			return edge &^ gap &^ corner.Bit(), []core.Square{corner, gap.First()}
		}
	}
	return 0, nil
}
