package stage

import (
	"fyne.io/fyne/v2"

	"othello/gui/widgets/look"
)

const (
	margin                   = 14
	gap                      = 16
	narrowPanel, widestPanel = 310, 400
	// gaugeRoom is kept even while there is no gauge, so that the board never moves.
	gaugeWidth, gaugeRoom = 12, 12
)

// screenLayout places the gauge, a square board that takes the height, and the panel.
// A sheet takes the board's width, and the whole height.
type screenLayout struct{}

func (screenLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(780, 520) }

func (screenLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width, height := size.Width-2*margin-gap-gaugeRoom, size.Height-2*margin
	side := min(height, width-narrowPanel)
	panel := min(width-side, widestPanel)
	left := float32(int(margin + gaugeRoom + (width-side-panel)/2))
	top := float32(int(margin + (height-side)/2))
	frame := float32(int(side / 25))
	look.Place(objects[0], left-gaugeWidth-7, top+frame, gaugeWidth, side-2*frame)
	look.Place(objects[1], left, top, side, side)
	look.Place(objects[2], left, margin, side, height)
	look.Place(objects[3], left+side+gap, margin, panel, height)
}
