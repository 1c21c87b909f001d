package reviewtab

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"othello/gui/text"
	"othello/gui/widgets/board"
	"othello/gui/widgets/look"
)

// scale is the graph's words: what its guide lines stand for, and the numbers of some moves.
type scale struct {
	above, below canvas.Text
	moves        [3]canvas.Text
}

const scaleTextSize, scaleInset = 10.5, 7

func (s *scale) parts() []fyne.CanvasObject {
	return []fyne.CanvasObject{&s.above, &s.below, &s.moves[0], &s.moves[1], &s.moves[2]}
}

func (s *scale) name(user bool) {
	above, below := text.T("Black leads by %d", scaleLead), text.T("White leads by %d", scaleLead)
	if user {
		above, below = text.T("You lead by %d", scaleLead), text.T("You trail by %d", scaleLead)
	}
	if above != s.above.Text {
		s.above.Text, s.below.Text = above, below
		canvas.Refresh(&s.above)
		canvas.Refresh(&s.below)
	}
}

// width is the room that the words take at the left.
func (s *scale) width() float32 {
	return max(s.above.Size().Width, s.below.Size().Width) + 2*scaleInset
}

func (s *scale) arrange(size fyne.Size, span float64) {
	place := func(t *canvas.Text, x float32, lead float64) {
		t.TextSize, t.Color = scaleTextSize, unknownArea
		room := t.MinSize()
		y := size.Height*float32(1-board.BlackShare(lead)) - room.Height/2
		look.Place(t, x, min(max(y, 0), size.Height-room.Height), room.Width, room.Height)
	}
	place(&s.above, scaleInset, scaleLead)
	place(&s.below, scaleInset, -scaleLead)
	for i := range s.moves {
		number := 30 + 10*i
		s.moves[i].Text, s.moves[i].Hidden = strconv.Itoa(number), float64(number+2) > span
		place(&s.moves[i], size.Width*float32(float64(number)/span)-6, -64)
	}
}
