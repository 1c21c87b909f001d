// Package lesson holds the short lessons for newcomers, as data.
package lesson

import (
	"slices"
	"strings"

	"othello/core"
)

// Text is English to translate and show. It has no blanks to fill.
type Text string

// Lesson teaches one idea in a few steps.
type Lesson struct {
	// ID is a key to store, which never changes.
	ID    string
	Title Text
	Steps []Step
}

// Step asks for one move. Black is always to play.
type Step struct {
	Position core.Position
	Prompt   Text
	// Marks is the set of squares that the prompt is about.
	Marks core.Bitboard
	// Accepted is the set of right answers.
	Accepted core.Bitboard
	// Right and Wrong are said after an accepted move and after any other, legal or not.
	Right, Wrong Text
}

// All lists the lessons in the order in which to take them.
func All() []Lesson {
	return []Lesson{flipping(), passing(), corners(), riskySquares(), mobility(), stableDiscs(), edges(), parity()}
}

// Introduction is the rules in two minutes.
func Introduction() Lesson {
	flips, passes := flipping().Steps, passing().Steps
	return Lesson{"flipping", "The rules", []Step{flips[0], flips[2], passes[0], passes[1], corners().Steps[0]}}
}

// Texts lists everything that the lessons say, once each.
func Texts() []Text {
	var texts []Text
	for _, l := range append(All(), Introduction()) {
		texts = append(texts, l.Title)
		for _, s := range l.Steps {
			texts = append(texts, s.Prompt, s.Right, s.Wrong)
		}
	}
	slices.Sort(texts)
	return slices.Compact(texts)
}

// board reads eight rows, with Black to move.
func board(rows string) core.Position {
	p, _ := core.ParsePosition(strings.Join(strings.Fields(rows), "") + " X")
	return p
}

// squares reads names such as "a1 h8".
func squares(names string) (set core.Bitboard) {
	for name := range strings.FieldsSeq(names) {
		s, _ := core.ParseSquare(name)
		set |= s.Bit()
	}
	return set
}
