package review

import "othello/core"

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

// largestRegion is the most empty squares in which a player still counts on the last move.
const largestRegion = 7

// losesLastMove: the opponent fills a small region that the mover fills in the best line, one of the
// two moves is in it, and the other regions do not make up for it.
func (c contrast) losesLastMove() *Explanation {
	var found *Explanation
	lost := 0
	for region := range regions(c.Before) {
		i, j := c.played.filling(region), c.best.filling(region)
		switch size := region.Count(); {
		case i < 0 || j < 0 || c.played[i].mover() == c.best[j].mover():
		case c.played[i].mover() == c.us:
			lost--
		default:
			lost++
			if size >= 2 && size <= largestRegion && size < c.empties && (region.Has(c.Square()) || region.Has(c.BestSquare())) {
				found = c.played.first(i+1).shows(LosesLastMove.at(c.played[i].move), region)
			}
		}
	}
	if lost <= 0 {
		return nil
	}
	return found
}
