package play

import "othello/core"

// PlaysAside reports whether a move now would be a variation. A finished game stays as it was
// played, and no bot adds moves to a record that the user has added, or under a person's name.
func (s *Session) PlaysAside() bool {
	g := s.game
	for c, seat := range s.seats {
		fromElsewhere := g.Record.Origin != core.Played && (g.Seats[c] == core.Unseated || g.Info.Event+g.Info.Site != "")
		added := g.Record.Origin == core.Added && g.End().Previous() != nil
		if seat.IsBot() && fromElsewhere && (added || g.Info.Names[c] != "") {
			return true
		}
	}
	return g.Finished()
}

// ShowsRecord reports whether the current place is in moves that those in the seats are not making.
func (s *Session) ShowsRecord() bool {
	return s.game.Current().OnMainLine() && (s.PlaysAside() || s.game.Seats == [2]core.Seat{})
}

// Players says who has each side at the current place.
func (s *Session) Players() [2]core.Player {
	if s.ShowsRecord() {
		return s.game.Players()
	}
	names := s.game.Info.Names
	if s.PlaysAside() {
		names = [2]string{}
	}
	return core.Record{Origin: core.Played, Mine: core.People(s.seats)}.Players(names, s.seats)
}

// markPlayed makes the game one that is played here, by those in the seats.
func (s *Session) markPlayed() {
	record := &s.game.Record
	if record.Origin == core.Opened {
		record.ID = core.NewID() // each game that goes on from a saved position is another one
	}
	if record.Origin != core.Played {
		record.Origin, record.Mine = core.Played, core.People(s.seats)
	}
	s.game.Seats = s.seats
}

func (s *Session) markAdded() {
	if s.game.Record.Origin == core.Opened {
		s.game.Record.Origin = core.Added
	}
}

func (s *Session) markHelped() bool {
	counted := s.game.Record.Standing == core.Counts
	if counted {
		s.game.Record.Standing = core.Helped
	}
	return counted
}

// NoteHelp says that the person has seen what the engine thinks, so the game no longer counts.
func (s *Session) NoteHelp() {
	if s.markHelped() {
		s.config.OnEvent(Event{Kind: Updated})
	}
}

// CanResign reports whether a person is in a game that has begun and not ended.
func (s *Session) CanResign() bool {
	return s.People() > 0 && !s.game.Finished() && s.game.Record.Origin == core.Played && s.game.End().Previous() != nil
}

// Resigner is the side that Resign would lose for: the person's or, between two people, the one to move.
func (s *Session) Resigner() core.Color {
	if side, alone := core.People(s.seats).Only(); alone {
		return side
	}
	return s.game.End().Position().Turn
}

// Resign ends the game where it stands.
func (s *Session) Resign() {
	if !s.CanResign() {
		return
	}
	if s.stopClock() {
		s.proceed(Event{Kind: TimedOut})
		return
	}
	s.end(s.game.End(), core.LostBy(s.Resigner(), core.Resigned))
	s.proceed(Event{Kind: Resigned})
}

func (s *Session) end(at *core.Node, result core.Result) {
	s.game.EndAt(at, result)
	s.paused, s.browsing = true, true
}
