package play

import "othello/core"

// GoTo moves to a place in the game. No bot moves by itself while later moves exist.
func (s *Session) GoTo(n *core.Node) {
	s.game.GoTo(n)
	s.browsing = n.Next() != nil
	s.proceed(Event{Kind: Navigated})
}

// Follow makes a variation the main line, and goes to it.
func (s *Session) Follow(n *core.Node) {
	s.game.Promote(n)
	s.GoTo(n)
}

// CanUndo reports whether a move precedes the current place.
func (s *Session) CanUndo() bool { return s.game.Current().Previous() != nil }

// CanRedo reports whether a move follows the current place.
func (s *Session) CanRedo() bool { return s.game.Current().Next() != nil }

// Undo goes back to a person's previous turn, or else to the first position.
// Between two bots it goes back one move.
func (s *Session) Undo() { s.travel((*core.Node).Previous) }

// Redo goes on to a person's next turn, or else to the end of the line.
// Between two bots it goes on one move.
func (s *Session) Redo() { s.travel((*core.Node).Next) }

func (s *Session) travel(step func(*core.Node) *core.Node) {
	n := step(s.game.Current())
	if n == nil {
		return
	}
	for s.People() > 0 && !s.personMovesAt(n) && step(n) != nil {
		n = step(n)
	}
	s.GoTo(n)
}
