package review

import (
	"cmp"

	"othello/core"
)

// contrast is the played line beside the best one. A reason is something bad that is true of the
// first and not of the second, and soon enough to be seen.
type contrast struct {
	Move
	played, best course
	us, them     core.Color
	empties      int
}

// rule gives its reason if its condition holds, and otherwise nil.
type rule func(contrast) *Explanation

// rules has the most concrete first. They need a reply in both lines.
var rules = []rule{
	contrast.givesCorner, contrast.allowsWedge, contrast.losesCorner, contrast.missesCorner, contrast.missesWedge,
	contrast.riskyXSquare, contrast.runsOutOfMoves, contrast.missesPass, contrast.losesLastMove,
	contrast.buildsWall, contrast.opensQuietMove, contrast.losesMobility, contrast.growsFrontier,
	contrast.cedesSquare, contrast.missesQuietMove, contrast.losesStable, contrast.losesEdge,
	contrast.losesMobilityLater, contrast.growsFrontierLater,
}

// Distances along a line, in steps.
const (
	// glimpse is what is shown when no reason calls for more.
	glimpse = 4
	// horizon is how far a player can be expected to see a consequence.
	horizon   = 8
	wholeLine = 128
)

// Numbers of empty squares. Shape matters before lateGame, and the number of moves before lastMoves.
const lateGame, lastMoves = 20, 12

// positionalLoss is the most discs that a longer frontier can account for.
const positionalLoss = 16

// Explain says why an inaccuracy or worse is bad. Of a better move it has nothing to say.
func (m Move) Explain() Explanation {
	if m.Grade() < Inaccuracy {
		return Explanation{}
	}
	e := m.contrast().reason()
	e.Advice = m.advice().at(m.BestSquare())
	return *e
}

func (m Move) contrast() contrast {
	p := m.Before
	return contrast{m, newCourse(p, m.Played.Moves), newCourse(p, m.Best.Moves), p.Turn, p.Turn.Other(), p.Empties().Count()}
}

func (c contrast) reason() *Explanation {
	if e := cmp.Or(c.allowsWipeOut(), c.missesWipeOut()); e != nil {
		return e
	}
	// A move that ends the game has no reply to point to, and neither has a line cut short.
	if len(c.played) > 1 && len(c.best) > 1 {
		for _, holds := range rules {
			if e := holds(c); e != nil {
				return e
			}
		}
	}
	return c.played.first(glimpse).shows(Sentence{}, 0)
}

// levelGame is the largest estimated lead at which neither side is said to be ahead.
const levelGame = 2

func (m Move) advice() Phrase {
	switch best, played := m.Best.Value, m.Played.Value; {
	case m.Exact && best > 0 && played <= 0:
		return WouldWin
	case m.Exact && best == 0:
		return WouldDraw
	case !m.Exact && best > levelGame && played <= 0:
		return KeptLead
	case !m.Exact && best >= -levelGame && played < -levelGame:
		return HeldGame
	}
	return WasBetter
}

// reply is the opponent's answer to the played move, which may be a pass.
func (c contrast) reply() core.Square { return c.played[1].move }

// gap is how much better off in a feature the best line leaves the mover after n steps than the
// played line does. It stops at the last step that both lines show.
func (c contrast) gap(f feature, n int) int {
	for !c.played.reaches(n) || !c.best.reaches(n) {
		n--
	}
	return f.lead(c.best.first(n).end(), c.us) - f.lead(c.played.first(n).end(), c.us)
}
