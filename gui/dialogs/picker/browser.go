package picker

import (
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"othello/gui/dialogs/modal"
	"othello/gui/shell/task"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist"
)

// browser is the dialog for a desktop that has none to offer. Fyne's own would empty the file
// that is chosen, takes no typed path, and speaks only the system's language.
type browser struct {
	Picker
	Request
	chosen  func(path string)
	entries []entry

	listing, checking *task.Slot

	shown          *modal.Shown
	place, trouble *look.Label
	list           *look.List
	field          *look.Entry
}

func (p Picker) browse(request Request, chosen func(string)) {
	b := &browser{
		Picker: p, Request: request, chosen: chosen, listing: task.NewSlot(p.post), checking: task.NewSlot(p.post),
		place: look.NewLabel("", look.Strong), trouble: look.NewLabel("", look.Caption), field: look.NewEntry(text.T("A name, or a full path")),
	}
	b.trouble.SetColor(theme.ColorNameError)
	b.list = look.NewList(func() int { return len(b.entries) }, newRow, func(r *row, i int) { r.show(b.entries[i]) }, b.tapped)
	up := look.IconButton(theme.MoveUpIcon(), text.T("Parent folder"), func() { b.enter(filepath.Dir(b.Folder)) })
	b.shown = p.dialogs.Show(modal.Dialog{
		Title: request.Title, Size: fyne.NewSize(680, 540),
		Content: look.Column(1, look.Beside(1, up, look.Middle(b.place)), b.list, b.field, b.trouble),
		Confirm: map[Kind]string{FileToOpen: text.T("Open"), FileToSave: text.T("Save"), Folder: text.T("Choose")}[request.Kind],
		Accept:  func() bool { b.submit(b.field.Text); return false }, OnClosed: b.checking.Stop,
	})
	b.field.SetText(request.Name)
	b.Folder, _ = filepath.Abs(request.Folder) // if it fails, a full path can still be typed
	b.enter(b.Folder)
	b.field.TypedShortcut(&fyne.ShortcutSelectAll{}) // so that typing replaces the suggestion
}

func (b *browser) enter(folder string) {
	b.dialogs.Window.Canvas().Focus(b.field)
	b.listing.Run(func(task.Work) func() {
		entries, err := readFolder(folder, b.Kind == Folder)
		return func() {
			if b.report(err) {
				return
			}
			b.Folder, b.entries = folder, entries
			b.place.SetText(text.Path(folder))
			b.list.ScrollToTop()
			b.list.Refresh()
		}
	})
}

func (b *browser) report(err error) (failed bool) {
	if b.trouble.SetText(""); err != nil {
		b.trouble.SetText(text.Error(err))
	}
	return err != nil
}

func (b *browser) tapped(i int) {
	switch e := b.entries[i]; {
	case e.isFolder:
		b.enter(filepath.Join(b.Folder, e.name))
	case b.Kind == FileToSave:
		b.field.SetText(e.name)
	default:
		b.finish(filepath.Join(b.Folder, e.name), false)
	}
}

// submit chooses what was typed, or goes into it if it is a folder and a file is wanted.
func (b *browser) submit(typed string) {
	path, request := persist.TypedPath(typed), b.Request
	if !filepath.IsAbs(path) {
		path = filepath.Join(b.Folder, path)
	}
	b.dialogs.Window.Canvas().Focus(b.field)
	b.checking.Run(func(task.Work) func() {
		info, err := os.Stat(path)
		isFolder, replaces := err == nil && info.IsDir(), false
		if request.Kind == FileToSave && !isFolder {
			path = request.complete(path)
			replaces = exists(path)
			_, err = os.Stat(filepath.Dir(path))
		}
		return func() {
			switch {
			case b.report(err):
			case isFolder == (request.Kind == Folder):
				b.finish(path, replaces)
			default:
				b.field.SetText("")
				b.enter(path)
			}
		}
	})
}

func (b *browser) finish(path string, replaces bool) {
	b.shown.Close()
	b.deliver(b.Request, path, replaces, b.chosen)
}
