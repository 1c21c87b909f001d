package review

import (
	"othello/ai/coach/concept"
	"othello/core"
)

var (
	buildsWall   = phrase("It builds a wall from {a} to {b}. {us} cannot move on that side any more, while {them} can.")
	exposesDiscs = phrase("It flips {a} on the frontier, and frontier discs are what {them} needs in order to move.")
	staysQuiet   = phrase("{best} is a quiet move, which flips only inside discs.")
	exposesFewer = phrase("{best} leaves fewer discs exposed.")
	mustOpen     = phrase("After {them}'s {b}, {us} has nothing better than {a}, which flips frontier discs and opens up the position.")
	sticksOut    = phrase("It spreads {us}'s frontier to {a}, and {them} will find new moves on the marked squares around it.")
	staysCompact = phrase("{best} keeps the discs closer together, with fewer empty squares around.")
)

// moreExposed is how many more frontier discs the mover has after the played move than after the best.
func (c contrast) moreExposed() int {
	return concept.FrontierDiscs(c.played[0].After, c.us).Count() - concept.FrontierDiscs(c.best[0].After, c.us).Count()
}

func (c contrast) buildsWall() *claim {
	wall := c.played[0].Wall()
	if wall == 0 {
		return nil
	}
	return c.aboutMoves(c.best[0].Wall() == 0 && c.moreExposed() > 0, claim{
		kind: concept.Wall, fault: buildsWall, a: wall.First().Bit(), b: wall.Nth(wall.Count() - 1).Bit(), marks: wall, steps: 1,
	})
}

func (c contrast) missesQuietMove() *claim {
	exposed := c.played[0].Exposes()
	return c.aboutMoves(c.best[0].Quiet() && exposed != 0, claim{
		kind: concept.QuietMove, fault: exposesDiscs, merit: staysQuiet, a: exposed, marks: exposed, steps: 1,
	})
}

func (c contrast) growsFrontier() *claim { return c.exposes(2) }

func (c contrast) growsFrontierByOne() *claim { return c.exposes(1) }

func (c contrast) exposes(more int) *claim {
	exposed := c.played[0].Exposes()
	return c.aboutMoves(c.moreExposed() >= more && exposed.Count() > c.best[0].Exposes().Count(), claim{
		kind: concept.Frontier, fault: exposesDiscs, merit: exposesFewer, a: exposed, marks: exposed, steps: 1,
	})
}

// opening is the first later step at which a side flips two or more frontier discs, and more than it does in the other line, or -1.
func opening(side core.Color, line, other course) int {
	for i, s := range line.first(min(horizon, len(other))) {
		if i > 0 && s.Mover() == side && line[i-1].Square != core.Pass && s.Exposes().Count() >= max(2, other[i].Exposes().Count()+1) &&
			concept.FrontierDiscs(s.After, side).Count() > concept.FrontierDiscs(other[i].After, side).Count() {
			return i
		}
	}
	return -1
}

func (c contrast) mustOpen() *claim {
	i := opening(c.us, c.played, c.best)
	if i < 0 {
		return nil
	}
	a, b := c.played[i].Square.Bit(), c.played[i-1].Square.Bit()
	return c.aboutMoves(true, claim{kind: concept.Frontier, fault: mustOpen, a: a, b: b, marks: a | b, steps: i + 1})
}

// reach is the empty squares beside a side's frontier, where the opponent may come to move.
func reach(p core.Position, side core.Color) core.Bitboard {
	return concept.FrontierDiscs(p, side).Around() & p.Empties()
}

// sticksOut: the move puts the mover's discs beside more empty squares than the best does.
func (c contrast) sticksOut() *claim {
	played, best := reach(c.played[0].After, c.us), reach(c.best[0].After, c.us)
	added := played &^ best &^ reach(c.Before, c.us)
	return c.aboutMoves(played.Count() >= best.Count()+2 && added.Count() >= 2, claim{
		kind: concept.Frontier, fault: sticksOut, merit: staysCompact, a: c.played[0].Exposes() | c.Square().Bit(), marks: added, steps: 1,
	})
}
