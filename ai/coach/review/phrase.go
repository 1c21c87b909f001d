package review

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"othello/ai/coach/concept"
	"othello/core"
)

// Phrase is English with blanks: {us} for the mover's colour, {them} for the other, {best} for the best
// move, {a} and {b} for squares and {n} for a number. "It" is the move that is being explained.
type Phrase string

var phrases []Phrase

// phrase declares a Phrase, so that none can be left out of the translations.
func phrase(english Phrase) Phrase {
	phrases = append(phrases, english)
	return english
}

// Phrases lists every Phrase.
func Phrases() []Phrase { return slices.Clone(phrases) }

// What the best move would have done, where the reason does not say.
var (
	wouldWin  = phrase("{best} would have won.")
	wouldDraw = phrase("{best} would have drawn.")
	keptLead  = phrase("{best} kept the lead.")
	heldGame  = phrase("{best} held the game.")
	wasBetter = phrase("{best} was better.")
)

// Sentence is a Phrase with what fills its blanks. The zero value says nothing.
type Sentence struct {
	Phrase Phrase
	Mover  core.Color
	Best   core.Square
	A, B   core.Bitboard
	Number int
}

// Format fills in the phrase. It passes the phrase and the colours through a function like fmt.Sprintf, which may translate them.
func (s Sentence) Format(sprintf func(string, ...any) string) string {
	translate := func(english string) string { return sprintf(english, []any{}...) }
	and := translate(string(twoSquares))
	return strings.NewReplacer(
		"{us}", translate(s.Mover.String()), "{them}", translate(s.Mover.Other().String()), "{best}", s.Best.String(),
		"{a}", list(s.A, and), "{b}", list(s.B, and), "{n}", strconv.Itoa(s.Number),
	).Replace(translate(string(s.Phrase)))
}

var twoSquares = phrase("{a} and {b}")

func list(squares core.Bitboard, and string) string {
	var names []string
	for s := range squares.All() {
		names = append(names, s.String())
	}
	slices.Sort(names)
	if last := len(names) - 1; last > 0 {
		return strings.NewReplacer("{a}", strings.Join(names[:last], ", "), "{b}", names[last]).Replace(and)
	}
	return strings.Join(names, "")
}

// Explanation is what there is to say and show about a move.
type Explanation struct {
	// Kind is the concept of the reason.
	Kind concept.Kind
	// Reason is why the move is bad, or why a hint is good. It is empty if none was established.
	Reason Sentence
	// Advice names the better move, so it gives away the answer to Try again.
	Advice Sentence
	// Played and Better run from the position before the move as far as the consequence. Line is the
	// one that shows the reason: Better for a missed chance, and otherwise Played.
	Played, Better, Line core.Line
	// Marks is the set of squares that the reason is about, which matter once MarkedAt moves of Line are played.
	Marks    core.Bitboard
	MarkedAt int
	// BothMarked says that they matter in the other line too.
	BothMarked bool
}

// Format gives the reason and the advice, filled in as by Sentence.Format.
func (e Explanation) Format(sprintf func(string, ...any) string) string {
	return strings.TrimSpace(e.Reason.Format(sprintf) + " " + e.Advice.Format(sprintf))
}

func (e Explanation) String() string { return e.Format(fmt.Sprintf) }
