package review

import (
	"othello/ai/coach/concept"
	"othello/core"
)

// zone is a part of the board that has a name.
type zone struct {
	squares core.Bitboard
	kind    concept.Kind
	phrase  Phrase
	clarity float64
}

var zones = func() (all []zone) {
	const quarter core.Bitboard = 0x0f0f0f0f
	for i, edge := range concept.Edges {
		all = append(all, zone{edge, concept.Edge, countEdge, 1.2}, zone{quarter << (i%2*4 + i/2*32), concept.Counting, countQuarter, 0.7})
	}
	for _, diagonal := range concept.Diagonals {
		all = append(all, zone{diagonal, concept.Diagonal, countDiagonal, 1.05})
	}
	for i := 1; i < 7; i++ {
		all = append(all, zone{concept.Edges[0] << (8 * i), concept.Counting, countLine, 1}, zone{concept.Edges[2] << i, concept.Counting, countLine, 1})
	}
	return all
}()
