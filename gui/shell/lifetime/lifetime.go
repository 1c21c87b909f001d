// Package lifetime runs the app, and has its work closed once however it ends.
// Fyne's own hooks are skipped on a signal, and its shutdown can hang.
package lifetime

import (
	"fmt"
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"fyne.io/fyne/v2"
)

// Lifetime is one run of the app.
type Lifetime struct {
	signals chan os.Signal
	// grace is how long Fyne is given to answer a signal, and then to shut down.
	grace time.Duration
	exit  func(status int)

	// posted is held by each posted function: once Fyne has stopped, it runs them on their callers' goroutines.
	posted sync.Mutex
	closed atomic.Bool
}

// New starts to catch the signals that end a program.
func New() *Lifetime {
	l := &Lifetime{signals: make(chan os.Signal, 1), grace: 3 * time.Second, exit: os.Exit}
	signal.Notify(l.signals, syscall.SIGINT, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(l.signals, syscall.SIGHUP)
	}
	return l
}

// Post runs a function on the UI thread, unless closing has begun by then.
func (l *Lifetime) Post(f func()) {
	if l.closed.Load() {
		return
	}
	fyne.Do(func() {
		l.posted.Lock()
		defer l.posted.Unlock()
		if !l.closed.Load() {
			f()
		}
	})
}

// Run shows the window and runs the app. It calls closeAll once: on the UI thread and before Fyne
// shuts down if it can, and from elsewhere if that thread does not answer a signal.
func (l *Lifetime) Run(app fyne.App, window fyne.Window, show, closeAll func() error) (err error) {
	closed, returned := make(chan struct{}), make(chan struct{})
	defer close(returned)
	closeOnce := sync.OnceValue(func() error {
		defer close(closed)
		l.closed.Store(true)
		return closeAll()
	})
	window.SetOnClosed(func() { _ = closeOnce() }) // the error is kept for later callers
	go l.watch(app.Quit, closeOnce, closed, returned)
	defer func() {
		l.posted.Lock()
		defer l.posted.Unlock()
		if failure := closeOnce(); err == nil {
			err = failure
		}
	}()
	if err = show(); err == nil {
		app.Run()
	}
	return err
}

// watch turns a signal into Quit, and ends the process if Fyne does not.
func (l *Lifetime) watch(quit func(), closeOnce func() error, closed, returned <-chan struct{}) {
	select {
	case <-l.signals:
		go l.Post(quit)
		select {
		case <-closed:
		case <-time.After(l.grace):
		}
	case <-closed:
	}
	err := closeOnce()
	select {
	case <-returned:
	case <-time.After(l.grace):
		status := 0
		if err != nil {
			fmt.Fprintln(os.Stderr, "othello:", err)
			status = 1
		}
		l.exit(status)
	}
}
