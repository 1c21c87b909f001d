package analysis

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"othello/core"
	"othello/gui/shell/stage"
	"othello/gui/text"
	"othello/gui/widgets/board"
	"othello/gui/widgets/look"
)

// Switch is the analysis of one tab, which the user turns on and off.
type Switch struct {
	On bool
	// BestLine is a row for the tab's panel. A click on it steps through the line.
	BestLine *fyne.Container

	analyzer       *Analyzer
	viewer         *Viewer
	caption, moves *look.Label
}

// NewSwitch analyses the place on show.
func NewSwitch(on bool, analyzer *Analyzer, viewer *Viewer) *Switch {
	s := &Switch{
		On: on, analyzer: analyzer, viewer: viewer,
		caption: look.NewLabel("", look.Caption.Whole()), moves: look.NewLabel("", look.Body),
	}
	button := look.IconButton(nil, text.T("Step through the best line"), s.StepThrough)
	s.BestLine = container.NewStack(look.Short(button), look.Pad(look.Beside(1, s.caption, s.moves), 8, 4))
	return s
}

// Rest stops the search, for when the tab goes.
func (s *Switch) Rest() { s.analyzer.Stop() }

// Scene is the view of a position with its analysis, if that is on. While the engine is busy, it only glances.
func (s *Switch) Scene(view board.View, p core.Position, busy bool) stage.Scene {
	look.SetVisible(s.BestLine, s.On && !p.Over())
	if !s.On {
		s.Rest()
		return stage.Scene{View: view}
	}
	s.analyzer.Watch(p, busy)
	caption, squares := s.describe(p)
	s.caption.SetText(caption)
	s.moves.SetText(squares)
	return s.analyzer.Annotate(view, p)
}

func (s *Switch) describe(p core.Position) (caption, squares string) {
	line, known := s.analyzer.Best(p)
	if !known {
		return text.T("Best line"), ""
	}
	if caption = text.T("Best line"); line.Exact() {
		caption = text.T("Solved")
	}
	return caption + " " + text.Lead(line.Score.Discs()), text.Squares(line.Moves)
}

// HasLine reports whether there is a best line to step through.
func (s *Switch) HasLine() bool {
	_, known := s.analyzer.Best(s.viewer.stage.Place().Position())
	return s.On && known
}

// StepThrough opens the best line.
func (s *Switch) StepThrough() {
	now := s.viewer.stage.Place()
	line, known := s.analyzer.Best(now.Position())
	if !known {
		return
	}
	s.viewer.Open(Demonstration{
		Title: text.T("Best line"), Body: text.Forecast(now.Position().Turn, line.Score.Discs(), line.Exact()),
		From: now, Moves: line.Moves,
	})
}
