package review

import "othello/core"

func (c contrast) allowsWipeOut() *Explanation {
	if c.Played.Value > -64 || !c.played.wipesOut(c.us) {
		return nil
	}
	return c.played.shows(AllowsWipeOut.at(), 0)
}

func (c contrast) missesWipeOut() *Explanation {
	if c.Best.Value < 64 || !c.best.wipesOut(c.them) {
		return nil
	}
	return c.best.shows(MissesWipeOut.at(), 0)
}

// cornerWon is the first step at which a side takes a corner that was not offered to it as a
// sacrifice, and that wanted accepts, or -1.
func (c course) cornerWon(side core.Color, wanted func(core.Square) bool) int {
	for i, s := range c {
		if s.mover() == side && core.Corners.Has(s.move) && !c.first(i).sacrifices(side.Other(), s.move) && wanted(s.move) {
			return i
		}
	}
	return -1
}

// sacrifices reports whether, after the first move, a side opens a corner although it has safe moves.
func (c course) sacrifices(side core.Color, corner core.Square) bool {
	for i, s := range c {
		if i > 0 && s.mover() == side && cornerBeside(s.move) == corner && safeMoves(s.before, side).Count() > 1 {
			return true
		}
	}
	return false
}

// cornerSwing is cornerWon for a corner that the side does not get in the other line.
// It is -1 too unless the played line is left worse off in corners: an exchange is no reason.
func (c contrast) cornerSwing(side core.Color, line, other course) int {
	i := line.cornerWon(side, func(corner core.Square) bool { return other.index(side, corner) < 0 })
	if i < 0 || !other.reaches(i+1) || c.gap(corners, i+glimpse) <= 0 || c.gap(corners, wholeLine) <= 0 {
		return -1
	}
	return i
}

// givesCorner: the opponent takes a corner that the move leaves open and the best move does not.
func (c contrast) givesCorner() *Explanation {
	opened := c.played[0].after.Moves() &^ c.best[0].after.Moves()
	i := c.played.first(horizon).cornerWon(c.them, opened.Has)
	if i < 0 || c.best.first(i+horizon).index(c.them, c.played[i].move) >= 0 ||
		c.gap(corners, i+glimpse) <= 0 || c.gap(corners, wholeLine) < 0 {
		return nil
	}
	return c.played.showsSquare(GivesCorner, i)
}

func (c contrast) losesCorner() *Explanation {
	sight := horizon
	if c.Loss() > positionalLoss {
		sight += glimpse
	}
	if i := c.cornerSwing(c.them, c.played.first(sight), c.best); i > 1 {
		return c.played.showsSquare(LosesCorner, i)
	}
	return nil
}

func (c contrast) missesCorner() *Explanation {
	if i := c.cornerSwing(c.us, c.best.first(horizon), c.played); i >= 0 {
		return c.best.showsSquare(MissesCorner, i)
	}
	return nil
}

// riskyXSquare: before the ending, the move is an X-square whose corner the mover does not get,
// and the best line has no use for that square.
func (c contrast) riskyXSquare() *Explanation {
	x, corner := c.Square(), cornerBeside(c.Square())
	if c.empties <= lateGame || !core.XSquares.Has(x) || core.XSquares.Has(c.BestSquare()) || !c.Before.Empties().Has(corner) ||
		c.played.index(c.us, corner) >= 0 || c.best.first(horizon).index(c.us, x) >= 0 {
		return nil
	}
	return c.played.first(max(2, c.played.index(c.them, corner)+1)).shows(RiskyXSquare.at(corner), corner.Bit()|x.Bit())
}

// allowsWedge: the move makes a gap on an edge, which the opponent fills at once and for good.
func (c contrast) allowsWedge() *Explanation {
	wedge := c.played[1].wedge()
	if wedge&^c.Before.Mover&^c.reply().Bit() == 0 || !c.played.end().Discs(c.them).Has(c.reply()) ||
		c.best.first(glimpse).index(c.them, c.reply()) >= 0 {
		return nil
	}
	return c.played.first(2).shows(AllowsWedge.at(c.reply()), wedge)
}

// missesWedge: the best move is a lasting wedge, which the played line never gets.
func (c contrast) missesWedge() *Explanation {
	s := c.best[0]
	if s.wedge() == 0 || c.played.index(c.us, s.move) >= 0 || !c.best.end().Discs(c.us).Has(s.move) {
		return nil
	}
	return c.best.first(1).shows(MissesWedge.at(s.move), s.wedge())
}

// losesStable: within three moves each, one side's gain in stable edge discs differs by four or more,
// and the difference lasts. In the very last moves that would only restate the score.
func (c contrast) losesStable() *Explanation {
	const least = 4
	for n := 2; n < horizon && c.empties-n >= glimpse && c.played.reaches(n) && c.best.reaches(n); n += 2 {
		if min(c.gap(stable, n), c.gap(stable, n+2), c.gap(stable, n+4), c.gap(stable, wholeLine)) < least {
			continue
		}
		played, best := c.played.first(n), c.best.first(n)
		if more, fewer := played.secures(c.them), best.secures(c.them); more.Count() >= fewer.Count()+least {
			return played.shows(CedesStable.at().counting(more.Count(), fewer.Count()), more)
		}
		if more, fewer := best.secures(c.us), played.secures(c.us); more.Count() >= fewer.Count()+least {
			return best.shows(MissesStable.at().counting(fewer.Count(), more.Count()), more)
		}
	}
	return nil
}
