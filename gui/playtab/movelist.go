package playtab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"othello/core"
	"othello/gui/look"
)

const (
	rowHeight = 28
	columnGap = 8
)

// moveList shows the line being played, with Black's moves on the left and White's on the right.
type moveList struct {
	scroll       *container.Scroll
	grid         *fyne.Container
	cells        []*moveCell
	goTo, follow func(*core.Node)
	// skipped is 1 when White moves first, which leaves the first place empty.
	skipped int
	// current is the index of the marked move, or -1.
	current int
}

func newMoveList(goTo, follow func(*core.Node)) *moveList {
	l := &moveList{goTo: goTo, follow: follow}
	l.grid = container.New(l)
	l.scroll = container.NewVScroll(l.grid)
	return l
}

func (l *moveList) show(now *core.Node) {
	path := now.Last().Path()
	l.skipped, l.current = 0, -1
	if len(path) > 0 && path[0].Mover() == core.White {
		l.skipped = 1
	}
	l.grid.Objects = l.grid.Objects[:0]
	number := 0
	for i, n := range path {
		if i == len(l.cells) {
			l.cells = append(l.cells, newMoveCell(l))
		}
		if !n.IsPass() {
			number++
		}
		if n == now.Played() {
			l.current = i
		}
		l.cells[i].show(n, number, i == l.current)
		l.grid.Objects = append(l.grid.Objects, l.cells[i])
	}
	l.grid.Resize(l.MinSize(l.grid.Objects).Max(l.scroll.Size()))
	l.Layout(l.grid.Objects, l.grid.Size())
	l.revealCurrent()
}

func (l *moveList) revealCurrent() {
	top := float32(max(0, l.current+l.skipped)/2) * rowHeight
	height := l.scroll.Size().Height
	offset := min(max(l.scroll.Offset.Y, top+rowHeight-height), top, l.grid.Size().Height-height)
	l.scroll.ScrollToOffset(fyne.NewPos(0, max(0, offset)))
}

func (l *moveList) MinSize(cells []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, float32((len(cells)+l.skipped+1)/2)*rowHeight)
}

func (l *moveList) Layout(cells []fyne.CanvasObject, size fyne.Size) {
	width := float32(int((size.Width - columnGap) / 2))
	for i, cell := range cells {
		place := i + l.skipped
		look.Place(cell, float32(place%2)*(width+columnGap), float32(place/2)*rowHeight, width, rowHeight)
	}
}
