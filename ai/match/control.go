package match

import (
	"context"
	"time"
)

// Pause holds each game, and its clock, once the move being thought about has been made.
func (m *Match) Pause() { m.resumed.CompareAndSwap(nil, new(make(chan struct{}))) }

// Resume undoes Pause.
func (m *Match) Resume() {
	if resumed := m.resumed.Swap(nil); resumed != nil {
		close(*resumed)
	}
}

// Paused reports whether the match waits for Resume.
func (m *Match) Paused() bool { return m.resumed.Load() != nil }

func (m *Match) awaitResume(ctx context.Context) error {
	if resumed := m.resumed.Load(); resumed != nil {
		select {
		case <-*resumed:
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}

// SetPace sets the least time for each later move, so that the eye can follow. Games with a clock
// ignore it, since the wait would be on the players' time.
func (m *Match) SetPace(pace time.Duration) {
	if !m.config.Clock.Timed() {
		m.pace.Store(int64(pace))
	}
}

// Progress counts the finished games, and all of them.
func (m *Match) Progress() (done, total int) { return len(m.Games()), m.config.Total() }

// Live is what each of the match's boards shows. A board keeps its last game until the next begins,
// and has the Number zero before its first.
func (m *Match) Live() []Live {
	live := make([]Live, len(m.boards))
	for i, b := range m.boards {
		live[i] = b.view()
	}
	return live
}
