package play

import (
	"context"
	"sync"
)

// Mailbox is Config.Post for a program with no event loop of its own.
type Mailbox struct {
	mutex   sync.Mutex
	letters []func()
	arrived chan struct{}
}

// NewMailbox makes an empty mailbox.
func NewMailbox() *Mailbox { return &Mailbox{arrived: make(chan struct{}, 1)} }

// Post queues a function, from any goroutine, without waiting.
func (m *Mailbox) Post(letter func()) {
	m.mutex.Lock()
	m.letters = append(m.letters, letter)
	m.mutex.Unlock()
	select {
	case m.arrived <- struct{}{}:
	default:
	}
}

// RunWhile runs posted functions, one at a time, for as long as busy holds and ctx lasts.
func (m *Mailbox) RunWhile(ctx context.Context, busy func() bool) error {
	for busy() {
		if err := ctx.Err(); err != nil {
			return err
		}
		if letter := m.take(); letter != nil {
			letter()
			continue
		}
		select {
		case <-m.arrived:
		case <-ctx.Done():
		}
	}
	return nil
}

func (m *Mailbox) take() (letter func()) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if len(m.letters) > 0 {
		letter, m.letters = m.letters[0], m.letters[1:]
	}
	return letter
}
