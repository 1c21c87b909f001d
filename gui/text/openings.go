package text

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"othello/ai/coach/practice"
	"othello/core"
	"othello/core/repertoire"
)

// Share is Percent that never calls something none or all when it is not.
func Share(share float64) string {
	switch {
	case share > 0 && share < 0.005:
		return "<" + Percent(0.01)
	case share < 1 && share >= 0.995:
		return ">" + Percent(0.99)
	}
	return Percent(share)
}

// NumberedMove is a move after its number in the game.
func NumberedMove(number int, move core.Square) string { return fmt.Sprintf("%d. %v", number, move) }

// MovesOf heads a list of one side's moves.
func MovesOf(c core.Color) string { return pick(c, T("Black's moves"), T("White's moves")) }

// ScoreLegend explains a column of scores.
func ScoreLegend(c core.Color) string {
	return pick(c, T("Score: Black's share of the points after it."), T("Score: White's share of the points after it."))
}

// LeadLegend explains a column of values.
func LeadLegend(c core.Color) string {
	return pick(c, T("Lead: Black's expected final lead, in discs."), T("Lead: White's expected final lead, in discs."))
}

// PlayingAs is a player with a colour.
func PlayingAs(name string, c core.Color) string {
	return pick(c, T("%s as Black", name), T("%s as White", name))
}

// Lines counts lines of an opening.
func Lines(count int) string { return N(count, "%d line", "%d lines", count) }

// Repertoires says how many lines the user has for each colour.
func Repertoires(black, white int) string {
	switch {
	case black+white == 0:
		return T("Build a repertoire in Explore")
	case white == 0:
		return PlayingAs(Lines(black), core.Black)
	case black == 0:
		return PlayingAs(Lines(white), core.White)
	}
	return T("%s as Black, %d as White", Lines(black), white)
}

// AddedTo says which repertoire has grown.
func AddedTo(c core.Color) string {
	return pick(c, T("Added to your Black repertoire"), T("Added to your White repertoire"))
}

// Prepared says which moves a repertoire has in a position.
func Prepared(moves []core.Square) string { return T("Your repertoire has %s here.", listed(moves)) }

func listed(moves []core.Square) string { return strings.ReplaceAll(Squares(moves), " ", ", ") }

// Departure names the move that left a repertoire or the book, and says what the repertoire has in its place.
func Departure(d practice.Departure) (words, note string) {
	switch ended := len(d.Prepared) == 0; {
	case d.FromBook && ended:
		return T("First move past the book"), ""
	case d.FromBook:
		return T("Left the book"), ""
	case ended:
		return T("First move past your line"), T("Your line ends before this move.")
	}
	return T("Left your repertoire"), Prepared(d.Prepared)
}

// Popularity says how often a reply is chosen or, with no games, that the book has it.
func Popularity(share float64, games int) string {
	if games == 0 {
		return T("book move")
	}
	return T("%s play it", Share(share))
}

// LossAgainst says by how many discs a move falls short of a better one.
func LossAgainst(discs float64, better core.Square) string {
	return T("%d worse than %v", int(math.Round(discs)), better)
}

// RepertoireError is Error that also knows why a repertoire refuses lines.
func RepertoireError(err error) string {
	switch {
	case errors.Is(err, repertoire.ErrOtherStart):
		return T("A line must begin at the usual start, or at a position of the repertoire.")
	case errors.Is(err, repertoire.ErrFull):
		return T("A repertoire holds up to %d positions. To study many whole games, add the file as a collection.", repertoire.MaxPositions)
	}
	return Error(err)
}

// ToMove says whose turn it is.
func ToMove(c core.Color) string { return pick(c, T("Black to move"), T("White to move")) }
