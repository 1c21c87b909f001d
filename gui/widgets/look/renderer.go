package look

import "fyne.io/fyne/v2"

// Renderer is a fyne.WidgetRenderer made of functions, for a widget whose parts are fixed.
type Renderer struct {
	Parts   []fyne.CanvasObject
	Least   func() fyne.Size
	Arrange func(fyne.Size)
	// Paint applies the widget's state and the theme to the parts. It may be nil.
	Paint func()
}

// NewRenderer paints the parts for the first time.
func NewRenderer(r Renderer) fyne.WidgetRenderer {
	r.Refresh()
	return &r
}

// Objects is for Fyne.
func (r *Renderer) Objects() []fyne.CanvasObject { return r.Parts }

// MinSize is for Fyne.
func (r *Renderer) MinSize() fyne.Size { return r.Least() }

// Layout is for Fyne.
func (r *Renderer) Layout(size fyne.Size) { r.Arrange(size) }

// Refresh is for Fyne.
func (r *Renderer) Refresh() {
	if r.Paint != nil {
		r.Paint()
	}
}

// Destroy is for Fyne.
func (*Renderer) Destroy() {}

// Fixed is a Least that never changes.
func Fixed(width, height float32) func() fyne.Size {
	return func() fyne.Size { return fyne.NewSize(width, height) }
}

// Place moves and sizes an object.
func Place(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(width, height))
}
