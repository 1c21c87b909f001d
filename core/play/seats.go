package play

import "othello/core"

// FilledSeats seats a game whose file named no players: a person against the bot, on the user's own
// side or else on the one to move.
func FilledSeats(game *core.Game, bot core.Seat) [2]core.Seat {
	first, known := game.Record.Mine.Only()
	if !known {
		first = game.Position().Turn
	}
	seats := game.Seats
	for _, c := range [2]core.Color{first, first.Other()} {
		switch {
		case seats[c] != core.Unseated:
		case seats[c.Other()] == core.Person:
			seats[c] = bot
		default:
			seats[c] = core.Person
		}
	}
	return seats
}

// Seats are who would move now, which in a game from elsewhere is not who made its moves.
func (s *Session) Seats() [2]core.Seat { return s.seats }

// People is the number of seats that a person holds.
func (s *Session) People() int {
	people := 0
	for _, seat := range s.seats {
		if seat == core.Person {
			people++
		}
	}
	return people
}

// ChangeSeats changes who plays from now on. A bot that takes over the turn from a person moves;
// one that only changes its level stays held if it was. A finished game keeps its own players.
func (s *Session) ChangeSeats(seats [2]core.Seat) {
	if seats == s.seats {
		return
	}
	wasPersonsTurn := s.PersonsTurn()
	s.seats = seats
	if !s.game.Finished() && s.game.Seats != [2]core.Seat{} {
		s.reseatGame()
	}
	if wasPersonsTurn && s.BotsTurn() && !s.ShowsRecord() {
		s.paused, s.browsing = false, false
	}
	s.proceed(Event{Kind: Reseated})
}

// reseatGame keeps a side the user's only if no bot has chosen a move for it.
func (s *Session) reseatGame() {
	g := s.game
	if g.Record.Origin == core.Played {
		mine := core.People(s.seats)
		for _, n := range g.End().Path() {
			if n.Number() > max(g.Info.Dealt, 1) && !g.Record.Mine[n.Mover()] {
				mine[n.Mover()] = false
			}
		}
		g.Record.Mine = mine
	}
	g.Seats = s.seats
}
