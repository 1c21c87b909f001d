package review

import (
	"cmp"
	"context"

	"othello/ai"
	"othello/ai/coach/concept"
	"othello/core"
)

// rule makes a claim if the board bears it out. Its name is stored with reviews.
type rule struct {
	name string
	find func(contrast) *claim
	// clarity favours the reasons that a beginner can see and act on.
	clarity float64
}

var rules = []rule{
	{"allows-wipe-out", contrast.allowsWipeOut, 9},
	{"misses-wipe-out", contrast.missesWipeOut, 9},
	{"x-square", contrast.xSquare, 2.2},
	{"gives-corner", contrast.givesCorner, 2},
	{"c-square", contrast.cSquare, 1.9},
	{"allows-wedge", contrast.allowsWedge, 1.8},
	{"forced-corner", contrast.forcedCorner, 1.4},
	{"misses-corner", contrast.missesCorner, 1.3},
	{"loses-corner", contrast.losesCorner, 1.1},
	{"misses-wedge", contrast.missesWedge, 1.4},
	{"unbalanced-edge", contrast.unbalancedEdge, 1.4},
	{"loses-edge", contrast.losesEdge, 1},
	{"cedes-diagonal", contrast.cedesDiagonal, 1.5},
	{"misses-diagonal", contrast.missesDiagonal, 1.5},
	{"allows-swindle", contrast.allowsSwindle, 1.6},
	{"misses-swindle", contrast.missesSwindle, 1.5},
	{"loses-last-move", contrast.losesLastMove, 1.5},
	{"must-pass", contrast.mustPass, 1.1},
	{"misses-pass", contrast.missesPass, 1.1},
	{"opens-reply", contrast.opensReply, 1.35},
	{"leaves-reply", contrast.leavesReply, 1.15},
	{"builds-wall", contrast.buildsWall, 1.3},
	{"frees-opponent", contrast.freesOpponent, 1.2},
	{"misses-quiet-move", contrast.missesQuietMove, 1.15},
	{"misses-tempo", contrast.missesTempo, 1.1},
	{"grows-frontier", contrast.growsFrontier, 1.05},
	{"loses-access", contrast.losesAccess, 1},
	{"easy-reply", contrast.allowsEasyReply, 0.95},
	{"runs-short", contrast.runsShort, 0.9},
	{"misses-squeeze", contrast.missesSqueeze, 0.85},
	{"must-open", contrast.mustOpen, 0.8},
	{"sticks-out", contrast.sticksOut, 0.85},
	{"leaves-choice", contrast.leavesChoice, 0.8},
	{"narrows-choice", contrast.narrowsChoice, 0.75},
	{"grows-frontier-by-one", contrast.growsFrontierByOne, 0.7},
	{"forced-c-square", contrast.forcedCSquare, 0.7},
	{"strong-reply", contrast.allowsStrongReply, 0.6},
	{"count", contrast.count, 0.35},
}

// claim needs a reply in both lines, which a line cut short lacks.
func (c contrast) claim(r rule) *claim {
	if !c.played.reaches(2) || !c.best.reaches(2) || min(len(c.played), len(c.best)) < 2 && r.name != "misses-wipe-out" && r.name != "count" {
		return nil
	}
	return r.find(c)
}

// Explained is the move with the reason that best accounts for its loss, if any does. It searches for
// a few milliseconds. The moves that come from a Job, Judge or Try have their reasons already.
func (m Move) Explained(ctx context.Context, engine *ai.Engine) Move {
	v := *m.MoveReview
	m.MoveReview, v.Reason = &v, ""
	if m.Grade() < Inaccuracy {
		return m
	}
	t, top := newTrial(ctx, engine, m.contrast()), 0.0
	for _, r := range rules {
		if why := t.claim(r); why != nil && r.clarity > top {
			if score := r.clarity * t.share(*why); score > top {
				v.Reason, top = r.name, score
			}
		}
	}
	return m
}

// Explain says why an inaccuracy or worse is bad, without searching. Of a better move it has nothing to say.
func (m Move) Explain() Explanation {
	if m.Grade() < Inaccuracy {
		return Explanation{}
	}
	c, why := m.contrast(), claim{steps: glimpse}
	for _, r := range rules {
		if r.name == m.Reason {
			why = *cmp.Or(c.claim(r), &why)
		}
	}
	e := c.show(why)
	e.Reason, e.Advice = c.say(why.fault, why), c.say(cmp.Or(why.merit, m.advice()), why)
	return e
}

// Kind is the concept of the move's reason. It does not search.
func (m Move) Kind() concept.Kind { return m.Explain().Kind }

func (m Move) advice() Phrase {
	switch m.Turn() {
	case LostWin:
		return wouldWin
	case LostDraw:
		return wouldDraw
	case LostLead:
		return keptLead
	case FellBehind:
		return heldGame
	case Slipped:
	}
	return wasBetter
}

func squareIf(holds bool, s core.Square) core.Bitboard {
	if holds {
		return s.Bit()
	}
	return 0
}
