package text

import (
	"slices"
	"strconv"
	"strings"

	"othello/ai/coach/drill"
	"othello/ai/coach/puzzle"
	"othello/ai/coach/review"
	"othello/core"
)

// DrillTitle names the game that a drill came from.
func DrillTitle(game *core.Game) string {
	players := game.Players()
	return strings.TrimSuffix(Player(players, core.Black)+" – "+Player(players, core.White)+", "+Plain(game.Info.Date, 20), ", ")
}

// Side names the person or the other player in an exercise.
func Side(person bool) string {
	if person {
		return T("You")
	}
	return T("Opponent")
}

// Task asks for a move of a theme.
func Task(theme *puzzle.Theme) string { return fill(theme.Task) }

// PuzzleReason says why a puzzle's answer is right.
func PuzzleReason(r puzzle.Reason) string { return T(string(r.Text), r.Square.String()) }

// OneMoveWins sets an ending.
func OneMoveWins(side core.Color) string {
	return pick(side, T("You are Black. One move wins."), T("You are White. One move wins."))
}

// Prospect says how a solved ending comes out for the person.
func Prospect(lead int) string {
	switch {
	case lead > 0:
		return T("With best play you win by %d.", lead)
	case lead < 0:
		return T("With best play you lose by %d.", -lead)
	}
	return T("With best play it is a draw.")
}

// Praise says why a drill's answer is right or, failing that, what was wrong with the move played in the game.
func Praise(p drill.Merit, played core.Square) string {
	before := T("You had played %v.", played)
	if p.Fault.Grade() >= review.Inaccuracy {
		before = T("You had played %v: %s.", played, Loss(p.Fault.Loss()))
	}
	if p.Why.Kind.Known() {
		return Sentences(Explanation(p.Why), before)
	}
	return Sentences(before, Explanation(p.Fault.Why))
}

// Points is a rating, which is written with no separator.
func Points(rating int) string { return strconv.Itoa(rating) }

// RatingChange is a new rating, and how it has moved.
func RatingChange(before, after int) string {
	switch {
	case after > before:
		return T("%s, up %d", Points(after), after-before)
	case after < before:
		return T("%s, down %d", Points(after), before-after)
	}
	return Points(after)
}

// Sentences joins those that are not empty.
func Sentences(sentences ...string) string {
	joined := strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
	return strings.ReplaceAll(joined, "。 ", "。")
}

// Weekdays are the initials of the days, from Monday.
func Weekdays() []string { return strings.Fields(T("M T W T F S S")) }
