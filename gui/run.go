// Package gui is the Fyne window. It wires a play.Session to the screens and dialogs in its subpackages.
package gui

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"othello/gui/shell/sound"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

// ErrNoDisplay is the error for a system on which no window can open.
var ErrNoDisplay = errors.New(`there is no display for the window; "othello console" plays in the terminal`)

// Run shows the window until it is closed, opening the file if one is named.
// It calls newApp only if there is a display, so that nothing is touched without one.
func Run(newApp func() fyne.App, file string) error {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") == "" {
		return ErrNoDisplay
	}
	dir, err := home.Dir()
	if err != nil {
		return err
	}
	app := newApp()
	app.Settings().SetTheme(look.Theme())
	var thread uiThread
	w := newWindow(system{app, dir, lang.SystemLocale().String(), thread.post, sound.Play}, file)
	err = showAndRun(w.frame)
	// Signals and Quit skip Fyne's hooks for closing, but the code here always runs.
	thread.stop()
	return errors.Join(err, w.close())
}

// showAndRun catches the panic with which Fyne meets a display that does not answer.
func showAndRun(frame fyne.Window) (err error) {
	defer func() {
		if cause := recover(); strings.HasPrefix(fmt.Sprint(cause), "NotInitialized") {
			err = ErrNoDisplay
		} else if cause != nil {
			panic(cause)
		}
	}()
	frame.ShowAndRun()
	return nil
}

// uiThread runs functions on the UI thread for as long as there is one.
// Once Fyne has stopped, fyne.Do would run them on the caller's goroutine.
type uiThread struct {
	mutex   sync.Mutex
	stopped bool
}

func (t *uiThread) post(f func()) {
	fyne.Do(func() {
		t.mutex.Lock()
		defer t.mutex.Unlock()
		if !t.stopped {
			f()
		}
	})
}

func (t *uiThread) stop() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.stopped = true
}
