package lifetime

import (
	"errors"
	"os"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

// scriptedApp runs a function in place of Fyne's loop.
type scriptedApp struct {
	fyne.App
	run, quit func()
}

func (a scriptedApp) Run()  { a.run() }
func (a scriptedApp) Quit() { a.quit() }

func TestClosesOnceHoweverTheAppEnds(t *testing.T) {
	errShow, errDisk := errors.New("no window"), errors.New("full disk")
	for _, ending := range []struct {
		name                        string
		show                        error
		signal, closes, hangs, dies bool
	}{
		{name: "the window closes", closes: true},
		{name: "the loop ends by itself"},
		{name: "no window opens", show: errShow},
		{name: "the loop panics", dies: true},
		{name: "the shutdown hangs", closes: true, hangs: true},
		{name: "a signal is not answered", signal: true, hangs: true},
	} {
		t.Run(ending.name, func(t *testing.T) {
			exited := make(chan int, 1)
			l := &Lifetime{signals: make(chan os.Signal, 1), grace: time.Hour, exit: func(status int) { exited <- status }}
			if ending.hangs {
				l.grace = time.Millisecond
			}
			var closings atomic.Int32
			app := scriptedApp{App: test.NewTempApp(t), quit: func() {}}
			window := app.NewWindow("")
			app.run = func() {
				if ending.signal {
					l.signals <- syscall.SIGHUP
				}
				if ending.closes {
					window.Close()
				}
				if ending.hangs && (<-exited != 1 || closings.Load() != 1) {
					t.Error("the process ended before closing, or hid its failure")
				}
				if ending.dies {
					panic(ending.name)
				}
			}
			defer func() {
				if died := recover() != nil; died != ending.dies || closings.Load() != 1 {
					t.Errorf("closed %d times; panicked: %v", closings.Load(), died)
				}
				l.Post(func() { t.Error("a function ran after closing") })
			}()
			err := l.Run(app, window, func() error { return ending.show }, func() error { closings.Add(1); return errDisk })
			if !errors.Is(err, ending.show) && !errors.Is(err, errDisk) {
				t.Errorf("the error is %v", err)
			}
		})
	}
}
