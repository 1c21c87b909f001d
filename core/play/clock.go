package play

import (
	"time"

	"othello/core"
)

// tick is the clock while it runs for one side.
type tick struct {
	place *core.Node
	since time.Time
	flag  *time.Timer
}

// Clock is the time that each side has left at this moment.
func (s *Session) Clock() core.Clock { return s.clockAt(time.Now()) }

func (s *Session) clockAt(moment time.Time) core.Clock {
	clock := s.game.Clock
	if s.tick != nil {
		left := &clock.Left[s.tick.place.Position().Turn]
		*left = max(0, *left-max(0, moment.Sub(s.tick.since)))
	}
	return clock
}

// Ticking reports whether a side's time is running.
func (s *Session) Ticking() bool { return s.tick != nil }

// SetAway stops a person's clock while they cannot reach the board. A bot thinks on, in its own time.
func (s *Session) SetAway(away bool) {
	if s.away = away; !s.PersonsTurn() || !s.onTheClock() {
		return
	}
	if s.stopClock() {
		s.proceed(Event{Kind: TimedOut})
		return
	}
	s.startClock()
	s.config.OnEvent(Event{Kind: StatusChanged})
}

// onTheClock reports whether time still counts.
func (s *Session) onTheClock() bool {
	_, fallen := s.game.Clock.Fallen()
	return s.game.Clock.Timed() && !fallen && !s.game.Position().Over() && !s.game.Finished()
}

func (s *Session) startClock() {
	if !s.onTheClock() || s.Waiting() || s.away && s.PersonsTurn() {
		return
	}
	running := &tick{place: s.game.Current(), since: time.Now()}
	running.flag = time.AfterFunc(s.game.Clock.Left[s.game.Position().Turn], func() {
		s.config.Post(func() {
			if s.tick == running {
				s.proceed(Event{Kind: TimedOut})
			}
		})
	})
	s.tick = running
}

func (s *Session) stopClock() (timedOut bool) { return s.stopClockAt(time.Now()) }

// stopClockAt charges the time used. It reports whether that was all the side had, which ends the game
// where the clock was running.
func (s *Session) stopClockAt(moment time.Time) (timedOut bool) {
	running := s.tick
	if running == nil {
		return false
	}
	running.flag.Stop()
	s.game.Clock, s.tick = s.clockAt(moment), nil
	loser, fallen := s.game.Clock.Fallen()
	if fallen {
		s.end(running.place, core.LostBy(loser, core.OutOfTime))
	}
	return fallen
}
