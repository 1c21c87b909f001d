package stage

import (
	"slices"

	"fyne.io/fyne/v2"

	"othello/core"
	"othello/gui/shell/action"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

// Walker is a page whose game can be stepped through.
type Walker interface {
	Game() *core.Game
	// Place is the node on show.
	Place() *core.Node
	GoTo(*core.Node)
}

// LiveGame is a page whose game may be under way, when a brush of the wheel must not rewind it.
type LiveGame interface{ Live() bool }

// Steps move through the game of the page on show.
type Steps struct{ First, Back, Forward, Last, Variation *action.Action }

func (s *Stage) newSteps() Steps {
	// A step applies if there is a move on its side of the current place.
	step := func(label string, key fyne.KeyName, side, place func(*core.Node) *core.Node) *action.Action {
		return &action.Action{
			Label: label, Key: key,
			Enabled: func() bool { return s.Place() != nil && side(s.Place()) != nil },
			Run: func() {
				if walker, walks := s.page.(Walker); walks {
					walker.GoTo(place(walker.Place()))
				}
			},
		}
	}
	variation := step(text.T("Next variation"), "", nextVariation, nextVariation)
	variation.Shortcut = action.Command(fyne.KeyB)
	before, after := (*core.Node).Previous, (*core.Node).Next
	return Steps{
		First:     step(text.T("First position"), fyne.KeyHome, before, func(*core.Node) *core.Node { return s.Game().Root() }),
		Back:      step(text.T("Previous move"), fyne.KeyLeft, before, before),
		Forward:   step(text.T("Next move"), fyne.KeyRight, after, after),
		Last:      step(text.T("Last position"), fyne.KeyEnd, after, (*core.Node).Last),
		Variation: variation,
	}
}

// nextVariation is the move after the latest one among those tried in its place, going round.
// At the end of a game it is the first move tried from there. With no other, it is nil.
func nextVariation(now *core.Node) *core.Node {
	if tried := now.Variations(); len(tried) > 0 && now.Next() == nil {
		return tried[0]
	}
	turn := now.Previous()
	if turn == nil || len(turn.Children()) < 2 {
		return nil
	}
	tried := turn.Children()
	return tried[(slices.Index(tried, now.Played())+1)%len(tried)]
}

func (s *Stage) wheel(forward bool) {
	if game, is := s.page.(LiveGame); is && game.Live() {
		return
	}
	if forward {
		s.set.Do(s.Steps.Forward)
	} else {
		s.set.Do(s.Steps.Back)
	}
}

// StepButtons is a row with a button for each step, and then any others.
// The window keeps them up to date for good, so a page makes them only once.
func (s *Stage) StepButtons(others ...fyne.CanvasObject) *fyne.Container {
	return look.Row(look.Gap, 30, append([]fyne.CanvasObject{
		s.set.Button(s.Steps.First, look.FirstIcon), s.set.Button(s.Steps.Back, look.BackIcon),
		s.set.Button(s.Steps.Forward, look.ForwardIcon), s.set.Button(s.Steps.Last, look.LastIcon),
	}, others...)...)
}
