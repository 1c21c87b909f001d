package files

import (
	"cmp"

	"othello/core"
	"othello/gui/shell/host"
	"othello/gui/text"
	"othello/persist"
)

// ShowBuilt is Show for a game that is read in the background. opened may be nil.
func (f *Files) ShowBuilt(build func() *core.Game, opened func()) {
	f.put(build, host.Arrival{}, opened)
}

// ExportMany asks for a file and writes games to it, which it reads one at a time. If one cannot be read, nothing is written.
func (f *Files) ExportMany(format persist.Format, count int, read func(i int) (*core.Game, error)) {
	f.pickToSave(text.T("Export: %s", text.Format(format)), text.T("games")+format.Extension(), func(path string) {
		f.writing.Run(func() func() {
			var readErr error
			data, losses, err := persist.EncodeEach(format, func(yield func(*core.Game) bool) {
				for i := range count {
					var game *core.Game
					if game, readErr = read(i); readErr != nil || !yield(game) {
						return
					}
				}
			})
			if err = cmp.Or(readErr, err); err == nil {
				err = persist.WriteFile(path, data)
			}
			return func() { f.Notify(f.savedNotice(path, losses, err)) }
		})
	})
}
