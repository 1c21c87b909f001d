// Package desktop opens the window on the user's system, and says so when it cannot.
package desktop

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

// The reasons why no window can open.
var (
	ErrNoDisplay = errors.New(`there is no display for the window; "othello console" plays in the terminal`)
	ErrNoOpenGL  = errors.New(`the window needs OpenGL 2.1, which the graphics driver does not offer; "othello console" plays in the terminal`)
)

// largestShare of the screen's free area leaves room for a title bar, and keeps a centred window off a task bar.
const largestShare = 0.9

// NewWindow keeps the working folder, which GLFW changes when it starts in a macOS bundle.
func NewWindow(app fyne.App, title string) fyne.Window {
	if folder, err := os.Getwd(); err == nil {
		defer func() { _ = os.Chdir(folder) }() // it was there a moment ago
	}
	return app.NewWindow(title)
}

// Show opens the window in the middle of the screen, made smaller if it would not fit.
func Show(window fyne.Window) (err error) {
	defer func() {
		// GLFW panics if the display does not answer, or if it has no format that OpenGL can draw in.
		switch cause := recover(); {
		case strings.HasPrefix(fmt.Sprint(cause), "NotInitialized"):
			err = ErrNoDisplay
		case strings.HasPrefix(fmt.Sprint(cause), "FormatUnavailable"):
			err = ErrNoOpenGL
		case cause != nil:
			panic(cause)
		}
	}()
	shrinkToFit(window)
	window.CenterOnScreen()
	if window.Show(); !exists(window) {
		return ErrNoOpenGL
	}
	if shrinkToFit(window) { // only now does the window know the display's scale
		window.CenterOnScreen()
	}
	return nil
}

func shrinkToFit(window fyne.Window) (shrunk bool) {
	size := window.Canvas().Size()
	fitting := fit(size, freeArea(), window.Canvas().Scale())
	if fitting != size {
		window.Resize(fitting)
	}
	return fitting != size
}

// fit limits a size in Fyne's units to a screen's area in pixels, which is zero if it is not known.
func fit(size, area fyne.Size, scale float32) fyne.Size {
	if area.IsZero() {
		return size
	}
	return size.Min(fyne.NewSize(area.Width*largestShare/scale, area.Height*largestShare/scale))
}

// exists reports whether the system made the window. When it did not, Fyne only logs that and runs on.
func exists(window fyne.Window) bool {
	made := true
	if native, ok := window.(driver.NativeWindow); ok {
		native.RunNative(func(handles any) {
			switch handles {
			case driver.X11WindowContext{}, driver.WaylandWindowContext{}, driver.WindowsWindowContext{}, driver.MacWindowContext{}:
				made = false
			}
		})
	}
	return made
}
