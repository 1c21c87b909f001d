package play

import "othello/core"

// FillSeats seats a game whose file named no players: a person is to move, against the bot.
func FillSeats(game *core.Game, bot core.Seat) {
	turn := game.Position().Turn
	for _, c := range [2]core.Color{turn, turn.Other()} {
		switch {
		case game.Seats[c] != core.Unseated:
		case game.Seats[c.Other()] == core.Person:
			game.Seats[c] = bot
		default:
			game.Seats[c] = core.Person
		}
	}
}

// People is the number of seats that a person holds.
func (s *Session) People() int {
	people := 0
	for _, seat := range s.game.Seats {
		if seat == core.Person {
			people++
		}
	}
	return people
}

// SetPlayers changes who plays, and under what names. A bot that takes over the turn from a person moves;
// one that only changes its level stays held if it was.
func (s *Session) SetPlayers(seats [2]core.Seat, names [2]string) {
	if seats == s.game.Seats && names == s.game.Info.Names {
		return
	}
	wasPersonsTurn := s.PersonsTurn()
	s.game.Seats, s.game.Info.Names = seats, names
	if wasPersonsTurn && s.BotsTurn() {
		s.paused, s.browsing = false, false
	}
	s.proceed(Event{Kind: Reseated})
}
