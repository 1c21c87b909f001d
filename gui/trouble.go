package gui

import (
	"errors"
	"path/filepath"

	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

// warnOfFailing says that the data folder cannot be written, for as long as that lasts.
func (w *window) warnOfFailing(err error) {
	var warning look.Notice
	if err != nil {
		body := text.Error(err) + " " + text.T("You can play on, and save elsewhere.")
		warning = look.Notice{Tone: look.Problem, Title: text.T("Games are not being kept"), Body: body}
	}
	w.stage.Notices.Warn(warning)
}

// tellUnreadable says what is wrong with one of our own files, if anything is.
func (w *window) tellUnreadable(title string, err error) {
	if unreadable, is := errors.AsType[*home.Unreadable](err); is {
		body := text.Error(unreadable) + " " + text.T("The file is kept as %s.", filepath.Base(unreadable.KeptAs))
		if unreadable.Restored {
			body = text.T("Nothing is lost: it has been written again, and the damaged one is kept beside it.")
		}
		w.stage.Notices.Show(look.Notice{Tone: look.Problem, Title: title, Body: body})
	}
}
