package text

import (
	"math"

	"othello/ai"
	"othello/ai/coach/review"
	"othello/core"
)

func whole(discs float64) int { return int(math.Round(math.Abs(discs))) }

// GaveAway is a player's losses.
func GaveAway(discs float64) string {
	return T("Gave away %d", whole(discs))
}

// WhoseMove names a move by its player, who may be the user.
func WhoseMove(move string, side core.Color, user bool) string {
	if user {
		return T("Your move %s", move)
	}
	return pick(side, T("Black's move %s", move), T("White's move %s", move))
}

// Turn says what a bad move did: as a sentence about a subject, and by itself.
func Turn(subject string, m review.Move) (sentence, alone string) {
	switch m.Turn() {
	case review.LostWin:
		return T("%s gave up the win", subject), T("Gave up the win")
	case review.LostDraw:
		return T("%s gave up the draw", subject), T("Gave up the draw")
	case review.LostLead:
		return T("%s gave up the lead", subject), T("Gave up the lead")
	case review.FellBehind:
		return T("%s fell behind", subject), T("Fell behind")
	case review.Slipped:
	}
	alone, _ = GradeMeaning(m.Grade())
	return T("%s cost %s", subject, Discs(m.Loss())), alone
}

// GradeMeaning names the grade of a bad move, and explains it.
func GradeMeaning(grade review.Grade) (name, meaning string) {
	switch grade {
	case review.Inaccuracy:
		return T("Inaccuracy"), T("A move that gives away 2 or 3 discs in a close game, or more in a decided one.")
	case review.Mistake:
		return T("Mistake"), T("A move that gives away 4 to 9 discs in a close game, or more in a decided one. A move that changes the result is at least a mistake.")
	default:
		return T("Blunder"), T("A move that gives away about 10 discs or more in a close game, or turns a win into a loss.")
	}
}

// Leaves says where a move leaves its player.
func Leaves(f core.Forecast, exact bool) string {
	switch move, discs := f.Moves[0], whole(f.Value); {
	case exact && f.Value > 0:
		return T("%v: wins by %d", move, discs)
	case exact && f.Value < 0:
		return T("%v: loses by %d", move, discs)
	case exact:
		return T("%v: draws", move)
	case discs == 0:
		return T("%v: level", move)
	case f.Value > 0:
		return T("%v: ahead by %d", move, discs)
	default:
		return T("%v: behind by %d", move, discs)
	}
}

// Reached says how far the search of a position has got.
func Reached(p core.Position, best ai.Line, outcome ai.Outcome) string {
	winner := p.Turn
	if outcome == ai.Loss {
		winner = winner.Other()
	}
	switch {
	case best.Exact():
		return T("Proved")
	case outcome == ai.Draw:
		return T("Proved: a draw")
	case outcome != ai.Unproved:
		return pick(winner, T("Proved: Black wins"), T("Proved: White wins"))
	case best.Depth >= p.Empties().Count():
		return T("To the end, at %s confidence", Percent(float64(best.Confidence.Percent())/100))
	}
	return T("Depth %d", best.Depth)
}
