// Package files moves games in and out of the window: open, paste, save, export and the library.
package files

import (
	"path/filepath"

	"othello/core"
	"othello/gui/dialogs/modal"
	"othello/gui/shell/task"
	"othello/gui/store"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

// Config connects Files to the window.
type Config struct {
	Dialogs *modal.Stack
	Library home.Library
	// Post runs a function on the UI thread.
	Post func(func())
	// Flush waits, off the UI thread, for games that are on their way to the library.
	Flush func()
	// Notify shows a notice. An empty one takes the last down.
	Notify func(look.Notice)
	// Game is the game on the board, and Opened replaces it.
	Game   func() *core.Game
	Opened func(*core.Game, store.Origin)
	// Used hears of each file opened or saved, and Folder is where a dialog starts.
	Used   func(path string)
	Folder func() string
}

// Files remembers which file the game on the board belongs to.
type Files struct {
	Config
	target  target
	loading *task.Slot
}

// New starts with a game that has no file.
func New(config Config) *Files { return &Files{Config: config, loading: task.NewSlot(config.Post)} }

// Name is the name of the file that Save writes to, and empty when Save would ask.
func (f *Files) Name() string {
	if f.target.path == "" {
		return ""
	}
	return baseName(f.target.path)
}

// Detach is for when another game takes the board: its file is forgotten, and loading stops.
func (f *Files) Detach() {
	f.target = target{}
	f.loading.Stop()
}

func (f *Files) fail(title string, err error) { f.Notify(problem(title, err)) }

func problem(title string, err error) look.Notice {
	return look.Notice{Tone: look.Problem, Title: title, Body: text.Error(err)}
}

func baseName(path string) string { return text.Plain(filepath.Base(path), 60) }
