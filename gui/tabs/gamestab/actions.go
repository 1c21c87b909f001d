package gamestab

import (
	"fyne.io/fyne/v2"

	"othello/core"
	"othello/gui/shell/action"
	"othello/gui/text"
	"othello/persist"
)

// Actions are what can be done with the user's games.
type Actions struct {
	AddFile, AddFolder, AddPasted, Names       *action.Action
	Open, Find, SelectAll, Delete, Undo, Pause *action.Action
	// Exports has one for each format, and Sides one for each answer to which side was the user's.
	Exports, Sides []*action.Action
}

func (a Actions) adding() []*action.Action {
	return []*action.Action{a.AddFile, a.AddFolder, a.AddPasted, nil, a.Names}
}

// Menu has the actions, but for those that belong in Edit.
func (t *Tab) Menu() *fyne.MenuItem {
	a := t.Actions
	items := t.Set.Items(append(a.adding(), nil, a.Open)...)
	items = append(items,
		t.Set.Menu(text.T("Export the selection"), t.Set.Items(a.Exports...)...), t.Set.Menu(text.T("My side"), t.Set.Items(a.Sides...)...))
	return t.Set.Menu(text.T("My games"), append(items, t.Set.Items(a.Delete, nil, a.Pause)...)...)
}

func (t *Tab) newActions() Actions {
	selected := func() bool { return len(t.sheet.selected) > 0 }
	onSelection := func(label string, run func()) *action.Action { return t.Stage.Action(t, label, nil, selected, run) }
	addPath := func(path string) { t.Add(path) }
	a := Actions{
		AddFile:   &action.Action{Label: text.T("Add from a file…"), Run: func() { t.Files.PickFile(t.Files.Folder(), addPath) }},
		AddFolder: &action.Action{Label: text.T("Add from a folder…"), Run: func() { t.Files.PickFolder(addPath) }},
		AddPasted: &action.Action{Label: text.T("Add from the clipboard"), Run: func() { t.Paste(fyne.CurrentApp().Clipboard().Content()) }},
		Names:     t.Stage.Action(t, text.T("My names…"), nil, func() bool { return t.list != nil }, t.askNames),
		Find: &action.Action{Label: text.T("Find a game"), Shortcut: action.Command(fyne.KeyF), Run: func() {
			t.Stage.Select(t)
			t.Files.Dialogs.Window.Canvas().Focus(t.sheet.search)
		}},
		SelectAll: t.Stage.Action(t, text.T("Select all"), &fyne.ShortcutSelectAll{}, selected, func() { t.sheet.selectAll() }),
		Open:      onSelection(text.T("Open the game"), t.openCurrent),
		Delete:    onSelection(text.T("Delete the selection"), t.deleteSelection),
		Undo:      t.Stage.Action(t, text.T("Undo"), nil, func() bool { return len(t.changes.undos) > 0 }, t.undoLatest),
		Pause: &action.Action{
			Label: text.T("Review my games in the background"), Checked: func() bool { return !t.paused() }, Run: func() { t.setPaused(!t.paused()) },
		},
	}
	for _, format := range []persist.Format{persist.PGN, persist.SGF, persist.GGF, persist.Transcript} {
		a.Exports = append(a.Exports, onSelection(text.T("As %s…", text.Format(format)), func() { t.export(format) }))
	}
	for _, c := range core.Colors {
		a.Sides = append(a.Sides, onSelection(text.IPlayed(c), func() { t.setSide(core.Sides{c == core.Black, c == core.White}) }))
	}
	a.Sides = append(a.Sides, onSelection(text.T("I played neither side"), func() { t.setSide(core.Sides{}) }))
	return a
}

// export writes the oldest game first, so that adding the file again gives the same order.
func (t *Tab) export(format persist.Format) {
	selection := t.sheet.selection()
	t.Files.ExportMany(format, len(selection), func(i int) (*core.Game, error) { return selection[len(selection)-1-i].Read() })
}

// TypedKey takes the keys that the list uses, and reports whether this is one.
func (t *Tab) TypedKey(key fyne.KeyName) bool {
	const page = 8
	steps := map[fyne.KeyName]int{
		fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -page, fyne.KeyPageDown: page, fyne.KeyHome: -len(t.found), fyne.KeyEnd: len(t.found),
	}
	switch step, moves := steps[key]; {
	case !t.onShow():
		return false
	case moves:
		t.sheet.step(step)
	case key == fyne.KeyReturn || key == fyne.KeyEnter:
		t.Set.Do(t.Actions.Open)
	case key == fyne.KeyDelete || key == fyne.KeyBackspace && t.Set.OnMac:
		t.Set.Do(t.Actions.Delete)
	case key == fyne.KeyEscape && t.sheet.focus.narrow != nil:
		t.sheet.setFocus(focus{})
	default:
		return false
	}
	return true
}
