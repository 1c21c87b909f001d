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
	GoTo(*core.Node)
}

// Steps move through the game of the page on show.
type Steps struct{ First, Back, Forward, Last, Variation *action.Action }

func (s *Stage) newSteps() Steps {
	// A step applies if there is a move on its side of the current place.
	step := func(label string, key fyne.KeyName, side func(*core.Node) *core.Node, place func(*core.Game) *core.Node) *action.Action {
		return &action.Action{
			Label: label, Key: key,
			Enabled: func() bool { return s.Game() != nil && side(s.Game().Current()) != nil },
			Run: func() {
				if walker, walks := s.page.(Walker); walks {
					walker.GoTo(place(walker.Game()))
				}
			},
		}
	}
	variation := step(text.T("Next variation"), "", nextVariation, func(g *core.Game) *core.Node { return nextVariation(g.Current()) })
	variation.Shortcut = action.Command(fyne.KeyB)
	before, after := (*core.Node).Previous, (*core.Node).Next
	return Steps{
		First:     step(text.T("First position"), fyne.KeyHome, before, (*core.Game).Root),
		Back:      step(text.T("Previous move"), fyne.KeyLeft, before, func(g *core.Game) *core.Node { return g.Current().Previous() }),
		Forward:   step(text.T("Next move"), fyne.KeyRight, after, func(g *core.Game) *core.Node { return g.Current().Next() }),
		Last:      step(text.T("Last position"), fyne.KeyEnd, after, func(g *core.Game) *core.Node { return g.Current().Last() }),
		Variation: variation,
	}
}

// nextVariation is the move after the latest one among those tried in its place, going round. With no other, it is nil.
func nextVariation(now *core.Node) *core.Node {
	turn := now.Previous()
	if turn == nil || len(turn.Children()) < 2 {
		return nil
	}
	tried := turn.Children()
	return tried[(slices.Index(tried, now.Played())+1)%len(tried)]
}

func (s *Stage) wheel(forward bool) {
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
