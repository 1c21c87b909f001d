package arenatab

import (
	"fyne.io/fyne/v2"

	"othello/ai/match"
	"othello/gui/shell/action"
	"othello/gui/text"
	"othello/persist"
)

// Actions are what can be done in the arena.
type Actions struct {
	Open, NewMatch, Pause, Resume, Stop        *action.Action
	ExportTable, ExportGames, Earlier, Engines *action.Action
}

// All lists them for a menu. A nil is a separator.
func (a Actions) All() []*action.Action {
	return []*action.Action{a.Open, nil, a.NewMatch, a.Pause, a.Resume, a.Stop, nil, a.ExportTable, a.ExportGames, a.Earlier, nil, a.Engines}
}

func (t *Tab) newActions() Actions {
	act := func(label string, enabled func() bool, run func()) *action.Action {
		return &action.Action{Label: label, Enabled: enabled, Run: func() {
			run()
			t.Stage.Refresh()
		}}
	}
	idle := func() bool { return !t.Running() }
	hasGames := func() bool { return t.shown() != nil && len(t.shown().Games()) > 0 }
	export := func(label, extension string, encode func(*match.Results) ([]byte, error)) *action.Action {
		return act(label, hasGames, func() {
			r := t.shown()
			t.Files.SaveData(text.T("Export the match"), text.T("match")+extension, func() ([]byte, error) { return encode(r) })
		})
	}
	open := act(text.T("Show the Arena"), nil, func() { t.Stage.Select(t) })
	open.Shortcut, open.Checked = action.Command(fyne.Key6), func() bool { return t.Stage.Selected() == t }
	return Actions{
		Open:        open,
		NewMatch:    act(text.T("New match…"), idle, t.askMatch),
		Pause:       act(text.T("Pause the match"), func() bool { return t.Running() && !t.paused() }, func() { t.run.Pause() }),
		Resume:      act(text.T("Resume the match"), t.paused, func() { t.run.Resume() }),
		Stop:        act(text.T("Stop the match"), t.Running, func() { t.run.stop() }),
		ExportTable: export(text.T("Export the table as CSV…"), ".csv", func(r *match.Results) ([]byte, error) { return r.Table().Ranked().CSV(), nil }),
		ExportGames: export(text.T("Export the games as GGF…"), persist.GGF.Extension(), func(r *match.Results) ([]byte, error) { return r.Encode(persist.GGF) }),
		Earlier:     act(text.T("Earlier matches")+"…", idle, t.showEarlierMatches),
		Engines:     act(text.T("Outside engines…"), nil, func() { t.Roster.ShowEngines(t.Dialogs, t.Post, t.Store.SaveSettings) }),
	}
}
