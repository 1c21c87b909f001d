package review

import (
	"cmp"
	"context"
	"time"

	"othello/ai"
	"othello/core"
)

// Hint is the best move of a position, and why it is good.
type Hint struct {
	Square core.Square
	// Value is the final lead expected for the side to move, and Exact says that it is proved.
	Value float64
	Exact bool
	// Explanation always has a reason, and no advice.
	Explanation
}

// Suggest finds a hint within a fifth of a second. The error is ai.ErrGameOver, or that of ctx.
func Suggest(ctx context.Context, engine *ai.Engine, p core.Position) (Hint, error) {
	if p = p.Settled(); p.Over() {
		return Hint{}, ai.ErrGameOver
	}
	limits := ai.Limits{Lines: 2, Depth: 12, SolveEmpties: 18, Time: 180 * time.Millisecond}
	return againstRunnerUp(p, engine.AnalyzeRepeatably(ctx, p, limits, nil).Lines).hint(), ctx.Err()
}

// againstRunnerUp reviews the second best move, or the only one.
func againstRunnerUp(p core.Position, lines []ai.Line) Move {
	best, runnerUp := lines[0], lines[len(lines)-1]
	return Move{Before: p, MoveReview: &core.MoveReview{
		Best: forecast(best.Moves, best.Score), Played: forecast(runnerUp.Moves, runnerUp.Score),
		Exact: best.Exact() && runnerUp.Exact(),
	}}
}

// hint says what is good about the best move.
func (m Move) hint() Hint {
	c := m.contrast()
	why := cmp.Or(c.decides(), c.gainsGround(), c.keepsShape(), c.praise(c.lastResort(), 0))
	return Hint{m.BestSquare(), m.Best.Value, m.Exact, *why}
}

func (c contrast) praise(reason Sentence, marks core.Bitboard) *Explanation {
	return c.best.first(1).shows(reason, marks)
}

// decides gives the reasons that come from the result.
func (c contrast) decides() *Explanation {
	switch best, next := c.Best.Value, c.Played.Value; {
	case c.Before.Moves().Count() == 1:
		return c.praise(OnlyMove.at(), 0)
	case best == 64 && c.best.wipesOut(c.them):
		return c.best.shows(WipesOut.at(), 0)
	case c.Exact && best > 0 && next <= 0:
		return c.best.shows(OnlyWin.at(), 0)
	case c.Exact && best == 0 && next < 0:
		return c.best.shows(OnlyDraw.at(), 0)
	}
	return nil
}

// gainsGround gives the reasons that come from corners, edges and regions.
func (c contrast) gainsGround() *Explanation {
	s := c.best[0]
	guarded := s.before.Passed().Moves() & core.Corners
	region := s.before.Empties().Group(s.move)
	corner, filled := c.cornerSwing(c.us, c.best.first(horizon), c.played), c.best.first(horizon).filling(region)
	secured := c.best.first(1).secures(c.us)
	switch {
	case core.Corners.Has(s.move):
		return c.praise(TakesCorner.at(), s.move.Bit())
	case s.after.MustPass():
		return c.praise(ForcesPass.at(), 0)
	case guarded != 0 && s.after.Moves()&core.Corners == 0 && c.best.first(horizon).index(c.them, guarded.First()) < 0:
		return c.praise(GuardsCorner.at(guarded.First()), guarded.First().Bit())
	case s.wedge() != 0 && c.best.end().Discs(c.us).Has(s.move):
		return c.praise(Wedges.at(), s.wedge())
	case corner >= 0:
		return c.best.showsSquare(WinsCorner, corner)
	case c.empties <= lateGame && c.small(region) && filled >= 0 && c.best[filled].mover() == c.us:
		return c.best.first(filled+1).shows(TakesLastMove.at(), region)
	case secured.Count() >= 2:
		return c.praise(GainsStable.at().counting(secured.Count()), secured)
	}
	return nil
}

// keepsShape gives the reasons that come from mobility.
func (c contrast) keepsShape() *Explanation {
	switch s := c.best[0]; {
	case c.empties > lastMoves && c.leavesFewest(safeMoves, c.them):
		left := safeMoves(s.after, c.them)
		return c.praise(Restricts.at().counting(left.Count()), left)
	case c.empties > lateGame && s.quiet():
		return c.praise(IsQuiet.at(), s.flips())
	case c.empties > lateGame && c.leavesFewest(frontier, c.us):
		return c.praise(SmallFrontier.at(), frontier(s.after, c.us))
	}
	return nil
}

// leavesFewest reports whether no move leaves a side less of a feature than the best, and most leave more.
func (c contrast) leavesFewest(f feature, side core.Color) bool {
	fewest, more := f(c.best[0].after, side).Count(), 0
	for s := range c.Before.Moves().All() {
		after, _ := c.Before.Play(s)
		if count := f(after, side).Count(); count < fewest {
			return false
		} else if count > fewest {
			more++
		}
	}
	return 2*more >= c.Before.Moves().Count()
}

func (c contrast) lastResort() Sentence {
	switch {
	case c.Exact && c.Best.Value > 0:
		return Wins.at()
	case c.Exact && c.Best.Value < 0:
		return LosesLeast.at()
	}
	return LooksBest.at()
}
