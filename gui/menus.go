package gui

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"othello/ai"
	"othello/gui/action"
	"othello/gui/help"
	"othello/gui/playtab"
	"othello/gui/text"
	"othello/persist"
)

func (w *window) menus(buttons playtab.Actions) *fyne.MainMenu {
	return fyne.NewMainMenu(w.fileMenu(buttons), w.editMenu(buttons), w.gameMenu(buttons), w.levelMenu(), w.viewMenu(buttons), w.helpMenu())
}

// item is a menu item that always applies. The shortcut may be nil.
func (w *window) item(label string, shortcut fyne.Shortcut, run func()) *fyne.MenuItem {
	return w.itemWhile(nil, label, shortcut, run)
}

func (w *window) itemWhile(enabled func() bool, label string, shortcut fyne.Shortcut, run func()) *fyne.MenuItem {
	return w.actions.Item(&action.Action{Label: label, Shortcut: shortcut, Enabled: enabled, Run: run})
}

func (w *window) tickedItem(label string, checked func() bool, run func()) *fyne.MenuItem {
	return w.actions.Item(&action.Action{Label: label, Checked: checked, Run: run})
}

func (w *window) fileMenu(buttons playtab.Actions) *fyne.Menu {
	var exports []*fyne.MenuItem
	for _, format := range persist.WritableFormats() {
		if format != persist.Othello {
			exports = append(exports, w.item(text.Format(format)+"…", nil, func() { w.files.Export(format) }))
		}
	}
	exports = append(exports, fyne.NewMenuItemSeparator(), w.item(text.T("Board image…"), nil, w.files.ExportImage))
	w.recent = w.actions.Menu(text.T("Open recent"))
	w.listRecent()
	newGame := w.actions.Item(buttons.NewGame)
	newGame.Label += "…"
	quit := w.actions.Item(&action.Action{Label: text.T("Quit"), Shortcut: action.Command(fyne.KeyQ), Always: true, Run: w.app.Quit})
	quit.IsQuit = true
	return fyne.NewMenu(text.T("File"),
		newGame,
		w.item(text.T("Open…"), action.Command(fyne.KeyO), w.files.AskOpen),
		w.recent,
		w.item(text.T("Library")+"…", action.Command(fyne.KeyL), w.files.ShowLibrary),
		fyne.NewMenuItemSeparator(),
		w.item(text.T("Save"), action.Command(fyne.KeyS), w.files.Save),
		w.item(text.T("Save as…"), action.ShiftCommand(fyne.KeyS), w.files.SaveAs),
		w.actions.Menu(text.T("Export"), exports...),
		fyne.NewMenuItemSeparator(),
		quit,
	)
}

func (w *window) listRecent() {
	var items []*fyne.MenuItem
	for _, path := range w.store.settings.Recent {
		label := text.Plain(filepath.Join(filepath.Base(filepath.Dir(path)), filepath.Base(path)), 60)
		items = append(items, w.item(label, nil, func() { w.files.Open(path) }))
	}
	w.actions.Replace(w.recent, items)
}

func (w *window) editMenu(buttons playtab.Actions) *fyne.Menu {
	var redo fyne.Shortcut = &fyne.ShortcutRedo{}
	if action.OnMac {
		redo = action.ShiftCommand(fyne.KeyZ)
	}
	clipboard := w.app.Clipboard()
	return fyne.NewMenu(text.T("Edit"),
		w.actions.Item(buttons.Undo),
		w.itemWhile(w.session.CanRedo, text.T("Redo"), redo, w.session.Redo),
		fyne.NewMenuItemSeparator(),
		w.itemWhile(w.hasMoves, text.T("Copy moves"), &fyne.ShortcutCopy{Clipboard: clipboard}, func() {
			w.files.Copy(persist.Transcript, text.T("The moves are on the clipboard"), clipboard.SetContent)
		}),
		w.item(text.T("Copy position"), action.ShiftCommand(fyne.KeyC), func() {
			w.files.Copy(persist.Board, text.T("The position is on the clipboard"), clipboard.SetContent)
		}),
		w.item(text.T("Paste a game"), &fyne.ShortcutPaste{Clipboard: clipboard}, func() { w.files.Paste(clipboard.Content()) }),
		fyne.NewMenuItemSeparator(),
		w.item(text.T("Set up a position")+"…", action.Command(fyne.KeyE), w.openEditor),
	)
}

