package analysis

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"othello/ai"
	"othello/ai/coach/review"
	"othello/core"
	"othello/gui/shell/stage"
	"othello/gui/text"
	"othello/gui/widgets/board"
	"othello/gui/widgets/look"
)

// Switch is the analysis of one tab, which the user turns on and off.
type Switch struct {
	On bool
	// BestLine is for the tab's panel: the line, which a click steps through, and how far the search has got.
	BestLine *fyne.Container

	analyzer              *Analyzer
	viewer                *Viewer
	value, moves, reached *look.Label
	goOn                  *look.Button

	// at is the place that is analysed, and lines what is known of its moves.
	at    *core.Node
	lines []ai.Line
	// lead is the latest that was known, which the bar keeps until there is another.
	lead float64
}

// NewSwitch analyses the place on show.
func NewSwitch(on bool, analyzer *Analyzer, viewer *Viewer) *Switch {
	s := &Switch{
		On: on, analyzer: analyzer, viewer: viewer,
		value: look.NewLabel("", look.Strong.Whole()), moves: look.NewLabel("", look.Body), reached: look.NewLabel("", look.Caption),
	}
	step := look.IconButton(nil, text.T("Step through the best line"), s.StepThrough)
	s.goOn = look.Short(look.NewButton("", s.GoOnOrStop))
	words := look.Pad(look.Stack(0, look.Beside(1, s.value, s.moves), s.reached), 8, 2)
	s.BestLine = look.Beside(0, container.NewStack(look.Short(step), words), container.NewCenter(s.goOn))
	return s
}

// Rest stops the search, for when the tab goes.
func (s *Switch) Rest() { s.analyzer.Stop() }

// Known is all that reviews and analysis have found about the moves from a place, the best first.
func (s *Switch) Known(at *core.Node) []ai.Line {
	var reviewed []ai.Line
	for _, n := range at.Children() {
		if n.Review != nil && n.Review.Effort > 0 {
			reviewed = review.Deepest(review.Move{MoveReview: n.Review}.Lines(), reviewed)
		}
	}
	return review.Agreed(s.analyzer.known[at.Position()].lines, reviewed)
}

// Rested is the analysis of a position once its search has ended, and otherwise nil.
func (s *Switch) Rested(p core.Position) []ai.Line {
	if found := s.analyzer.known[p]; found.rested {
		return found.lines
	}
	return nil
}

// Scene is the view of a place with its analysis, if that is on, and with the line of any hint.
// While the engine is busy, it only glances.
func (s *Switch) Scene(view board.View, at *core.Node, busy bool, hint ...ai.Line) stage.Scene {
	p := at.Position()
	look.SetVisible(s.BestLine, s.On && !p.Over())
	if s.at, s.lines = at, nil; !s.On {
		s.Rest()
		return stage.Scene{View: view}
	}
	if busy {
		s.analyzer.watch(p, glance)
	} else {
		s.analyzer.watch(p, settle)
	}
	s.lines = review.Agreed(s.Known(at), hint)
	s.describe()
	view.Dots, view.Values = 0, map[core.Square]board.Value{} // dots would only flicker before the values come
	for _, line := range s.lines {
		view.Values[line.Moves[0]] = board.Value{Text: text.Lead(line.Score.Discs()), Proved: line.Exact()}
	}
	if p.Over() {
		s.lead = float64(p.Lead(core.Black))
	} else if len(s.lines) > 0 {
		view.Ring = s.lines[0].Moves[0].Bit()
		if s.lead = s.lines[0].Score.Discs(); p.Turn == core.White {
			s.lead = -s.lead
		}
	}
	return stage.Scene{View: view, Gauged: true, BlackLead: s.lead}
}

func (s *Switch) describe() {
	var value, squares, reached string
	if p := s.at.Position(); len(s.lines) > 0 {
		best := s.lines[0]
		value, squares = text.Color(p.Turn)+" "+text.Lead(best.Score.Discs()), text.Squares(best.Moves)
		reached = text.Reached(p, best, s.analyzer.known[p].outcome)
	}
	s.value.SetText(value)
	s.moves.SetText(squares)
	s.reached.SetText(reached)
	look.SetVisible(s.goOn, s.CanGoOn())
	if s.analyzer.Searching() {
		s.goOn.SetText(text.T("Stop"))
	} else {
		s.goOn.SetText(text.T("Go on"))
	}
}

// CanGoOn reports whether there are values that are not proved, and the engine is free to improve them.
func (s *Switch) CanGoOn() bool {
	lines := s.analyzer.known[s.analyzer.question.position].lines
	return s.HasLine() && s.analyzer.question.reach > glance && len(lines) > 0 && !lines[len(lines)-1].Exact()
}

// Searching reports whether the values may still change.
func (s *Switch) Searching() bool { return s.On && s.analyzer.Searching() }

// GoOnOrStop stops the search, or lets one that rests run until it has a proof.
func (s *Switch) GoOnOrStop() {
	if p := s.at.Position(); s.analyzer.Searching() {
		s.analyzer.hold(p)
	} else {
		s.analyzer.watch(p, prove)
		s.analyzer.changed()
	}
}

// HasLine reports whether there is a best line to step through.
func (s *Switch) HasLine() bool { return s.On && len(s.lines) > 0 }

// StepThrough opens the best line.
func (s *Switch) StepThrough() {
	if s.HasLine() {
		line := s.lines[0]
		s.viewer.Open(Demonstration{
			Title: text.T("Best line"), Body: text.Forecast(s.at.Position().Turn, line.Score.Discs(), line.Exact()),
			From: s.at, Moves: line.Moves,
		})
	}
}
