package review

import (
	"othello/ai/coach/concept"
	"othello/ai/coach/worth"
	"othello/core"
)

// Distances along a line, in steps.
const (
	// glimpse is what is shown when no reason calls for more.
	glimpse = 4
	// horizon is how far a player can be expected to see a consequence, and farSight how far to be shown one.
	horizon, farSight = worth.Horizon, 14
)

// Numbers of empty squares. Regions matter from lateGame on, and shape until lastMoves.
const lateGame, lastMoves = 24, 10

// contrast is the played line beside the best one.
type contrast struct {
	Move
	played, best course
	us, them     core.Color
	empties      int
}

func (m Move) contrast() contrast {
	p := m.Before
	return contrast{m, newCourse(p, m.Played.Moves), newCourse(p, m.Best.Moves), p.Turn, p.Turn.Other(), p.Empties().Count()}
}

// Terms is what the model of the concepts sees between the best line and the played one.
func (m Move) Terms() worth.Terms {
	c, n := m.contrast(), horizon
	for !c.played.reaches(n) || !c.best.reaches(n) {
		n--
	}
	return worth.Compare(m.Before, c.best.positions(n), c.played.positions(n))
}

// reply is the opponent's answer to the played move, which may be a pass.
func (c contrast) reply() concept.Move { return c.played[1] }

// claim is a reason that is true on the board. Whether it accounts for the loss is yet to be tested.
type claim struct {
	kind concept.Kind
	// fault is what is wrong with the played move, and merit what the best does instead. Either may be empty.
	fault, merit Phrase
	a, b         core.Bitboard
	number       int
	// steps is how far the line must be played to show it, and missed says that this is the best line.
	steps  int
	missed bool
	marks  core.Bitboard

	// The evidence is the most that any of these accounts for: the concepts' worth in the model, what
	// goes of the loss when the opponent is denied some replies, and a count of the final boards.
	concepts []concept.Kind
	denied   core.Bitboard
	counted  core.Bitboard
	// evident needs none, as it ends the game.
	evident bool
}

// The concepts that go together.
var (
	cornerPlay = []concept.Kind{concept.Corner, concept.XSquare, concept.CSquare, concept.Stability, concept.Diagonal, concept.Wedge}
	edgePlay   = []concept.Kind{concept.Corner, concept.CSquare, concept.Stability, concept.Edge, concept.Wedge, concept.UnbalancedEdge}
	movePlay   = []concept.Kind{concept.Mobility, concept.Frontier, concept.QuietMove, concept.Tempo}
)

func (c contrast) say(phrase Phrase, why claim) Sentence {
	if phrase == "" {
		return Sentence{}
	}
	return Sentence{Phrase: phrase, Mover: c.us, Best: c.BestSquare(), A: why.a, B: why.b, Number: why.number}
}

// show makes the explanation of a claim, without its sentences.
func (c contrast) show(why claim) Explanation {
	steps := max(why.steps, 2)
	e := Explanation{Kind: why.kind, Marks: why.marks, Played: c.played.first(steps).line(), Better: c.best.first(steps).line()}
	e.BothMarked = why.counted != 0
	shown := c.played
	if e.Line = e.Played; why.missed {
		e.Line, shown = e.Better, c.best
	}
	// A region is marked while it fills, and anything else once it has happened.
	if why.kind != concept.Parity && why.kind != concept.Swindle {
		e.MarkedAt = len(shown.first(max(why.steps, 1)).line().Moves)
	}
	return e
}
