// Package gui is the Fyne window. It wires a play.Session to the screens and dialogs in its subpackages.
package gui

import (
	"errors"
	"os"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"othello/gui/shell/desktop"
	"othello/gui/shell/lifetime"
	"othello/gui/shell/sound"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

// Run shows the window until it is closed, opening the file if one is named.
func Run(newApp func() fyne.App, file string) error {
	err := run(newApp, file)
	if errors.Is(err, desktop.ErrNoOpenGL) {
		desktop.Alert(text.T("Othello's window needs OpenGL 2.1, which this computer's graphics driver does not offer. Updating the driver may help. Without it, “othello console” plays in a terminal."))
	} else if err != nil {
		desktop.Alert(text.Error(err))
	}
	return err
}

// run calls newApp only if there is a display, so that nothing is touched without one.
func run(newApp func() fyne.App, file string) error {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") == "" {
		return desktop.ErrNoDisplay
	}
	dir, err := home.Dir()
	if err != nil {
		return err
	}
	app := newApp()
	app.Settings().SetTheme(look.Theme())
	life := lifetime.New()
	w := newWindow(system{app, dir, lang.SystemLocale().String(), runtime.GOOS, life.Post, sound.Play}, file)
	return life.Run(app, w.frame, func() error { return desktop.Show(w.frame) }, w.close)
}
