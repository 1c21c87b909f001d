package gui

import (
	"cmp"

	"fyne.io/fyne/v2"

	"othello/gui/dialogs/modal"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

// askQuit quits once all is saved. If something cannot be, it says so first.
func (w *window) askQuit(quit func()) {
	if w.quitting {
		return
	}
	w.quitting = true
	w.files.AfterSaving(w.store.Sync, func(fileErr, storeErr error) {
		err := cmp.Or(fileErr, storeErr, w.tabs.arena.Unsaved())
		if err == nil {
			quit()
			return
		}
		var shown *modal.Shown
		shown = w.dialogs.Show(modal.Dialog{
			Title: text.T("Not everything is saved"), Size: fyne.NewSize(640, 0),
			Content: look.NewParagraph(text.Error(err) + " " + text.T("If you quit now, your latest moves or changes are lost.")),
			Extras: []fyne.CanvasObject{look.NewButton(text.T("Save as…"), func() {
				shown.Close()
				w.files.SaveAs()
			}), look.NewButton(text.T("Quit anyway"), quit)},
			Confirm: text.T("Try again"), OnConfirm: func() { w.askQuit(quit) }, OnClosed: func() { w.quitting = false },
		})
	})
}

// close stops the bots and finishes writing.
func (w *window) close() error {
	w.stage.Close()
	w.tabs.close()
	w.host.Close()
	w.roster.Close()
	w.files.Close()
	if size := w.frame.Canvas().Size(); !w.frame.FullScreen() {
		w.store.Settings.Width, w.store.Settings.Height = size.Width, size.Height
	}
	return w.store.Close()
}
