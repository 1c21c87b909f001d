package explore

import (
	"cmp"
	"slices"

	"othello/core"
)

// Count is a number of games, and Black's results in those whose result is known.
type Count struct {
	Games   int
	Results core.Tally
}

// ScoreOf is one side's share of the points, and means nothing when no result is known.
func (c Count) ScoreOf(side core.Color) (score float64, known bool) {
	if score, known = c.Score(); side == core.White {
		score = 1 - score
	}
	return score, known
}

// Score is Black's share of the points, from 0 to 1. When no result is known, it is a half.
func (c Count) Score() (score float64, known bool) {
	if c.Results.Games() == 0 {
		return 0.5, false
	}
	return c.Results.Score(), true
}

func (c *Count) count(g *game) {
	if c.Games++; g.known {
		c.Results = c.Results.With(int(g.lead))
	}
}

func (c *Count) add(other Count) { *c = Count{c.Games + other.Games, c.Results.Plus(other.Results)} }

// Move is a next move and the games that chose it.
type Move struct {
	// Square is the one of Squares that the files name most often.
	Square core.Square
	// Squares has more than one in a symmetric position, where they are the same move.
	Squares core.Bitboard
	Count
}

// Found is the games that reached a position, newest first. Each is in one of Moves, or in Ended.
type Found struct {
	// Position is the one asked about, after any forced pass.
	Position core.Position
	// Moves has the most played first.
	Moves []Move
	// Total counts every game, and Ended those whose record stops here.
	Total, Ended Count

	index *Index
	hits  []hit
}

// hit is a game of the index, and the symmetry that turns it to match the position.
type hit struct {
	game int32
	turn core.Symmetry
}

// Find looks for the games that reached a position, in any orientation and by any order of moves.
func (x *Index) Find(p core.Position, filter Filter) *Found {
	found := &Found{Position: p.Settled(), index: x}
	t, wanted := newTarget(found.Position), filter.prepare()
	var bySquare [core.Pass + 1]Count
	for i, g := range x.orEmpty().games {
		if !t.prints[g.prints[t.empties]] || !wanted.passes(g) {
			continue
		}
		if turn, played, reached := t.match(g); reached {
			found.hits = append(found.hits, hit{int32(i), turn})
			bySquare[t.turned[turn][g.moveAfter(played)]].count(g)
		}
	}
	found.Ended, found.Total = bySquare[core.Pass], bySquare[core.Pass]
	for rest := found.Position.Moves(); rest != 0; {
		m := mergeMoves(found.Position.Images(rest.First().Bit(), found.Position), &bySquare)
		if rest &^= m.Squares; m.Games > 0 {
			found.Moves = append(found.Moves, m)
			found.Total.add(m.Count)
		}
	}
	slices.SortFunc(found.Moves, func(a, b Move) int { return cmp.Or(b.Games-a.Games, cmp.Compare(a.Square, b.Square)) })
	return found
}

func mergeMoves(squares core.Bitboard, bySquare *[core.Pass + 1]Count) Move {
	m := Move{Square: squares.First(), Squares: squares}
	for s := range squares.All() {
		m.add(bySquare[s])
		if bySquare[s].Games > bySquare[m.Square].Games {
			m.Square = s
		}
	}
	return m
}

// moveAfter is the move that follows so many others, or Pass at the end.
func (g *game) moveAfter(played int) core.Square {
	if played == int(g.length) {
		return core.Pass
	}
	return g.moves[played]
}

// People makes a function that counts the games for each next move of a position, but for those that a bot played in.
func (x *Index) People(filter Filter) func(core.Position) map[core.Square]int {
	filter.noBots = true
	return func(p core.Position) map[core.Square]int {
		games := map[core.Square]int{}
		for _, m := range x.Find(p, filter).Moves {
			games[m.Square] = m.Games
		}
		return games
	}
}
