package stage

import (
	"fyne.io/fyne/v2"

	"othello/gui/shell/action"
	"othello/gui/text"
)

// TurnBoard makes the action that shows the board from its far side.
func (s *Stage) TurnBoard() *action.Action {
	return &action.Action{
		Label: text.T("Turn the board"), Shortcut: action.ShiftCommand(fyne.KeyF),
		Checked: s.Board.Turned, Run: func() { s.Board.SetTurned(!s.Board.Turned()) },
	}
}

// NumberDiscs makes the action that shows in what order the discs were placed.
func (s *Stage) NumberDiscs() *action.Action {
	return &action.Action{Label: text.T("Number the discs"), Checked: func() bool { return s.Board.Numbered }, Run: func() {
		s.Board.Numbered = !s.Board.Numbered
		s.Refresh()
	}}
}
