package play

import "othello/core"

// GoTo moves to a place in the game. A bot moves by itself only at the end of an unfinished game,
// or of a line played on after a finished one.
func (s *Session) GoTo(n *core.Node) {
	s.game.GoTo(n)
	s.browsing = s.inThePast()
	s.proceed(Event{Kind: Navigated})
}

func (s *Session) inThePast() bool {
	now := s.game.Current()
	return now.Next() != nil || now.OnMainLine() == s.game.Finished()
}

// CanUndo reports whether a move precedes the current place.
func (s *Session) CanUndo() bool { return s.game.Current().Previous() != nil }

// CanRedo reports whether a move follows the current place.
func (s *Session) CanRedo() bool { return s.game.Current().Next() != nil }

// Undo goes back to a person's previous turn, or else to the first position.
// Between two bots it goes back one move.
func (s *Session) Undo() {
	if s.CanUndo() {
		s.NoteHelp()
		s.travel((*core.Node).Previous)
	}
}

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
