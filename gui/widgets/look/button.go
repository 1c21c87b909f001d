package look

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Button is pressed by Enter as well as Space.
type Button struct {
	widget.Button
	// Name says what a button with no text does.
	Name           string
	short, focused bool
}

// NewButton makes a plain button.
func NewButton(label string, tapped func()) *Button {
	b := &Button{}
	b.Text, b.OnTapped = label, tapped
	b.ExtendBaseWidget(b)
	return b
}

// Primary is a button for the thing that the user most likely wants.
func Primary(label string, tapped func()) *Button {
	b := NewButton(label, tapped)
	b.Importance = widget.HighImportance
	return b
}

// IconButton is a flat button with no text.
func IconButton(icon fyne.Resource, name string, tapped func()) *Button {
	b := NewButton("", tapped)
	b.Icon, b.Name, b.Importance = icon, name, widget.LowImportance
	return b
}

// Short lets a button be lower than its padding asks.
func Short(b *Button) *Button {
	b.short = true
	return b
}

// MinSize is for Fyne.
func (b *Button) MinSize() fyne.Size {
	size := b.Button.MinSize()
	if b.short {
		size.Height = 26
	}
	return size
}

// SetText changes the label, and does nothing when that changes nothing.
func (b *Button) SetText(label string) {
	if label != b.Text {
		b.Button.SetText(label)
	}
}

// SetEnabled enables or disables a control.
func SetEnabled(control fyne.Disableable, enabled bool) {
	if enabled {
		control.Enable()
	} else {
		control.Disable()
	}
}

// TypedKey is for Fyne.
func (b *Button) TypedKey(event *fyne.KeyEvent) {
	if event.Name != fyne.KeySpace && !IsEnter(event.Name) {
		PassKey(b, event)
		return
	}
	b.Tapped(nil)
	// A tap drops the focus, and someone at the keyboard would have to find their place again.
	if c := fyne.CurrentApp().Driver().CanvasForObject(b); c != nil && c.Focused() == nil {
		c.Focus(b)
	}
}

// TypedRune is for Fyne.
func (b *Button) TypedRune(r rune) { PassRune(b, r) }

// AccessibilityLabel is for screen readers.
func (b *Button) AccessibilityLabel() string { return b.Text + b.Name }

// FocusGained is for Fyne, whose own tint would turn a bright button as grey as a disabled one.
func (b *Button) FocusGained() { b.setFocused(true) }

// FocusLost is for Fyne.
func (b *Button) FocusLost() { b.setFocused(false) }

func (b *Button) setFocused(focused bool) {
	b.focused = focused
	b.Refresh()
}

// CreateRenderer is for Fyne.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	r := ringed{b.Button.CreateRenderer(), b, &canvas.Rectangle{StrokeWidth: 2}}
	r.paint()
	return r
}

// ringed draws a ring over a button that has the focus.
type ringed struct {
	fyne.WidgetRenderer
	button *Button
	ring   *canvas.Rectangle
}

func (r ringed) Objects() []fyne.CanvasObject {
	if !r.button.focused {
		return r.WidgetRenderer.Objects()
	}
	return append(slices.Clone(r.WidgetRenderer.Objects()), r.ring)
}

func (r ringed) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.ring.Resize(size)
}

func (r ringed) Refresh() {
	r.paint()
	r.WidgetRenderer.Refresh()
}

func (r ringed) paint() {
	r.ring.StrokeColor, r.ring.CornerRadius = theme.Color(theme.ColorNameForeground), theme.Size(theme.SizeNameButtonRadius)
}

// SetBright makes a button the one that the user most likely wants, or a plain one.
func (b *Button) SetBright(bright bool) {
	importance := widget.MediumImportance
	if bright {
		importance = widget.HighImportance
	}
	if importance != b.Importance {
		b.Importance = importance
		b.Refresh()
	}
}
