// Package picker asks for a file or a folder, in the system's own dialog wherever one answers.
// It only chooses a name: no file is opened, made or emptied.
package picker

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"othello/gui/dialogs/modal"
	"othello/gui/shell/task"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist"
)

const longestName = 60

// Kind is what is asked for.
type Kind uint8

// The kinds.
const (
	FileToOpen Kind = iota
	FileToSave
	Folder
)

// Request describes a dialog.
type Request struct {
	Kind  Kind
	Title string
	// Folder is where the dialog starts.
	Folder string
	// Name is suggested for a file to save. Extensions are the endings, with their dots,
	// that such a file may have; a name with none of them gets the first.
	Name       string
	Extensions []string
}

// systemDialog waits for the user's answer, off the UI thread. The path is empty if they cancel.
// It asks before it returns a file to save that exists.
type systemDialog func(context.Context, Request) (path string, err error)

// Picker shows the dialogs of one window.
type Picker struct {
	dialogs *modal.Stack
	post    func(func())
	// system gives nil when the system has no dialog for this window.
	system func(fyne.Window) systemDialog
}

// New makes a picker. post runs a function on the UI thread.
func New(dialogs *modal.Stack, post func(func())) Picker { return Picker{dialogs, post, dialogOver} }

// Ask calls chosen with the path, unless the user cancels.
func (p Picker) Ask(request Request, chosen func(path string)) {
	ask := p.system(p.dialogs.Window)
	if ask == nil {
		p.browse(request, chosen)
		return
	}
	waiting := task.NewSlot(p.post)
	shade := p.shadeWindow(waiting.Stop)
	waiting.Run(func(w task.Work) func() {
		path, err := ask(w, request)
		if err != nil || path == "" {
			return func() {
				if shade.Close(); err != nil {
					p.browse(request, chosen)
				}
			}
		}
		full := request.complete(path)
		unconfirmed := full != path && exists(full)
		return func() {
			shade.Close()
			p.deliver(request, full, unconfirmed, chosen)
		}
	})
}

// shadeWindow makes the window wait as it does behind a dialog of its own. Escape there cancels.
func (p Picker) shadeWindow(closed func()) *modal.Shown {
	surface := p.dialogs.Window.Canvas()
	shade := canvas.NewRectangle(theme.Color(theme.ColorNameShadow))
	surface.Overlays().Add(shade)
	return p.dialogs.Adopt(func() {
		surface.Overlays().Remove(shade)
		closed()
	})
}

// deliver asks before a file is replaced, and returns to the dialog if the user declines.
func (p Picker) deliver(request Request, path string, replaces bool, chosen func(string)) {
	if !replaces {
		chosen(path)
		return
	}
	request.Folder, request.Name = filepath.Split(path)
	question := text.T("%s already exists.", text.Plain(request.Name, longestName))
	p.ConfirmReplace(question, func() { chosen(path) }, func() { p.Ask(request, chosen) })
}

// ConfirmReplace asks whether to replace a file. declined may be nil.
func (p Picker) ConfirmReplace(question string, replace, declined func()) {
	confirmed := false
	p.dialogs.Show(modal.Dialog{
		Title: text.T("Replace the file?"), Content: look.NewParagraph(question), Size: fyne.NewSize(420, 0),
		Confirm: text.T("Replace"), OnConfirm: replace,
		Accept: func() bool { confirmed = true; return true },
		OnClosed: func() {
			if !confirmed && declined != nil {
				declined()
			}
		},
	})
}

// complete gives a new file its extension. A dot alone does not make one, as in "game 4.1".
// A file of another format is left alone, and ours goes beside it: the system's dialog completes
// a typed "game" to the "game.othello" that is there, which an export would ruin.
func (r Request) complete(path string) string {
	isIts := func(extension string) bool { return strings.EqualFold(extension, filepath.Ext(path)) }
	if len(r.Extensions) == 0 || slices.ContainsFunc(r.Extensions, isIts) {
		return path
	}
	if !exists(path) {
		return path + r.Extensions[0]
	}
	if slices.ContainsFunc(persist.WritableFormats(), func(f persist.Format) bool { return isIts(f.Extension()) }) {
		return strings.TrimSuffix(path, filepath.Ext(path)) + r.Extensions[0]
	}
	return path
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
