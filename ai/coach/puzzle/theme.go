package puzzle

import (
	"othello/ai/coach/concept"
	"othello/core"
)

// Text is English, and the key to its translations.
type Text string

// Theme is one way for a move to be the best.
type Theme struct {
	// ID names the theme in a bank.
	ID string
	// Ending says that the puzzles are solved exactly. Otherwise just one legal move has any Marks.
	Ending bool
	// Task asks for the move in a lesson. Why praises it, and has one blank for a square.
	Task, Why Text
	// Marks is the set of squares on which a move shows the theme, and empty if it does not.
	Marks func(concept.Move) core.Bitboard
	// Bait, unless it is nil, is the moves that the line must go on with: those that the theme punishes.
	Bait func(concept.Move) []core.Square
	// outcome finds the square that Why names and the move that settles it, or a pass if the line has none.
	outcome func(line sequence, marks core.Bitboard) (core.Square, int)
}

// Themes lists them all.
func Themes() []*Theme {
	return []*Theme{
		Directions, TakeCorner, GuardCorner, WinCorner, SafeMove, Stable,
		Quiet, Frontier, Wall, Squeeze, Wedge, CSquare, Tempo, Unbalanced,
		Parity, ForcePass, Diagonal, Sacrifice, Swindle,
	}
}

// Texts lists all that the themes say.
func Texts() (texts []Text) {
	for _, theme := range Themes() {
		texts = append(texts, theme.Task, theme.Why)
	}
	return texts
}

// Moves is the set of legal moves that show the theme.
func (t *Theme) Moves(p core.Position) core.Bitboard {
	return movesWhere(p, func(m concept.Move) bool { return t.Marks(m) != 0 })
}

func movesWhere(p core.Position, holds func(concept.Move) bool) (found core.Bitboard) {
	for s := range p.Moves().All() {
		if holds(concept.Play(p, s)) {
			found |= s.Bit()
		}
	}
	return found
}

// beatsOthers reports whether a move scores more than every other legal one.
func beatsOthers(m concept.Move, score func(concept.Move) int) bool {
	own := score(m)
	return movesWhere(m.Before, func(other concept.Move) bool { return score(other) >= own }) == m.Square.Bit()
}

func onlyIf(holds bool, squares core.Bitboard) core.Bitboard {
	if holds {
		return squares
	}
	return 0
}

func shows(k concept.Kind) func(concept.Move) core.Bitboard {
	return func(m concept.Move) core.Bitboard { return m.Shows(k) }
}

// The outcomes that several themes share.

func theMove(line sequence, _ core.Bitboard) (core.Square, int) { return line[0].Square, 0 }

func markedCorner(_ sequence, marks core.Bitboard) (core.Square, int) {
	return (marks & core.Corners).First(), 0
}

// winsCorner needs a marked corner to be taken within three more turns.
func winsCorner(line sequence, marks core.Bitboard) (core.Square, int) {
	return line.takes(marks&core.Corners, 7)
}
