package train

import (
	"math"

	"othello/ai/book"
	"othello/ai/eval"
	"othello/core"
)

const (
	// countedMoves is how far into each game positions are counted.
	countedMoves = 24
	// rarityCost is what a position costs for each halving of its share of the games.
	rarityCost = 0.7
	// A move is common if it has this many games, and one in commonShare of those before it.
	commonGames, commonShare = 3, 25
)

// popularity counts the games that reach each position, by its canonical form.
type popularity map[core.Position]int

func newPopularity(games []core.Line) popularity {
	counts := popularity{}
	for _, game := range games {
		p := game.Start
		counts[p.Canonical()]++
		for _, s := range game.Moves[:min(len(game.Moves), countedMoves)] {
			p = after(p, s)
			counts[p.Canonical()]++
		}
	}
	return counts
}

// cost puts rarity on the scale of the discs that a line gives away.
func (counts popularity) cost(p core.Position) eval.Score {
	games := counts[p.Canonical()]
	if games < commonGames {
		return eval.MaxScore
	}
	return eval.Score(rarityCost * float64(eval.Disc) * math.Log2(float64(counts[core.Start().Canonical()])/float64(games)))
}

func (counts popularity) commonMoves(p core.Position) (moves core.Bitboard) {
	least := max(commonGames, counts[p.Canonical()]/commonShare)
	for s := range p.Moves().All() {
		if counts[after(p, s).Canonical()] >= least {
			moves |= s.Bit()
		}
	}
	return moves
}

// Coverage is the share of games whose position after a number of moves is in a book.
func Coverage(b book.Book, games []core.Line, moves int) float64 {
	var known int
	for _, game := range games {
		if game.Moves = game.Moves[:min(len(game.Moves), moves)]; len(b.Moves(game.End())) > 0 {
			known++
		}
	}
	return float64(known) / float64(max(len(games), 1))
}
