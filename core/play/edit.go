package play

import "othello/core"

// Try makes a move as a variation, for whichever side is to move, and holds the bots.
// The error is a *core.IllegalMove.
func (s *Session) Try(move core.Square) error {
	if err := s.game.PlayAside(move); err != nil {
		return err
	}
	s.paused = true
	s.proceed(Event{Kind: Navigated})
	return nil
}

// Annotate makes a change of the user's, other than by playing: to variations, comments or details.
func (s *Session) Annotate(change func(*core.Game)) {
	place, end, result := s.game.Current(), s.game.End(), s.game.Result()
	change(s.game)
	s.markAdded()
	event := Event{Kind: Annotated}
	if end != s.game.End() || result != s.game.Result() {
		s.markHelped()
	} else if place == s.game.Current() {
		s.config.OnEvent(event)
		return
	}
	s.paused, s.browsing = true, s.inThePast()
	s.proceed(event)
}

// NoteReview says that moves of the game have been reviewed.
func (s *Session) NoteReview() { s.config.OnEvent(Event{Kind: Updated}) }
