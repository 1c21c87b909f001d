package core

import "strings"

// Line is a start and the legal squares played from it. Passes are implied.
// It is the compact form of a game, and is safe to hand to another goroutine.
type Line struct {
	Start Position
	Moves []Square
}

// End is the position after the last move and any pass that it forces.
func (l Line) End() Position {
	p := l.Start
	for _, s := range l.Moves {
		p, _ = p.Advance(s)
	}
	return p.Settled()
}

// Transcript is the moves run together in lower case: "f5d6c3".
func (l Line) Transcript() string {
	var text strings.Builder
	text.Grow(2 * len(l.Moves))
	for _, s := range l.Moves {
		text.WriteString(s.String())
	}
	return text.String()
}
