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
	// user has the words speak to the user, whose side rises from the bottom.
	user bool
}

const scaleTextSize, scaleInset = 10.5, 7

func (s *scale) parts() []fyne.CanvasObject {
	return []fyne.CanvasObject{&s.above, &s.below, &s.moves[0], &s.moves[1], &s.moves[2]}
}

func (s *scale) words() (above, below string) {
	if s.user {
		return text.T("You lead by %d", scaleLead), text.T("You trail by %d", scaleLead)
	}
	return text.T("Black leads by %d", scaleLead), text.T("White leads by %d", scaleLead)
}

// width is the room that the words take at the left.
func (s *scale) width() float32 {
	return max(s.above.Size().Width, s.below.Size().Width) + 2*scaleInset
}

// arrange keeps the words off the curve: those of a guide line shrink to its number, and a move's number is left out.
func (s *scale) arrange(size fyne.Size, span float64, crossed func(*canvas.Text) bool) {
	place := func(t *canvas.Text, words string, x float32, lead float64) {
		t.Text, t.TextSize, t.Color = words, scaleTextSize, unknownArea
		room := t.MinSize()
		y := size.Height*float32(1-board.BlackShare(lead)) - room.Height/2
		look.Place(t, x, min(max(y, 0), size.Height-room.Height), room.Width, room.Height)
	}
	label := func(t *canvas.Text, words string, lead float64) {
		trial := &canvas.Text{}
		if place(trial, words, scaleInset, lead); crossed(trial) {
			words = text.Lead(lead)
		}
		if t.Text != words {
			defer canvas.Refresh(t)
		}
		place(t, words, scaleInset, lead)
	}
	above, below := s.words()
	label(&s.above, above, scaleLead)
	label(&s.below, below, -scaleLead)
	for i := range s.moves {
		t, number := &s.moves[i], 30+10*i
		place(t, strconv.Itoa(number), size.Width*float32(float64(number)/span)-6, -64)
		look.SetVisible(t, float64(number+2) <= span && !crossed(t))
	}
}
