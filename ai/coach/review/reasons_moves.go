package review

import (
	"cmp"

	"othello/core"
)

// lasts reports whether the played line is worse off in a feature after n steps, and stays so.
// The sign is 1 for a feature that is good to have, and -1 for a bad one.
func (c contrast) lasts(f feature, sign, n int) bool {
	return c.played.reaches(n) && c.best.reaches(n) && min(sign*c.gap(f, n), sign*c.gap(f, n+2)) > 0 && sign*c.gap(f, n+4) >= 0
}

// markedlyMore reports whether one set outnumbers another by enough to notice: by two, and by a third.
func markedlyMore(more, fewer core.Bitboard) bool {
	return more.Count() >= fewer.Count()+2 && 3*more.Count() >= 4*fewer.Count()
}

// plentyOfMoves is so many that a player would not miss a few more.
const plentyOfMoves = 8

// mobility compares the safe moves of the side that is to play after n steps.
func (c contrast) mobility(n int) *Explanation {
	line := c.played.first(n)
	side := line.end().Turn
	played, best := safeMoves(line.end(), side), safeMoves(c.best.first(n).end(), side)
	var reason Sentence
	switch {
	case min(played.Count(), best.Count()) >= plentyOfMoves:
		return nil
	case c.empties-n < lastMoves || line.index(c.them, core.Pass) >= 0 || !c.lasts(safeMoves, 1, n):
		return nil
	case side == c.them && markedlyMore(played, best):
		if reason = FreesOpponent.at(); n > 1 {
			reason = FreesOpponentLater.at()
		}
	case side == c.us && markedlyMore(best, played):
		if reason = FewSafeMoves.at(c.reply()); n > 2 {
			reason = FewSafeMovesLater.at()
		}
	default:
		return nil
	}
	return line.shows(reason.counting(played.Count(), best.Count()), played)
}

func (c contrast) losesMobility() *Explanation { return cmp.Or(c.mobility(1), c.mobility(2)) }

func (c contrast) losesMobilityLater() *Explanation {
	return cmp.Or(c.mobility(3), c.mobility(4), c.mobility(5), c.mobility(6))
}

// exposure compares the mover's frontier after n steps.
func (c contrast) exposure(phrase Phrase, n int) *Explanation {
	line := c.played.first(n)
	played, best := frontier(line.end(), c.us), frontier(c.best.first(n).end(), c.us)
	if c.empties-n <= lateGame || c.Loss() > positionalLoss || !markedlyMore(played, best) || !c.lasts(frontier, -1, n) {
		return nil
	}
	return line.shows(phrase.at().counting(played.Count(), best.Count()), played)
}

func (c contrast) growsFrontier() *Explanation { return c.exposure(GrowsFrontier, 1) }

func (c contrast) growsFrontierLater() *Explanation {
	return cmp.Or(c.exposure(GrowsFrontierLater, 3), c.exposure(GrowsFrontierLater, 5))
}

// buildsWall: the move makes a wall, the best move makes none, and the larger frontier lasts.
func (c contrast) buildsWall() *Explanation {
	const shortest = 4
	wall := c.played[0].wall()
	if c.empties <= lateGame || wall.Count() < shortest || c.best[0].wall().Count() >= shortest || !c.lasts(frontier, -1, 1) {
		return nil
	}
	return c.played.first(1).shows(BuildsWall.at(), wall)
}

// opensQuietMove: the reply is quiet and only now legal, and the best move allows no quiet reply.
func (c contrast) opensQuietMove() *Explanation {
	legalAnyway := c.Before.Passed().Moves() | c.best[0].after.Moves()
	if c.empties <= lateGame || !c.played[1].quiet() || c.best[1].quiet() || legalAnyway.Has(c.reply()) || c.gap(frontier, 2) >= 0 {
		return nil
	}
	return c.played.showsSquare(OpensQuietMove, 1)
}

// missesQuietMove: the best move is quiet, the played one is not, and the chance does not come back.
func (c contrast) missesQuietMove() *Explanation {
	if c.empties <= lateGame || !c.best[0].quiet() || c.played[0].quiet() || c.played.first(horizon).index(c.us, c.BestSquare()) >= 0 {
		return nil
	}
	return c.best.showsSquare(MissesQuietMove, 0)
}

// cedesSquare: the reply is on the very square of the best move, and the moves are not just swapped.
func (c contrast) cedesSquare() *Explanation {
	if c.reply() != c.BestSquare() || c.best[1].move == c.Square() {
		return nil
	}
	return c.played.showsSquare(CedesSquare, 1)
}
