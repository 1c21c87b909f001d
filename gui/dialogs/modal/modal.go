// Package modal shows dialogs that answer to Enter and Escape.
package modal

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"othello/gui/text"
	"othello/gui/widgets/look"
)

// Dialog describes a dialog.
type Dialog struct {
	Title   string
	Content fyne.CanvasObject
	// Size is the most room that the dialog takes. With no height, it is as high as its content.
	Size fyne.Size
	// Confirm names the button that closes the dialog and calls OnConfirm. With none, it only closes.
	Confirm   string
	OnConfirm func()
	// Accept, unless it is nil, can refuse a confirmation, which leaves the dialog open.
	Accept func() bool
	// Extras are buttons for the left of the foot.
	Extras []fyne.CanvasObject
	// OnClosed may be nil.
	OnClosed func()
}

// Stack is the dialogs open in one window.
type Stack struct {
	Window fyne.Window
	// OnChanged, unless it is nil, hears whether a dialog is open.
	OnChanged func(open bool)
	open      []*Shown
}

// Shown is an open dialog.
type Shown struct {
	stack   *Stack
	hide    func()
	confirm func()
	fit     func()
}

// Show opens a dialog.
func (s *Stack) Show(d Dialog) *Shown {
	var popUp *widget.PopUp
	shown := s.Adopt(func() {
		popUp.Hide()
		if d.OnClosed != nil {
			d.OnClosed()
		}
	})
	buttons := look.Row(look.Gap, 38, look.NewButton(text.T("Close"), shown.Close))
	shown.confirm = shown.Close
	if d.Confirm != "" {
		shown.confirm = func() {
			if d.Accept == nil || d.Accept() {
				shown.Close()
				d.OnConfirm()
			}
		}
		buttons = look.Row(look.Gap, 38, look.NewButton(text.T("Cancel"), shown.Close), look.Primary(d.Confirm, shown.confirm))
	}
	title := look.Heading
	title.Size = 18
	footer := look.Beside(len(d.Extras), slices.Concat(d.Extras, []fyne.CanvasObject{
		container.NewStack(), look.Wide(112*float32(len(buttons.Objects)), buttons),
	})...)
	content := look.Pad(look.Column(1, look.NewLabel(d.Title, title), d.Content, look.Pad(footer, 0, 2)), 20, 16)
	popUp = widget.NewModalPopUp(content, s.Window.Canvas())
	shown.fit = func() {
		size := d.Size.Min(s.Room())
		popUp.Resize(size) // wrapped text knows its height only once it has its width
		popUp.Resize(size)
	}
	popUp.Show()
	shown.Fit()
	return shown
}

// Room is the largest size for a dialog.
func (s *Stack) Room() fyne.Size { return s.Window.Canvas().Size().SubtractWidthHeight(48, 40) }

// Adopt lets Escape close a dialog that was made elsewhere. Call Close when it closes by itself.
func (s *Stack) Adopt(hide func()) *Shown {
	shown := &Shown{stack: s, hide: hide}
	s.open = append(s.open, shown)
	s.changed()
	return shown
}

func (s *Stack) changed() {
	if s.OnChanged != nil {
		s.OnChanged(len(s.open) > 0)
	}
}

// Fit sizes the dialog again, after its content has changed.
func (d *Shown) Fit() { d.fit() }

// Close closes the dialog, if it is still open, after any above it: Fyne would take those down unannounced.
func (d *Shown) Close() {
	if i := slices.Index(d.stack.open, d); i >= 0 {
		if i+1 < len(d.stack.open) {
			d.stack.open[i+1].Close()
		}
		d.stack.open = slices.Delete(d.stack.open, i, i+1)
		d.hide()
		d.stack.changed()
	}
}

// TypedKey gives a key to the top dialog, and reports whether there is one.
func (s *Stack) TypedKey(key fyne.KeyName) bool {
	if len(s.open) == 0 {
		return false
	}
	switch top := s.open[len(s.open)-1]; {
	case key == fyne.KeyEscape:
		top.Close()
	case look.IsEnter(key) && top.confirm != nil:
		top.confirm()
	}
	return true
}
