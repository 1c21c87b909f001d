package play

import "othello/core"

// Try adds moves after a place in the game, for whichever side is to move, and goes to the last of them.
// The main line stays as it is, and the bots are held. The error is a *core.IllegalMove.
func (s *Session) Try(from *core.Node, moves ...core.Square) error {
	kind := Navigated
	for _, move := range moves {
		known := len(from.Settled().Children())
		next, err := from.Add(move)
		if err != nil {
			return err
		}
		if len(from.Settled().Children()) > known {
			kind = Edited
		}
		from = next
	}
	s.game.GoTo(from)
	s.paused = true
	s.proceed(Event{Kind: kind})
	return nil
}

// Edit changes the game other than by playing it: its variations, comments or review. The bots are held.
func (s *Session) Edit(change func(*core.Game)) {
	s.stopClock()
	change(s.game)
	s.paused = true
	s.proceed(Event{Kind: Edited})
}
