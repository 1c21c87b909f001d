// Package moves is the clickable list of a game's moves.
package moves

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"othello/core"
	"othello/gui/widgets/look"
)

const (
	rowHeight = 28
	columnGap = 8
)

// Detail is what a list says beside a move. A Mark follows the square, in the colour of a warning or an error.
type Detail struct {
	Mark, Aside string
	Grave       bool
	// Flipped puts a turning disc after the Aside.
	Flipped bool
}

// Flips gives the number of discs that a move flipped.
func Flips(n *core.Node) Detail { return Detail{Aside: strconv.Itoa(n.Flips().Count()), Flipped: true} }

// List shows the line being played, with Black's moves on the left and White's on the right.
type List struct {
	Content fyne.CanvasObject
	// Before is the number of moves that came before the first one listed.
	Before int
	// Annotated lists the comments and variations too.
	Annotated bool

	describe func(*core.Node) Detail
	scroll   *container.Scroll
	grid     *fyne.Container
	cells    []*cell
	// notes has the noted ones that are in use, and then spare ones.
	notes  []*note
	noted  int
	height float32
	goTo   func(*core.Node)
	// skipped is 1 when White moves first, which leaves the first place empty.
	skipped int
	// current is the index of the marked move, or -1.
	current  int
	revealed reveal
}

type reveal struct {
	place  *core.Node
	moves  int
	height float32
}

// NewList makes an empty list. goTo hears of a click on a move or a variation.
func NewList(goTo func(*core.Node), describe func(*core.Node) Detail) *List {
	l := &List{goTo: goTo, describe: describe}
	l.grid = container.New(gridLayout{l})
	l.scroll = container.NewVScroll(l.grid)
	l.Content = container.New(revealLayout{l}, l.scroll)
	return l
}

// Show lists the line through a place in a game, and scrolls to that place.
func (l *List) Show(now *core.Node) {
	path := now.Last().Path()
	l.skipped, l.current = 0, -1
	if len(path) > 0 && path[0].Mover() == core.White {
		l.skipped = 1
	}
	l.grid.Objects = l.grid.Objects[:0]
	number := l.Before
	for i, n := range path {
		if i == len(l.cells) {
			l.cells = append(l.cells, newCell(l))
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
	l.noted = 0
	for i := 0; l.Annotated && i < len(path); i++ {
		l.annotate(i)
	}
	gridLayout{l}.Layout(l.grid.Objects, l.scroll.Size())
	l.grid.Resize(l.grid.MinSize().Max(l.scroll.Size()))
	look.Arrange(l.grid)
	// Someone who has scrolled away stays there until something moves.
	if revealed := (reveal{now, len(path), l.scroll.Size().Height}); revealed != l.revealed {
		l.revealed = revealed
		l.revealCurrent()
	}
}

// revealLayout keeps the current move in sight when the cards round the list change its height.
type revealLayout struct{ *List }

func (l revealLayout) MinSize([]fyne.CanvasObject) fyne.Size { return l.scroll.MinSize() }

func (l revealLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	l.scroll.Resize(size)
	if l.revealed.place != nil && l.revealed.height != size.Height {
		l.revealed.height = size.Height
		l.revealCurrent()
	}
}

func (l *List) revealCurrent() {
	var top float32
	if l.current >= 0 {
		top = l.cells[l.current].Position().Y
	}
	height := l.scroll.Size().Height
	offset := min(max(l.scroll.Offset.Y, top+rowHeight-height), top, l.grid.Size().Height-height)
	l.scroll.ScrollToOffset(fyne.NewPos(0, max(0, offset)))
}
