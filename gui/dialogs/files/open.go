package files

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"time"

	"othello/core"
	"othello/gui/shell/task"
	"othello/gui/store"
	"othello/gui/text"
	"othello/gui/widgets/gamelist"
	"othello/gui/widgets/look"
	"othello/persist"
)

// progressInterval is how long a read may take before its progress shows, and how often it does.
const progressInterval = 150 * time.Millisecond

// AskOpen opens the file that the user picks.
func (f *Files) AskOpen() { f.PickFile(f.Folder(), f.Open) }

// Open reads a file in the background. The game on the board stays unless another is opened.
func (f *Files) Open(path string) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	name := baseName(path)
	f.loading.Run(func(w task.Work) func() {
		stamp, _ := os.Stat(path) // a failure shows in the read
		file, err := persist.ReadFile(w, path, f.progressOf(w, text.T("Opening %s", name)))
		return func() {
			if f.failedToLoad(text.T("Could not open %s", name), err) {
				return
			}
			f.offer(file, name, store.Origin{})
			if file.SavesInPlace() {
				f.target = target{path, file.Format, stamp}
			}
			f.Used(path)
		}
	})
}

// Paste opens text as if it were a file.
func (f *Files) Paste(pasted string) {
	f.loading.Run(func(w task.Work) func() {
		file, err := persist.Read(w, []byte(pasted))
		return func() {
			if !f.failedToLoad(text.T("Could not paste a game"), err) {
				f.offer(file, text.T("Pasted games"), store.Origin{Unstored: true})
			}
		}
	})
}

func (f *Files) progressOf(w task.Work, title string) func(float64) {
	var mutex sync.Mutex
	shown := time.Now()
	cancel := func() {
		f.loading.Stop()
		f.Notify(look.Notice{})
	}
	return func(done float64) {
		mutex.Lock()
		defer mutex.Unlock()
		if time.Since(shown) >= progressInterval {
			shown = time.Now()
			w.Report(func() {
				f.Notify(look.Notice{Title: title, Progress: max(done, 0.01), Button: text.T("Cancel"), Do: cancel})
			})
		}
	}
}

// failedToLoad takes the progress down, and puts up the error if there is one.
func (f *Files) failedToLoad(title string, err error) bool {
	var notice look.Notice
	if err != nil {
		notice = problem(title, err)
	}
	if fault, ok := errors.AsType[*persist.Fault](err); ok && fault.Before != nil && fault.Before.Root().Next() != nil {
		notice.Button = text.T("Open the moves before it")
		notice.Do = func() { f.Opened(fault.Before, store.Origin{Unstored: true}) }
	}
	f.Notify(notice)
	return err != nil
}

// offer opens a collection's only game, or lists its many.
func (f *Files) offer(file *persist.Collection, title string, origin store.Origin) {
	notify := f.Notify
	if len(file.Games) == 1 {
		f.Opened(file.Games[0].Game(), origin)
	} else {
		list := gamelist.Show(gamelist.Config{
			Title: title, Dialogs: f.Dialogs, Post: f.Post,
			Open: func(i int) { f.Opened(file.Games[i].Game(), origin) },
		})
		list.SetSource(gamelist.Source{Count: len(file.Games), At: func(i int) gamelist.Game {
			return listed(&file.Games[i])
		}})
		notify = list.Notify
	}
	if skipped := file.SkippedCount; skipped > 0 {
		title := text.N(skipped, "%d game was skipped", "%d games were skipped", skipped)
		notify(look.Notice{Tone: look.Notable, Title: title, Body: text.Error(file.Skipped[0])})
	}
}

func listed(entry *persist.Entry) gamelist.Game {
	game := gamelist.Game{Info: entry.Info, Date: entry.Info.Date, End: entry.End}
	for _, c := range core.Colors {
		game.Players[c] = text.Player(entry.Info, entry.Seats, c)
	}
	return game
}
