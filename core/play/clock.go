package play

import (
	"time"

	"othello/core"
)

// tick is the clock while it runs for one side.
type tick struct {
	side  core.Color
	since time.Time
	flag  *time.Timer
}

// Clock is the time that each side has left at this moment.
func (s *Session) Clock() core.Clock {
	clock := s.game.Clock
	if s.tick != nil {
		clock.Left[s.tick.side] = max(0, clock.Left[s.tick.side]-time.Since(s.tick.since))
	}
	return clock
}

// Ticking reports whether a side's time is running.
func (s *Session) Ticking() bool { return s.tick != nil }

// onTheClock reports whether time still counts. After a loss on time the game can go on without.
func (s *Session) onTheClock() bool {
	_, fallen := s.game.Clock.Fallen()
	return s.game.Clock.Timed() && !fallen && !s.game.Position().Over()
}

func (s *Session) startClock() {
	if !s.onTheClock() || s.Waiting() {
		return
	}
	running := &tick{side: s.game.Position().Turn, since: time.Now()}
	running.flag = time.AfterFunc(s.game.Clock.Left[running.side], func() {
		s.config.Post(func() {
			if s.tick == running {
				s.stopClock()
				s.proceed(Event{Kind: TimedOut})
			}
		})
	})
	s.tick = running
}

// stopClock charges the time used. It reports whether that was all the side had, which loses the game.
func (s *Session) stopClock() (timedOut bool) {
	if s.tick == nil {
		return false
	}
	s.tick.flag.Stop()
	s.game.Clock, s.tick = s.Clock(), nil
	loser, fallen := s.game.Clock.Fallen()
	if fallen {
		s.paused = true
		s.game.Info.Result = core.Result{Known: true, Lead: [2]int{-1, 1}[loser], WinnerOnly: true}
	}
	return fallen
}
