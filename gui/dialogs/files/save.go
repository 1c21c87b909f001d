package files

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"othello/core"
	"othello/gui/dialogs/picker"
	"othello/gui/shell/task"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist"
)

// target is the file that Save writes back to, as it was when we last read or wrote it.
type target struct {
	path   string
	format persist.Format
	// stamp belongs to the queue of writes.
	stamp fs.FileInfo
}

func (t *target) changedOnDisk() bool {
	now, err := os.Stat(t.path)
	return err == nil && (t.stamp == nil || !now.ModTime().Equal(t.stamp.ModTime()) || now.Size() != t.stamp.Size())
}

// Save writes the game back to its file, or asks for one.
func (f *Files) Save() {
	if f.target.path == "" {
		f.SaveAs()
		return
	}
	f.saveTo(f.target, f.Game(), false)
}

// SaveAs asks for a file. The game is saved whole, unless the name's extension asks for an export.
func (f *Files) SaveAs() {
	f.pickToSave(text.T("Save the game"), f.suggestion(persist.Othello), func(path string) {
		if format, game := formatNamedBy(path), f.Game(); format != persist.Othello {
			f.export(game.Clone, path, format, f.Notify)
		} else {
			f.saveTo(&target{path: path, format: format}, game, true)
		}
	})
}

// formatNamedBy is the format that owns the path's extension, or else our own.
func formatNamedBy(path string) persist.Format {
	for _, format := range persist.WritableFormats() {
		if strings.EqualFold(filepath.Ext(path), "."+string(format)) {
			return format
		}
	}
	return persist.Othello
}

// saveTo asks before it replaces a file that has changed, unless the user has agreed to.
func (f *Files) saveTo(to *target, game *core.Game, agreed bool) {
	from := f.target
	f.writing.Run(func() func() {
		if !agreed && to.changedOnDisk() {
			return func() {
				f.confirmReplace(text.T("%s has been changed by another program.", baseName(to.path)), func() { f.saveTo(to, game, true) })
			}
		}
		losses, err := write(game, to.path, to.format)
		if err == nil {
			to.stamp, _ = os.Stat(to.path) // without one, the next Save asks first
		}
		return func() {
			f.Notify(f.savedNotice(to.path, losses, err))
			if err == nil && f.target == from { // or else another game is on the board by now
				f.target = to
			}
			if err == nil {
				f.Used(to.path)
			}
		}
	})
}

// Export asks for a file and writes the game in another format. A game that it cannot hold is refused first.
func (f *Files) Export(format persist.Format) {
	game := f.Game()
	f.loading.Run(func(task.Work) func() {
		if _, _, err := persist.Encode(format, game); err != nil {
			return func() { f.fail(text.T("Could not export the game"), err) }
		}
		return func() {
			f.pickToSave(text.T("Export: %s", text.Format(format)), f.suggestion(format), func(path string) {
				f.export(game.Clone, path, format, f.Notify)
			})
		}
	})
}

// ExportTree asks for a file in a format that holds variations, and writes a game that is not on the board.
func (f *Files) ExportTree(title, stem string, build func() *core.Game) {
	extensions := []string{persist.Othello.Extension(), persist.SGF.Extension()}
	f.picker().Ask(picker.Request{Kind: picker.FileToSave, Title: title, Folder: f.Folder(), Name: stem + extensions[0], Extensions: extensions},
		func(path string) {
			format := formatNamedBy(path)
			f.export(func() *core.Game {
				tree := build()
				if format != persist.Othello { // a tree has no place to lose
					tree.GoTo(tree.End())
				}
				return tree
			}, path, format, f.Notify)
		})
}

func (f *Files) export(build func() *core.Game, path string, format persist.Format, notify func(look.Notice)) {
	f.writing.Run(func() func() {
		losses, err := write(build(), path, format)
		return func() { notify(f.savedNotice(path, losses, err)) }
	})
}

func write(game *core.Game, path string, format persist.Format) ([]persist.Loss, error) {
	data, losses, err := persist.Encode(format, game)
	if err == nil {
		err = persist.WriteFile(path, data)
	}
	return losses, err
}

func (f *Files) savedNotice(path string, losses []persist.Loss, err error) look.Notice {
	if f.failure = err; err != nil {
		return problem(text.T("Could not save %s", baseName(path)), err)
	}
	return look.Notice{Title: text.T("Saved %s", baseName(path)), Body: text.Losses(losses)}
}

func (f *Files) suggestion(format persist.Format) string {
	if format == persist.Jogadas || format == persist.Pothelo {
		return string(format) + format.Extension()
	}
	return f.stem() + format.Extension()
}

func (f *Files) stem() string {
	if name := filepath.Base(f.target.path); f.target.path != "" {
		return strings.TrimSuffix(name, filepath.Ext(name))
	}
	return text.T("game")
}

// SaveData asks for a file, and then encodes and writes it in the background.
func (f *Files) SaveData(title, suggestion string, encode func() ([]byte, error)) {
	f.pickToSave(title, suggestion, func(path string) {
		f.writing.Run(func() func() {
			data, err := encode()
			if err == nil {
				err = persist.WriteFile(path, data)
			}
			return func() { f.Notify(f.savedNotice(path, nil, err)) }
		})
	})
}

// Copy gives a line's text in a format to a clipboard, and says so under the title.
func (f *Files) Copy(line core.Line, format persist.Format, title string, clipboard func(string)) {
	game, _ := core.Replay(line) // it comes from the board
	data, _, err := persist.Encode(format, game)
	if err != nil {
		f.fail(text.T("Could not copy the game"), err)
		return
	}
	clipboard(strings.TrimSpace(string(data)))
	f.Notify(look.Notice{Title: title})
}
