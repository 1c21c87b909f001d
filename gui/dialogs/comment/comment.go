// Package comment is the dialog that edits the comment on a move.
package comment

import (
	"slices"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"othello/gui/dialogs/modal"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

// editor shows a long comment a page at a time, since a field takes seconds to lay out much more.
type editor struct {
	pages          []string
	shown          int
	field          *look.Entry
	count          *look.Label
	previous, next *look.Button
	pager          *fyne.Container
}

// Show asks for a comment, starting from the old one.
func Show(dialogs *modal.Stack, old string, save func(string)) {
	e := &editor{pages: split(old), field: look.NewEntry(""), count: look.NewLabel("", look.Caption.Whole())}
	e.field.MultiLine, e.field.Wrapping = true, fyne.TextWrapWord
	e.field.OnChanged = func(typed string) { e.pages[e.shown] = typed }
	e.previous = look.IconButton(look.BackIcon, text.T("Previous page"), func() { e.turnTo(e.shown - 1) })
	e.next = look.IconButton(look.ForwardIcon, text.T("Next page"), func() { e.turnTo(e.shown + 1) })
	e.pager = look.Beside(1, e.previous, e.count, e.next)
	shown := dialogs.Show(modal.Dialog{
		Title: text.T("Comment"), Content: e.field, Size: fyne.NewSize(560, 340), Extras: []fyne.CanvasObject{e.pager},
		Confirm: text.T("Save"), OnConfirm: func() { save(strings.TrimSpace(strings.Join(e.pages, ""))) },
	})
	e.field.OnLongPaste = func(pasted string) { e.paste(pasted); shown.Fit() }
	e.turnTo(0)
	shown.Fit()
	dialogs.Window.Canvas().Focus(e.field)
}

func (e *editor) turnTo(page int) {
	e.shown = page
	e.field.SetText(e.pages[page])
	e.count.SetText(text.T("%d of %d", page+1, len(e.pages)))
	look.SetEnabled(e.previous, page > 0)
	look.SetEnabled(e.next, page+1 < len(e.pages))
	look.SetVisible(e.pager, len(e.pages) > 1)
	look.Arrange(e.pager)
}

// paste takes the place of the cursor, and flows onto further pages.
func (e *editor) paste(pasted string) {
	if e.field.SelectedText() != "" {
		e.field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDelete})
	}
	page := []rune(e.pages[e.shown])
	at := min(e.field.CursorTextOffset(), len(page))
	e.pages = slices.Replace(e.pages, e.shown, e.shown+1, split(string(page[:at])+pasted+string(page[at:]))...)
	e.turnTo(e.shown)
}

// split cuts text into at least one page, after a space where it can.
func split(whole string) (pages []string) {
	const most, mostLines = look.LongText, 100
	for {
		end := min(len(whole), most)
		if lines := strings.SplitAfterN(whole[:end], "\n", mostLines+1); len(lines) > mostLines {
			end -= len(lines[mostLines])
		}
		if end == len(whole) {
			return append(pages, whole)
		}
		if space := strings.LastIndexAny(whole[:end], " \n"); space > end/2 {
			end = space + 1
		}
		for back := 0; back < utf8.UTFMax && !utf8.RuneStart(whole[end]); back++ {
			end--
		}
		pages, whole = append(pages, whole[:end]), whole[end:]
	}
}
