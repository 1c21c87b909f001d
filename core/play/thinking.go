package play

import (
	"context"
	"time"

	"othello/core"
)

// request is one question to a player. The session drops it when the position changes,
// so an answer counts only while its request is the session's current one.
type request struct {
	hurry context.CancelFunc
}

// reply is a player's move, and when it was ready. The owning goroutine may hear of it much later.
type reply struct {
	move core.Square
	at   time.Time
	// hurried says that the player was not allowed to finish thinking.
	hurried bool
}

// ask starts a player thinking, and passes its move to answer no sooner than after pace.
func (s *Session) ask(player Player, pace time.Duration, answer func(reply)) {
	s.abandon()
	ctx, hurry := context.WithCancel(context.Background())
	asked := &request{hurry}
	s.request = asked
	turn, position := Turn{Line: s.game.Current().Line()}, s.game.Position()
	if s.onTheClock() {
		turn.Clock = s.Clock()
		pace = min(pace, turn.Clock.Left[position.Turn]/60) // the wait is on the bot's own time
	}
	go func() {
		defer hurry()
		began := time.Now()
		move, err := player.Choose(ctx, turn)
		hurried := ctx.Err() != nil
		if err == nil {
			_, err = position.Play(move)
		}
		if wait := pace - time.Since(began); wait > 0 {
			select {
			case <-time.After(wait):
			case <-ctx.Done():
			}
		}
		ready := reply{move, time.Now(), hurried}
		s.config.Post(func() {
			if s.request != asked {
				return
			}
			s.request = nil
			if err != nil {
				s.paused = true
				s.proceed(Event{Kind: Failed, Err: err})
				return
			}
			answer(ready)
		})
	}()
}

func (s *Session) abandon() {
	s.MoveNow()
	s.request = nil
}

func (s *Session) seatedBot() Player { return s.config.Players(s.seats[s.game.Position().Turn]) }

// Thinking reports whether a move or a hint is being chosen.
func (s *Session) Thinking() bool { return s.request != nil }

// MoveNow has whoever is thinking answer at once.
func (s *Session) MoveNow() {
	if s.request != nil {
		s.request.hurry()
	}
}

// SetPace sets the least time that a bot takes over each later move, so that the eye can follow.
func (s *Session) SetPace(pace time.Duration) { s.pace = pace }

// Hint is the square that AskHint found for this position, as a set that is otherwise empty.
func (s *Session) Hint() core.Bitboard { return s.hint }

// AskHint has the adviser find a move for the person whose turn it is.
func (s *Session) AskHint(adviser Player) {
	s.advise(adviser, func(r reply) {
		s.hint = r.move.Bit()
		s.config.OnEvent(Event{Kind: StatusChanged})
	})
}

// MoveFor has the adviser play for the person whose turn it is.
func (s *Session) MoveFor(adviser Player) {
	s.advise(adviser, func(r reply) { _ = s.Play(r.move) })
}

func (s *Session) advise(adviser Player, answer func(reply)) {
	if s.PersonsTurn() {
		s.NoteHelp()
		s.ask(adviser, 0, answer)
		s.config.OnEvent(Event{Kind: StatusChanged})
	}
}

// Waiting reports whether a bot or the clock is held until Resume.
func (s *Session) Waiting() bool { return (s.paused || s.browsing) && (s.BotsTurn() || s.onTheClock()) }

// Pause holds the bots and the clock.
func (s *Session) Pause() {
	s.paused = true
	s.proceed(Event{Kind: StatusChanged})
}

// Resume lets the bots play on from the current place.
func (s *Session) Resume() {
	s.paused, s.browsing = false, false
	s.proceed(Event{Kind: StatusChanged})
}

// Step has the bot whose turn it is make one move, and holds the bots after it.
func (s *Session) Step() {
	if s.BotsTurn() {
		s.paused = true
		if s.stopClock() {
			s.proceed(Event{Kind: TimedOut})
			return
		}
		s.ask(s.seatedBot(), 0, s.makeMove)
		s.config.OnEvent(Event{Kind: StatusChanged})
	}
}
