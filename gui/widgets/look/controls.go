package look

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Fyne gives every key to the focused control, which drops those that it has no use for.
// These controls hand them on, so that Escape, the arrows and typed squares always work.

// PassKey gives a key to the window's own handler.
func PassKey(from fyne.CanvasObject, event *fyne.KeyEvent) {
	if c := fyne.CurrentApp().Driver().CanvasForObject(from); c != nil && c.OnTypedKey() != nil {
		c.OnTypedKey()(event)
	}
}

// PassRune gives a character to the window's own handler.
func PassRune(from fyne.CanvasObject, r rune) {
	if c := fyne.CurrentApp().Driver().CanvasForObject(from); c != nil && c.OnTypedRune() != nil {
		c.OnTypedRune()(r)
	}
}

// IsEnter reports whether a key is either of the two that confirm.
func IsEnter(key fyne.KeyName) bool { return key == fyne.KeyReturn || key == fyne.KeyEnter }

// DropMenu opens a menu below an object.
func DropMenu(menu *fyne.Menu, below fyne.CanvasObject) {
	c := fyne.CurrentApp().Driver().CanvasForObject(below)
	widget.ShowPopUpMenuAtRelativePosition(menu, c, fyne.NewPos(0, below.Size().Height), below)
}

// Select is a drop-down list.
type Select struct{ widget.Select }

// NewSelect sets a value from a drop-down list. changed may be nil.
func NewSelect[T comparable](value *T, changed func(), options ...Option[T]) *Select {
	s := &Select{}
	for _, option := range options {
		s.Options = append(s.Options, option.Label)
	}
	s.Selected = s.Options[max(0, slices.IndexFunc(options, func(o Option[T]) bool { return o.Value == *value }))]
	*value = options[s.SelectedIndex()].Value
	s.OnChanged = func(string) {
		*value = options[s.SelectedIndex()].Value
		if changed != nil {
			changed()
		}
	}
	s.ExtendBaseWidget(s)
	return s
}

// TypedKey is for Fyne.
func (s *Select) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape || IsEnter(event.Name) {
		PassKey(s, event)
		return
	}
	s.Select.TypedKey(event)
}

// Check is a box to tick.
type Check struct{ widget.Check }

// NewCheck sets a value with a tick. changed may be nil.
func NewCheck(label string, value *bool, changed func()) *Check {
	c := &Check{}
	c.Text, c.Checked = label, *value
	c.OnChanged = func(ticked bool) {
		*value = ticked
		if changed != nil {
			changed()
		}
	}
	c.ExtendBaseWidget(c)
	return c
}

// TypedKey is for Fyne. The space that ticks the box comes as a character.
func (c *Check) TypedKey(event *fyne.KeyEvent) {
	if event.Name != fyne.KeySpace {
		PassKey(c, event)
	}
}

// List is a long list of rows, each of which does something when it is chosen.
type List struct{ widget.List }

// NewList makes rows as they scroll into view, and has show fill them in.
func NewList[Row fyne.CanvasObject](length func() int, newRow func() Row, show func(Row, int), chosen func(int)) *List {
	l := &List{}
	l.Length, l.HideSeparators = length, true
	l.CreateItem = func() fyne.CanvasObject { return newRow() }
	l.UpdateItem = func(i int, object fyne.CanvasObject) {
		if row, ok := object.(Row); ok && i < length() {
			show(row, i)
		}
	}
	l.OnSelected = func(i int) {
		l.UnselectAll()
		if c := fyne.CurrentApp().Driver().CanvasForObject(l); c != nil && c.Focused() == l {
			c.Unfocus()
		}
		chosen(i)
	}
	l.ExtendBaseWidget(l)
	return l
}

// TypedKey is for Fyne.
func (l *List) TypedKey(event *fyne.KeyEvent) {
	switch {
	case IsEnter(event.Name):
		l.List.TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace})
	case event.Name == fyne.KeyUp || event.Name == fyne.KeyDown || event.Name == fyne.KeySpace:
		l.List.TypedKey(event)
	default:
		PassKey(l, event)
	}
}

// TypedRune is for Fyne.
func (l *List) TypedRune(r rune) { PassRune(l, r) }
