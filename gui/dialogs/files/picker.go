package files

import (
	"path/filepath"

	"othello/gui/dialogs/picker"
	"othello/gui/text"
	"othello/persist"
)

func (f *Files) picker() picker.Picker { return picker.New(f.Dialogs, f.Post) }

// PickFolder asks for a folder of games.
func (f *Files) PickFolder(chosen func(path string)) {
	f.picker().Ask(picker.Request{Kind: picker.Folder, Title: text.T("Choose a folder"), Folder: f.Folder()}, chosen)
}

// PickFile asks for a file of games, starting in a folder.
func (f *Files) PickFile(folder string, chosen func(path string)) {
	f.picker().Ask(picker.Request{Kind: picker.FileToOpen, Title: text.T("Open a game"), Folder: folder}, chosen)
}

// pickToSave asks for a name, which gets the suggestion's extension. In place of our own, it may have another format's.
func (f *Files) pickToSave(title, suggestion string, chosen func(path string)) {
	extensions := []string{filepath.Ext(suggestion)}
	if extensions[0] == persist.Othello.Extension() {
		extensions = append(extensions, persist.GGF.Extension(), persist.SGF.Extension(), persist.PGN.Extension())
	}
	f.picker().Ask(picker.Request{Kind: picker.FileToSave, Title: title, Folder: f.Folder(), Name: suggestion, Extensions: extensions}, chosen)
}

func (f *Files) confirmReplace(question string, replace func()) {
	f.picker().ConfirmReplace(question, replace, nil)
}