func (w *window) gameMenu(buttons playtab.Actions) *fyne.Menu {
	speed := func(label string, milliseconds int) *fyne.MenuItem {
		return w.tickedItem(label, func() bool { return w.store.settings.WatchPace == milliseconds }, func() {
			w.store.settings.WatchPace = milliseconds
			w.store.saveSettings()
			w.setPace(w.session.Game().Seats)
		})
	}
	return fyne.NewMenu(text.T("Game"),
		w.actions.Item(buttons.Hint),
		w.itemWhile(w.canAdvise, text.T("Move for me"), action.Command(fyne.KeyG), func() { w.session.MoveFor(w.engine.Adviser()) }),
		w.itemWhile(w.session.Thinking, text.T("Move now"), action.Command(fyne.KeyJ), w.session.MoveNow),
		fyne.NewMenuItemSeparator(),
		w.actions.Item(buttons.Players),
		w.item(text.T("Swap sides"), nil, w.swapSides),
		w.itemWhile(w.hasMoves, text.T("Restart"), action.Command(fyne.KeyR), w.restart),
		fyne.NewMenuItemSeparator(),
		w.actions.Item(buttons.Pause),
		w.actions.Item(buttons.Resume),
		w.actions.Item(buttons.Step),
		w.actions.Menu(text.T("Speed of two bots"),
			speed(text.T("Slow"), 1800), speed(text.T("Normal"), 700), speed(text.T("Fast"), 300), speed(text.T("Fastest"), 30)),
	)
}

func (w *window) levelMenu() *fyne.Menu {
	levelItem := func(level ai.Level) *fyne.MenuItem {
		return w.tickedItem(text.Level(level), func() bool { return w.playsAt(level) }, func() { w.setLevel(level) })
	}
	menu := fyne.NewMenu(text.T("Level"))
	levels := ai.Levels()
	for group := range slices.Chunk(levels[:ai.MaxLevel], 4) {
		var items []*fyne.MenuItem
		for _, level := range group {
			items = append(items, levelItem(level))
		}
		submenu := w.actions.Menu(text.T("%s (%d–%d)", text.Group(group[0]), int(group[0]), int(group[3])), items...)
		w.actions.Tick(submenu, func() bool { return slices.ContainsFunc(group, w.playsAt) })
		menu.Items = append(menu.Items, submenu)
	}
	menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
	for _, level := range levels[ai.MaxLevel:] {
		menu.Items = append(menu.Items, levelItem(level))
	}
	return menu
}

func (w *window) viewMenu(buttons playtab.Actions) *fyne.Menu {
	return fyne.NewMenu(text.T("View"),
		w.tickedItem(text.T("Show legal moves"), func() bool { return w.store.settings.ShowMoves }, func() {
			w.store.settings.ShowMoves = !w.store.settings.ShowMoves
			w.store.saveSettings()
			w.refresh()
		}),
		fyne.NewMenuItemSeparator(),
		w.actions.Item(buttons.First),
		w.actions.Item(buttons.Back),
		w.actions.Item(buttons.Forward),
		w.actions.Item(buttons.Last),
		w.itemWhile(func() bool { return w.nextVariation() != nil }, text.T("Next variation"), action.Command(fyne.KeyB), func() {
			w.session.Follow(w.nextVariation())
		}),
	)
}

func (w *window) helpMenu() *fyne.Menu {
	about := text.T("About Othello")
	if action.OnMac {
		about = "About" // Fyne moves an item of just this name to the app's own menu
	}
	return fyne.NewMenu(text.T("Help"),
		w.actions.Item(&action.Action{Label: text.T("How to play"), Key: fyne.KeyF1, Run: func() { help.ShowRules(w.dialogs) }}),
		w.item(text.T("Keyboard shortcuts"), nil, func() { help.ShowShortcuts(w.dialogs, w.frame.MainMenu()) }),
		fyne.NewMenuItemSeparator(),
		w.item(about, nil, func() { help.ShowAbout(w.dialogs, w.app.Metadata(), w.store.dir) }),
	)
}
