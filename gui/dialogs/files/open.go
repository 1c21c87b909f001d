package files

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"othello/core"
	"othello/gui/shell/host"
	"othello/gui/shell/task"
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
			if f.failedToLoad(text.T("Could not open %s", name), err, false) {
				return
			}
			f.offer(file, name, false, func() {
				if file.SavesInPlace() {
					f.target = &target{path, file.Format, stamp}
					f.Used(path)
				}
			})
			f.Used(path)
		}
	})
}

// IsFolder looks at a path in the background.
func (f *Files) IsFolder(path string, then func(bool)) {
	f.loading.Run(func(task.Work) func() {
		info, err := os.Stat(path)
		return func() { then(err == nil && info.IsDir()) }
	})
}

// Paste opens text as if it were a file.
func (f *Files) Paste(pasted string) {
	f.loading.Run(func(w task.Work) func() {
		file, err := persist.Read(w, []byte(pasted))
		return func() {
			if !f.failedToLoad(text.T("Could not paste a game"), err, true) {
				f.offer(file, text.T("Pasted games"), true, func() {})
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
func (f *Files) failedToLoad(title string, err error, pasted bool) bool {
	var notice look.Notice
	if err != nil {
		notice = problem(title, err)
	}
	if fault, ok := errors.AsType[*persist.Fault](err); ok && fault.Before != nil && fault.Before.Root().Next() != nil {
		notice.Button = text.T("Open the moves before it")
		notice.Do = func() { f.put(fault.Before.Clone, host.Arrival{Pasted: pasted}, nil) }
	}
	f.Notify(notice)
	return err != nil
}

// Show puts a game from another tab on the board, and then calls opened.
func (f *Files) Show(game *core.Game, opened func()) { f.put(game.Clone, host.Arrival{}, opened) }

// put builds a game and looks for it in the library, both in the background. opened may be nil.
func (f *Files) put(build func() *core.Game, a host.Arrival, opened func()) {
	f.loading.Run(func(w task.Work) func() {
		a.Game, a.InLibrary = f.Store.Recall(w, build())
		return func() {
			f.Opened(a)
			if a.Pasted && a.InLibrary {
				f.Notify(look.Notice{Title: text.T("This game is in your library already")})
			}
			if opened != nil {
				opened()
			}
		}
	})
}

// offer opens a collection's only game and then calls opened, or else lists its many.
func (f *Files) offer(file *persist.Collection, title string, pasted bool, opened func()) {
	if len(file.Games) == 1 {
		f.put(file.Games[0].Game, host.Arrival{Pasted: pasted, Resumable: !pasted && file.SavesInPlace()}, func() { opened(); tellDoubts(f.AddNotice, file, file.Games[0].Assumptions) })
		return
	}
	list := gamelist.Show(gamelist.Config{
		Title: title, Dialogs: f.Dialogs, Post: f.Post, AddAll: func() { f.AddAll(file) },
		Open: func(i int) {
			f.put(file.Games[i].Game, host.Arrival{Pasted: pasted}, func() { tellDoubts(f.AddNotice, nil, file.Games[i].Assumptions) })
		},
	})
	list.SetSource(gamelist.Source{Count: len(file.Games), At: func(i int) gamelist.Game { return listed(&file.Games[i]) }})
	tellDoubts(list.Notify, file, nil)
}

// tellDoubts says in one banner which games a file skipped, and what was assumed of the one opened.
func tellDoubts(notify func(look.Notice), file *persist.Collection, assumptions []persist.Assumption) {
	notice := look.Notice{Tone: look.Notable, Title: text.T("Check what was read"), Body: text.Assumptions(assumptions)}
	if file != nil && file.SkippedCount > 0 {
		notice.Title = text.N(file.SkippedCount, "%d game was skipped", "%d games were skipped", file.SkippedCount)
		notice.Body = strings.TrimSpace(text.Error(file.Skipped[0]) + " " + notice.Body)
	}
	if notice.Body != "" {
		notify(notice)
	}
}

func listed(entry *persist.Entry) gamelist.Game {
	game := gamelist.Game{Info: entry.Info, Date: entry.Info.Date, End: entry.End}
	for _, c := range core.Colors {
		game.Players[c] = text.Player(entry.Players(), c)
	}
	return game
}
