package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Surface is a large rounded rectangle, built from strips. Without a graphics card every pixel of
// a rounded shape is costly, and Fyne draws the whole window for each frame of an animation.
type Surface struct{ top, bottom, left, right canvas.Rectangle }

// Parts are the strips, for a renderer to list.
func (s *Surface) Parts() []fyne.CanvasObject {
	return []fyne.CanvasObject{&s.top, &s.bottom, &s.left, &s.right}
}

// Fill sets the colour, which must be opaque.
func (s *Surface) Fill(fill color.Color) {
	s.top.FillColor, s.bottom.FillColor, s.left.FillColor, s.right.FillColor = fill, fill, fill, fill
	s.top.Refresh()
}

// Arrange covers a border of the given width, leaving the middle to something else.
// A border of half the size covers it all.
func (s *Surface) Arrange(size fyne.Size, radius, border float32) {
	ends := max(2*radius, min(border, 3*radius))
	s.top.CornerRadius, s.bottom.CornerRadius = radius, radius
	Place(&s.top, 0, 0, size.Width, ends)
	Place(&s.bottom, 0, size.Height-ends, size.Width, ends)
	Place(&s.left, 0, radius, border+1, size.Height-2*radius)
	Place(&s.right, size.Width-border, radius, border, size.Height-2*radius)
}
