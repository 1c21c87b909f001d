// Package task runs work off the UI thread, and drops the answers that come too late.
package task

import (
	"context"
	"time"
)

// Slot holds at most one piece of work. Only the UI thread calls its methods.
type Slot struct {
	post   func(func())
	cancel context.CancelFunc
}

// NewSlot makes an idle slot. post runs a function on the UI thread.
func NewSlot(post func(func())) *Slot { return &Slot{post: post} }

// Work is a running piece of work's link to its slot. As a context, it ends when the work is stopped.
type Work struct {
	context.Context
	slot *Slot
}

// Report runs a function on the UI thread, unless the work has been stopped by then.
func (w Work) Report(show func()) {
	w.slot.post(func() {
		if w.Err() == nil {
			show()
		}
	})
}

// Run stops what was running, and starts work on a goroutine. What it returns is reported last.
func (s *Slot) Run(work func(Work) (finish func())) {
	w := s.begin()
	go func() { w.finish(work(w)) }()
}

// After stops what was running, and calls then on the UI thread after a wait.
func (s *Slot) After(wait time.Duration, then func()) {
	w := s.begin()
	timer := time.AfterFunc(wait, func() { w.finish(then) })
	context.AfterFunc(w, func() { timer.Stop() })
}

func (s *Slot) begin() Work {
	s.Stop()
	w := Work{slot: s}
	w.Context, s.cancel = context.WithCancel(context.Background())
	return w
}

func (w Work) finish(last func()) {
	w.Report(func() {
		w.slot.Stop()
		last()
	})
}

// Busy reports whether work is under way.
func (s *Slot) Busy() bool { return s.cancel != nil }

// Stop abandons the work under way, if there is any.
func (s *Slot) Stop() {
	if s.cancel != nil {
		s.cancel()
		s.cancel = nil
	}
}
