package moves

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"othello/core"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

// note is a move's comment, or a variation tried in its place, in full below the move's row.
type note struct {
	widget.BaseWidget
	list *List
	// after is the index of its move, and target where a click leads.
	after  int
	target *core.Node
	words  *widget.Label
}

func newNote(list *List) *note {
	n := &note{list: list, words: look.NewWrapped("")}
	n.words.SizeName = theme.SizeNameCaptionText
	n.ExtendBaseWidget(n)
	return n
}

func (n *note) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(look.Pad(n.words, 4, -5))
}

func (n *note) Tapped(*fyne.PointEvent) { n.list.goTo(n.target) }

func (*note) Cursor() desktop.Cursor { return desktop.PointerCursor }

// annotate adds the notes of the i-th move.
func (l *List) annotate(i int) {
	add := func(target *core.Node, words string) {
		if l.noted == len(l.notes) {
			l.notes = append(l.notes, newNote(l))
		}
		n := l.notes[l.noted]
		if n.after, n.target = i, target; n.words.Text != words {
			n.words.SetText(words)
		}
		l.noted++
		l.grid.Objects = append(l.grid.Objects, n)
	}
	move := l.cells[i].node
	if move.Comment != "" {
		add(move, fmt.Sprintf("%v: %s", move.Move(), quoted(move)))
	}
	for _, other := range l.cells[i].choices() {
		if other != move && !other.IsPass() {
			add(other, "("+l.spelled(other)+")")
		}
	}
}

func quoted(n *core.Node) string { return text.T("“%s”", text.Plain(n.Comment, len(n.Comment))) }

// spelled is the line from a move to its end, with its comments.
func (l *List) spelled(first *core.Node) string {
	words := []string{fmt.Sprintf("%d.", l.Before+first.Number())}
	for n := first; n != nil; n = n.Next() {
		if words = append(words, n.Played().Move().String()); n.Played().Comment != "" {
			words = append(words, quoted(n.Played()))
		}
	}
	return strings.Join(words, " ")
}

// gridLayout puts the moves in two columns, and the notes of each row below it.
type gridLayout struct{ *List }

func (l gridLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, l.height) }

func (l gridLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := float32(int((size.Width - columnGap) / 2))
	cells, notes := l.cells[:len(objects)-l.noted], l.notes[:l.noted]
	l.height = 0
	for i, cell := range cells {
		column := (i + l.skipped) % 2
		look.Place(cell, float32(column)*(width+columnGap), l.height, width, rowHeight)
		if column == 0 && i < len(cells)-1 {
			continue
		}
		for l.height += rowHeight; len(notes) > 0 && notes[0].after <= i; notes = notes[1:] {
			notes[0].Resize(fyne.NewSize(size.Width, notes[0].Size().Height)) // wrapped text knows its height only once it has its width
			look.Place(notes[0], 0, l.height, size.Width, notes[0].MinSize().Height)
			l.height += notes[0].Size().Height
		}
	}
}
