package look

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// Pad puts space round an object.
func Pad(object fyne.CanvasObject, sides, ends float32) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(ends, ends, sides, sides), object)
}

// Stack puts objects one below another.
func Stack(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(gap), objects...)
}

// Row puts objects side by side, at least as high as given. Their widths are equal, unless one would not fit.
func Row(gap, height float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(rowLayout{gap, height}, objects...)
}

// Buttons is the row at the foot of a panel.
func Buttons(buttons ...fyne.CanvasObject) *fyne.Container { return Row(Gap, 38, buttons...) }

type rowLayout struct{ gap, height float32 }

func shown(objects []fyne.CanvasObject) []fyne.CanvasObject {
	return slices.DeleteFunc(slices.Clone(objects), func(o fyne.CanvasObject) bool { return !o.Visible() })
}

func (l rowLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	row := fyne.NewSize(-l.gap, l.height)
	for _, object := range shown(objects) {
		least := object.MinSize()
		row = fyne.NewSize(row.Width+l.gap+least.Width, max(row.Height, least.Height))
	}
	return row
}

func (l rowLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects = shown(objects)
	count := float32(len(objects))
	even, spare := (size.Width+l.gap)/count-l.gap, size.Width-l.MinSize(objects).Width
	crowded := slices.ContainsFunc(objects, func(o fyne.CanvasObject) bool { return o.MinSize().Width > even })
	x := float32(0)
	for _, object := range objects {
		width := even
		if crowded {
			width = object.MinSize().Width + spare/count
		}
		Place(object, x, 0, width, size.Height)
		x += width + l.gap
	}
}

// Column puts objects one below another, and gives the spare height to the one at index stretch.
func Column(stretch int, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(columnLayout{stretch}, objects...)
}

type columnLayout struct{ stretch int }

func (columnLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return layout.NewCustomPaddedVBoxLayout(Gap).MinSize(objects)
}

func (l columnLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for _, object := range objects { // wrapped text knows its height only once it has its width
		object.Resize(fyne.NewSize(size.Width, object.Size().Height))
	}
	spare, y := size.Height-l.MinSize(objects).Height, float32(0)
	for i, object := range objects {
		if !object.Visible() {
			continue
		}
		height := object.MinSize().Height
		if i == l.stretch {
			height = max(0, height+spare)
		}
		Place(object, 0, y, size.Width, height)
		y += height + Gap
	}
}

// Beside puts objects side by side, and gives the spare width to the one at index stretch.
func Beside(stretch int, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(besideLayout{stretch}, objects...)
}

type besideLayout struct{ stretch int }

func (besideLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return layout.NewCustomPaddedHBoxLayout(Gap).MinSize(objects)
}

func (l besideLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	spare, x := size.Width-l.MinSize(objects).Width, float32(0)
	for i, object := range objects {
		if !object.Visible() {
			continue
		}
		width := object.MinSize().Width
		if i == l.stretch {
			width = max(0, width+spare)
		}
		Place(object, x, 0, width, size.Height)
		x += width + Gap
	}
}

// Arrange lays a container out again, with those inside it, after their content has changed size.
// Unlike Refresh, it redraws only what moves.
func Arrange(c *fyne.Container) {
	c.Layout.Layout(c.Objects, c.Size())
	for _, object := range c.Objects {
		if !object.Visible() {
			continue
		}
		switch inner := object.(type) {
		case *fyne.Container:
			Arrange(inner)
		case interface{ arrange() }:
			inner.arrange()
		}
	}
}

// Middle gives an object the whole width, and centres it in the height.
func Middle(object fyne.CanvasObject) *fyne.Container { return container.New(middleLayout{}, object) }

type middleLayout struct{}

func (middleLayout) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (middleLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	object := objects[0]
	object.Resize(fyne.NewSize(size.Width, object.Size().Height))
	height := object.MinSize().Height
	Place(object, 0, (size.Height-height)/2, size.Width, height)
}

// Flush takes away the padding of a paragraph, so that it lines up with labels.
func Flush(paragraph fyne.CanvasObject) *fyne.Container { return Pad(paragraph, -8, -8) }

// Wide gives an object at least a width.
func Wide(width float32, object fyne.CanvasObject) *fyne.Container {
	return container.NewStack(container.NewGridWrap(fyne.NewSize(width, 0), layout.NewSpacer()), object)
}

// Pages lays objects over each other, in the room that the largest takes whether it is shown or not.
func Pages(pages ...fyne.CanvasObject) *fyne.Container { return container.New(pagesLayout{}, pages...) }

type pagesLayout struct{}

func (pagesLayout) MinSize(pages []fyne.CanvasObject) (size fyne.Size) {
	for _, page := range pages {
		size = size.Max(page.MinSize())
	}
	return size
}

func (pagesLayout) Layout(pages []fyne.CanvasObject, size fyne.Size) {
	for _, page := range pages {
		Place(page, 0, 0, size.Width, size.Height)
	}
}
