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

// ParseTranscript reads squares that are run together, without trying them on a board. At text that
// is no square it stops, and returns the squares before it.
func ParseTranscript(text string) (squares []Square, ok bool) {
	for squares = make([]Square, 0, len(text)/2); text != ""; text = text[2:] {
		s, ok := ParseSquare(text[:min(2, len(text))])
		if !ok {
			return squares, false
		}
		squares = append(squares, s)
	}
	return squares, true
}

// ParseMove reads a square, or a pass as engines write it: "pa" or "pass", in either case.
func ParseMove(text string) (Square, bool) {
	if strings.EqualFold(text, "pa") || strings.EqualFold(text, "pass") {
		return Pass, true
	}
	return ParseSquare(text)
}
