// Package files moves games in and out of the window: open, paste, save and export.
package files

import (
	"path/filepath"

	"othello/core"
	"othello/gui/dialogs/modal"
	"othello/gui/shell/host"
	"othello/gui/shell/task"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist"
	"othello/persist/home"
)

// Config connects Files to the window.
type Config struct {
	Dialogs *modal.Stack
	Store   *home.Store
	// Post runs a function on the UI thread.
	Post func(func())
	// Notify shows a notice. An empty one takes the last down.
	Notify func(look.Notice)
	// AddNotice is Notify that leaves a question standing.
	AddNotice func(look.Notice)
	// Game is a copy of the game on the board, at the place on show. Opened replaces that game.
	Game   func() *core.Game
	Opened func(host.Arrival)
	// AddAll puts the games of a file in the library.
	AddAll func(*persist.Collection)
	// Used hears of each file opened or saved, and Folder is where a dialog starts.
	Used   func(path string)
	Folder func() string
}

// Files remembers which file the game on the board belongs to.
type Files struct {
	Config
	target  *target
	loading *task.Slot
	writing *task.Queue
	// failure is that of the latest write.
	failure error
}

// New starts with a game that has no file.
func New(config Config) *Files {
	return &Files{Config: config, target: &target{}, loading: task.NewSlot(config.Post), writing: task.NewQueue(config.Post)}
}

// Name is the name of the file that Save writes to, and empty when Save would ask.
func (f *Files) Name() string {
	if f.target.path == "" {
		return ""
	}
	return baseName(f.target.path)
}

// Detach is for when another game takes the board: its file is forgotten, and loading stops.
func (f *Files) Detach() {
	f.target = &target{}
	f.loading.Stop()
}

// AfterSaving waits in the background for the writes under way and then for last, and passes on how both went.
func (f *Files) AfterSaving(last func() error, then func(filesErr, lastErr error)) {
	f.failure = nil
	f.writing.Run(func() func() {
		err := last()
		return func() { then(f.failure, err) }
	})
}

// Busy reports whether a file is being read or written.
func (f *Files) Busy() bool { return f.loading.Busy() || f.writing.Busy() }

// Close finishes writing.
func (f *Files) Close() {
	f.Detach()
	f.writing.Wait()
}

func (f *Files) fail(title string, err error) { f.Notify(problem(title, err)) }

func problem(title string, err error) look.Notice {
	return look.Notice{Tone: look.Problem, Title: title, Body: text.Error(err)}
}

func baseName(path string) string { return text.Plain(filepath.Base(path), 60) }
