package look

import (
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

// Row puts objects side by side at equal widths, at least as high as given.
func Row(gap, height float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(rowLayout{gap, height}, objects...)
}

type rowLayout struct{ gap, height float32 }

func (l rowLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	cell := fyne.NewSize(0, l.height)
	for _, object := range objects {
		cell = cell.Max(object.MinSize())
	}
	return fyne.NewSize((cell.Width+l.gap)*float32(len(objects))-l.gap, cell.Height)
}

func (l rowLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	step := (size.Width + l.gap) / float32(len(objects))
	for i, object := range objects {
		Place(object, float32(i)*step, 0, step-l.gap, size.Height)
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

// Screen is a square board that takes the height, with a panel beside it.
func Screen(board, panel fyne.CanvasObject) *fyne.Container {
	return container.New(screenLayout{}, board, panel)
}

const (
	screenMargin             = 14
	screenGap                = 18
	narrowPanel, widestPanel = 300, 400
)

type screenLayout struct{}

func (screenLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(760, 500) }

func (screenLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width, height := size.Width-2*screenMargin-screenGap, size.Height-2*screenMargin
	side := min(height, width-narrowPanel)
	panel := min(width-side, widestPanel)
	left := float32(int(screenMargin + (width-side-panel)/2))
	top := float32(int(screenMargin + (height-side)/2))
	Place(objects[0], left, top, side, side)
	Place(objects[1], left+side+screenGap, screenMargin, panel, height)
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
