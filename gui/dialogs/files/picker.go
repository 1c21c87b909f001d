package files

import (
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/storage/repository"

	"othello/gui/dialogs/modal"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

// fileRepository is what Fyne's file dialogs need of the file system.
type fileRepository interface {
	repository.WritableRepository
	repository.ListableRepository
	repository.HierarchicalRepository
}

// namesOnly makes Fyne's dialogs choose a name and touch nothing.
// Left alone, the save dialog empties the chosen file before it calls back.
type namesOnly struct{ fileRepository }

func useNamesOnly() {
	files, _ := repository.ForScheme("file")
	if _, done := files.(namesOnly); done {
		return
	}
	if inner, ok := files.(fileRepository); ok {
		repository.Register("file", namesOnly{inner})
	}
}

// Exists hides files from the save dialog, so that we can ask about replacing one:
// in the user's language, and after adding the extension.
func (r namesOnly) Exists(uri fyne.URI) (bool, error) {
	isFolder, _ := r.CanList(uri)
	return isFolder, nil
}

func (namesOnly) Writer(uri fyne.URI) (fyne.URIWriteCloser, error) { return name{uri}, nil }

// name is a file that was chosen and not opened.
type name struct{ uri fyne.URI }

func (n name) URI() fyne.URI           { return n.uri }
func (name) Write([]byte) (int, error) { return 0, os.ErrClosed }
func (name) Close() error              { return nil }

func localPath(uri fyne.URI) string { return filepath.FromSlash(uri.Path()) }

// PickFolder asks for a folder of games.
func (f *Files) PickFolder(chosen func(path string)) {
	f.showPicker(text.T("Choose a folder"), f.Folder(), dialog.NewFolderOpen(func(folder fyne.ListableURI, _ error) {
		if folder != nil {
			chosen(localPath(folder))
		}
	}, f.Dialogs.Window))
}

// PickFile asks for a file of games, starting in a folder.
func (f *Files) PickFile(folder string, chosen func(path string)) {
	f.showPicker(text.T("Open a game"), folder, dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			f.fail(text.T("Could not open the file"), err)
		} else if file != nil {
			_ = file.Close() // nothing was read
			chosen(localPath(file.URI()))
		}
	}, f.Dialogs.Window))
}

// pickToSave asks for a name. One without an extension gets that of the suggestion.
func (f *Files) pickToSave(title, suggestion string, chosen func(path string)) {
	picker := dialog.NewFileSave(func(file fyne.URIWriteCloser, _ error) {
		if file == nil {
			return
		}
		path := localPath(file.URI())
		if filepath.Ext(path) == "" && !exists(path) {
			path += filepath.Ext(suggestion)
		}
		if exists(path) {
			f.confirmReplace(text.T("%s already exists.", baseName(path)), func() { chosen(path) })
		} else {
			chosen(path)
		}
	}, f.Dialogs.Window)
	picker.SetFileName(suggestion)
	f.showPicker(title, f.Folder(), picker)
	if field, ok := f.Dialogs.Window.Canvas().Focused().(fyne.Shortcutable); ok {
		field.TypedShortcut(&fyne.ShortcutSelectAll{}) // so that typing replaces the suggestion
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func (f *Files) confirmReplace(question string, replace func()) {
	f.Dialogs.Show(modal.Dialog{
		Title: text.T("Replace the file?"), Content: look.NewParagraph(question), Size: fyne.NewSize(420, 0),
		Confirm: text.T("Replace"), OnConfirm: replace,
	})
}

func (f *Files) showPicker(title, start string, picker *dialog.FileDialog) {
	useNamesOnly()
	picker.SetTitleText(title)
	picker.SetView(dialog.ListView)
	if folder, err := storage.ListerForURI(storage.NewFileURI(start)); err == nil {
		picker.SetLocation(folder)
	}
	closing := false
	shown := f.Dialogs.Adopt(func() {
		if !closing {
			picker.Hide()
		}
	})
	picker.SetOnClosed(func() {
		closing = true
		shown.Close()
	})
	picker.Show()
	picker.Resize(fyne.NewSize(820, 560).Min(f.Dialogs.Room()))
}
