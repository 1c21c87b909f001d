package text

import (
	"math"

	"othello/ai/coach/lesson"
	"othello/ai/coach/review"
	"othello/core"
)

// Explanation gives the reason for a move's grade, and the advice.
func Explanation(e review.Explanation) string { return e.Format(T) }

// Lesson translates what a lesson says.
func Lesson(words lesson.Text) string { return fill(words) }

// Graded says how good a move is.
func Graded(move string, grade review.Grade) string {
	switch grade {
	case review.Dealt:
		return T("%s was dealt", move)
	case review.Forced:
		return T("%s is forced", move)
	case review.Best:
		return T("%s is the best move", move)
	case review.Good:
		return T("%s is good", move)
	case review.Inaccuracy:
		return T("%s is inaccurate", move)
	case review.Mistake:
		return T("%s is a mistake", move)
	default:
		return T("%s is a blunder", move)
	}
}

// Loss is what a move gave away.
func Loss(discs float64) string {
	whole := max(1, int(math.Round(discs)))
	return N(whole, "%d disc lost", "%d discs lost", whole)
}

// Forecast says how the game stands, given one side's lead.
func Forecast(side core.Color, lead float64, exact bool) string {
	if lead < 0 {
		side = side.Other()
	}
	switch discs := int(math.Round(math.Abs(lead))); {
	case exact && discs == 0:
		return T("With best play it is a draw.")
	case exact:
		return pick(side, T("With best play Black wins by %d.", discs), T("With best play White wins by %d.", discs))
	case discs <= 1:
		return T("The game is level.")
	default:
		return pick(side, T("Black is ahead by about %d discs.", discs), T("White is ahead by about %d discs.", discs))
	}
}
