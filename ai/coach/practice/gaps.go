package practice

import (
	"cmp"
	"context"
	"slices"

	"othello/core"
	"othello/core/repertoire"
)

const (
	// popular is the least share of a position's games that makes a reply worth preparing for.
	popular = 0.05
	// remote is the chance of meeting a line below which it is not followed.
	remote = 0.002
)

// Gap is a likely reply for which a repertoire has no answer.
type Gap struct {
	// Line ends with the reply.
	Line core.Line
	Reply
	chance float64
}

// reached is a position of a repertoire, and the chance that a game comes to it by any order of moves.
type reached struct {
	line   core.Line
	chance float64
}

// Gaps lists the replies that a repertoire does not answer, if they are popular or end one of its lines.
// The likeliest to be met comes first. It is empty once the context has ended.
func Gaps(ctx context.Context, r repertoire.Repertoire, people People) (gaps []Gap) {
	// Every order of moves to a position is as long as any other, so one level has them all.
	for level := []reached{{core.Line{Start: core.Start()}, 1}}; len(level) > 0 && !r.Empty(); {
		var next []reached
		placeOf := map[core.Position]int{}
		for _, from := range level {
			if ctx.Err() != nil {
				return nil
			}
			p := from.line.End()
			for _, move := range movesFrom(r, people, p) {
				to := reached{core.Line{Start: from.line.Start, Moves: append(slices.Clip(from.line.Moves), move.Square)}, from.chance * move.Share}
				end := repertoire.After(p, move.Square)
				if answered := end.Over() || len(r.Added(end)) > 0; !answered && p.Turn != r.Side {
					gaps = addGap(gaps, Gap{to.line, move, to.chance}, move.Share >= popular || r.Has(end))
				} else if i, known := placeOf[repertoire.Key(end)]; known {
					next[i].chance += to.chance
				} else {
					placeOf[repertoire.Key(end)], next = len(next), append(next, to)
				}
			}
		}
		level = slices.DeleteFunc(next, func(to reached) bool { return to.chance < remote })
	}
	slices.SortStableFunc(gaps, func(a, b Gap) int { return cmp.Compare(b.chance, a.chance) })
	return gaps
}

// movesFrom has the opponent's likely replies, or each of the player's own moves as certain.
func movesFrom(r repertoire.Repertoire, people People, p core.Position) (moves []Reply) {
	if p.Turn != r.Side {
		moves = people.replies(p)
	}
	for _, s := range r.Added(p) {
		if p.Turn == r.Side {
			moves = append(moves, Reply{Square: s, Share: 1})
		} else if i := slices.IndexFunc(moves, func(m Reply) bool { return p.Images(s.Bit(), p).Has(m.Square) }); i >= 0 {
			moves[i].Square = s // so that the line is turned as the player knows it
		}
	}
	return moves
}

// addGap counts two replies that lead to one position as one gap.
func addGap(gaps []Gap, gap Gap, worthListing bool) []Gap {
	key := repertoire.Key(gap.Line.End())
	if i := slices.IndexFunc(gaps, func(g Gap) bool {
		return len(g.Line.Moves) == len(gap.Line.Moves) && repertoire.Key(g.Line.End()) == key
	}); i >= 0 {
		gaps[i].chance += gap.chance
	} else if worthListing {
		return append(gaps, gap)
	}
	return gaps
}
