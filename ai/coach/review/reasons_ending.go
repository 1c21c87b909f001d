package review

import (
	"slices"

	"othello/core"
)

// passForced is the step at which a side must soon pass in one line, if it need not in the other, or -1.
func passForced(side core.Color, line, other course) int {
	i := line.first(horizon-1).index(side, core.Pass)
	if i < 0 || !other.reaches(i+1) || other.first(i+horizon).index(side, core.Pass) >= 0 {
		return -1
	}
	return i
}

func (c contrast) runsOutOfMoves() *Explanation {
	i := passForced(c.us, c.played, c.best)
	if i < 0 {
		return nil
	}
	return c.played.first(i+2).shows(RunsOutOfMoves.at(), 0)
}

func (c contrast) missesPass() *Explanation {
	i := passForced(c.them, c.best, c.played)
	if i < 0 {
		return nil
	}
	return c.best.first(i+2).shows(MissesPass.at(), 0)
}

// small reports whether a player would count on the last move of a region, apart from the rest.
func (c contrast) small(region core.Bitboard) bool { return region.Count() <= min(7, c.empties-1) }

// losesLastMove: the opponent fills a small region that the mover fills in the best line, and the other
// regions do not make up for it. The move is in that region, or the best one is and it fills soon.
func (c contrast) losesLastMove() *Explanation {
	var found *Explanation
	lost := 0
	for region := range regions(c.Before) {
		i, j := c.played.filling(region), c.best.filling(region)
		switch {
		case i < 0 || j < 0 || c.played[i].mover() == c.best[j].mover():
		case c.played[i].mover() == c.us:
			lost--
		default:
			lost++
			if c.small(region) && region.Count() >= 2 && (region.Has(c.Square()) || region.Has(c.BestSquare()) && i < horizon) {
				found = c.played.first(i+1).shows(LosesLastMove.at(c.played[i].move), region)
			}
		}
	}
	if lost <= 0 {
		return nil
	}
	return found
}

// losesEdge: in a solved ending one of the two moves is on or beside an edge, most of which goes to the
// opponent in the played line and to the mover in the best one. The other edges do not make up for it.
func (c contrast) losesEdge() *Explanation {
	const most = 5
	near := (c.Square().Bit() | c.BestSquare().Bit()).Grown()
	for _, edge := range edges {
		held := func(p core.Position, side core.Color) bool { return (stable(p, side) & edge).Count() >= most }
		if !c.Exact || edge&near == 0 || !held(c.played.end(), c.them) || !held(c.best.end(), c.us) || c.gap(stable, wholeLine) < most {
			continue
		}
		line := c.played.first(1 + slices.IndexFunc(c.played, func(s step) bool { return held(s.after, c.them) }))
		return line.shows(LosesEdge.at(edge.First(), edge.Nth(7)), stable(line.end(), c.them)&edge)
	}
	return nil
}
