package gui

import (
	"path/filepath"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"othello/ai"
	"othello/gui/dialogs/help"
	"othello/gui/dialogs/prefs"
	"othello/gui/shell/action"
	"othello/gui/tabs/playtab"
	"othello/gui/tabs/setup"
	"othello/gui/text"
	"othello/persist"
)

func (w *window) menus() []*fyne.Menu {
	arena := fyne.NewMenu(text.T("Arena"), w.actions.Items(w.tabs.arena.Actions.All()...)...)
	return []*fyne.Menu{w.fileMenu(), w.editMenu(), w.gameMenu(), w.levelMenu(), w.studyMenu(), arena, w.viewMenu(), w.helpMenu()}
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

func (w *window) showsGame() bool { return w.stage.Game() != nil }

func (w *window) showsMoves() bool { return w.showsGame() && w.stage.Place().Last().Number() > 0 }

func (w *window) fileMenu() *fyne.Menu {
	var exports, courses []*fyne.MenuItem
	for _, format := range persist.WritableFormats() {
		item := w.item(text.Format(format)+"…", nil, func() { w.files.Export(format) })
		switch format {
		case persist.Othello:
		case persist.Minho, persist.Jogadas, persist.Pothelo:
			courses = append(courses, item)
		default:
			exports = append(exports, item)
		}
	}
	exports = append(exports, w.actions.Menu(text.T("University courses"), courses...), fyne.NewMenuItemSeparator(),
		w.itemWhile(w.showsGame, text.T("Diagram")+"…", nil, func() { w.files.ExportDiagram(w.stage.Game(), w.stage.Place(), w.stage.Board.Turned()) }))
	w.recent = w.actions.Menu(text.T("Open recent"))
	w.listRecent()
	newGame := w.actions.Item(w.tabs.play.NewGame)
	newGame.Label += "…"
	quit := w.actions.Item(&action.Action{Label: text.T("Quit"), Shortcut: action.Command(fyne.KeyQ), Always: true, Run: func() { w.askQuit(w.app.Quit) }})
	quit.IsQuit = true
	return w.menuEndingWith(quit, text.T("File"),
		newGame,
		w.item(text.T("Open…"), action.Command(fyne.KeyO), w.files.AskOpen),
		w.recent,
		w.tabs.games.Menu(),
		fyne.NewMenuItemSeparator(),
		w.item(text.T("Save"), action.Command(fyne.KeyS), w.files.Save),
		w.item(text.T("Save as…"), action.ShiftCommand(fyne.KeyS), w.files.SaveAs),
		w.actions.Menu(text.T("Export"), exports...),
	)
}

// menuEndingWith leaves the last item out on macOS, where the app's own menu has Quit and About already.
func (w *window) menuEndingWith(last *fyne.MenuItem, label string, items ...*fyne.MenuItem) *fyne.Menu {
	if !w.actions.OnMac {
		items = append(items, fyne.NewMenuItemSeparator(), last)
	}
	return fyne.NewMenu(label, items...)
}

func (w *window) listRecent() {
	var items []*fyne.MenuItem
	for _, path := range w.store.Settings.Recent {
		label := text.Path(filepath.Join(filepath.Base(filepath.Dir(path)), filepath.Base(path)))
		items = append(items, w.item(label, nil, func() { w.files.Open(path) }))
	}
	w.actions.Replace(w.recent, items)
}

func (w *window) editMenu() *fyne.Menu {
	clipboard := w.app.Clipboard()
	return fyne.NewMenu(text.T("Edit"),
		w.actions.Item(action.Either(w.tabs.play.Actions.Undo, w.tabs.games.Actions.Undo)),
		w.actions.Item(w.tabs.play.Actions.Redo),
		fyne.NewMenuItemSeparator(),
		w.itemWhile(w.showsMoves, text.T("Copy moves"), &fyne.ShortcutCopy{Clipboard: clipboard}, func() {
			w.files.Copy(w.stage.Place().Last().Line(), persist.Transcript, text.T("The moves are on the clipboard"), clipboard.SetContent)
		}),
		w.itemWhile(w.showsGame, text.T("Copy position"), action.ShiftCommand(fyne.KeyC), func() {
			w.files.Copy(w.stage.Place().Line(), persist.Board, text.T("The position is on the clipboard"), clipboard.SetContent)
		}),
		w.item(text.T("Paste a game"), &fyne.ShortcutPaste{Clipboard: clipboard}, func() { w.pasteText(clipboard.Content()) }),
		w.actions.Item(w.tabs.games.Actions.SelectAll),
		w.actions.Item(w.tabs.games.Actions.Find),
		fyne.NewMenuItemSeparator(),
		w.itemWhile(w.showsGame, text.T("Set up a position")+"…", action.Command(fyne.KeyE), func() {
			w.stage.Cover(setup.New(w.stage, w.stage.Place().Position(), w.host.PlaySetUp))
		}),
		fyne.NewMenuItemSeparator(),
		w.item(w.preferencesLabel(), action.Command(fyne.KeyComma), func() {
			prefs.Show(w.dialogs, &w.store.Settings, w.preferencesChanged)
		}),
	)
}

func (w *window) pasteText(pasted string) {
	if w.stage.Page() == w.tabs.games {
		w.tabs.games.Paste(pasted)
	} else {
		w.files.Paste(pasted)
	}
}

// preferencesLabel is English on macOS, where Fyne moves an item of just this name to the app's own menu.
func (w *window) preferencesLabel() string {
	if w.actions.OnMac {
		return "Settings…"
	}
	return text.T("Preferences") + "…"
}

func (w *window) preferencesChanged() {
	w.store.SaveSettings()
	w.stage.Board.SetTheme(w.store.Settings.Board)
	w.stage.Refresh()
}

func (w *window) gameMenu() *fyne.Menu {
	var speeds []*fyne.MenuItem
	for _, speed := range playtab.Speeds() {
		speeds = append(speeds, w.tickedItem(speed.Label, func() bool { return w.store.Settings.WatchPace == speed.Value }, func() {
			w.host.SetWatchPace(speed.Value)
			w.refresh()
		}))
	}
	play, settings := w.tabs.play, &w.store.Settings
	coach := &action.Action{Label: text.T("Warn me of big mistakes"), Checked: func() bool { return settings.Coach }, Run: func() {
		settings.Coach = !settings.Coach
		w.store.SaveSettings()
	}}
	return fyne.NewMenu(text.T("Game"), append(w.actions.Items(
		play.Actions.Hint, play.Actions.MoveForMe, play.Actions.MoveNow, coach, nil,
		play.Details, play.Players,
		w.stage.Action(play, text.T("Swap sides"), nil, nil, w.host.SwapSides),
		w.stage.Action(play, text.T("Restart"), action.Command(fyne.KeyR), w.showsMoves, w.host.Restart),
		w.stage.Action(play, text.T("Resign…"), nil, w.session.CanResign, w.host.AskResign), nil,
		play.Actions.Pause, play.Actions.Step),
		w.actions.Menu(text.T("Speed of two bots"), speeds...),
	)...)
}

func (w *window) levelMenu() *fyne.Menu {
	levelItem := func(level ai.Level) *fyne.MenuItem {
		return w.tickedItem(text.Level(level), func() bool { return w.host.PlaysAt(level) }, func() { w.host.SetLevel(level) })
	}
	menu := fyne.NewMenu(text.T("Level"))
	levels := ai.Levels()
	for group := range slices.Chunk(levels[:ai.MaxLevel], 4) {
		var items []*fyne.MenuItem
		for _, level := range group {
			items = append(items, levelItem(level))
		}
		submenu := w.actions.Menu(text.T("%s (%d–%d)", text.Group(group[0]), int(group[0]), int(group[3])), items...)
		w.actions.Tick(submenu, func() bool { return slices.ContainsFunc(group, w.host.PlaysAt) })
		menu.Items = append(menu.Items, submenu)
	}
	var classic []*fyne.MenuItem
	for _, level := range levels[ai.MaxLevel:] {
		classic = append(classic, levelItem(level))
	}
	submenu := w.actions.Menu(text.T("Classic bots"), classic...)
	w.actions.Tick(submenu, func() bool { return slices.ContainsFunc(levels[ai.MaxLevel:], w.host.PlaysAt) })
	menu.Items = append(menu.Items, fyne.NewMenuItemSeparator(), submenu)
	return menu
}

func (w *window) studyMenu() *fyne.Menu {
	review, explore := w.tabs.review.Actions, w.tabs.explore.Actions
	analyse := &action.Action{
		Label: text.T("Show the value of each move"), Shortcut: action.ShiftCommand(fyne.KeyA),
		Enabled: func() bool { return w.analysis() != nil },
		Checked: func() bool { return w.analysis() != nil && w.analysis().On },
		Run: func() {
			w.analysis().On = !w.analysis().On
			w.stage.Refresh()
		},
	}
	goOn := &action.Action{
		Label: text.T("Keep analysing"), Enabled: func() bool { return w.analysis() != nil && w.analysis().CanGoOn() },
		Checked: func() bool { return w.analysis() != nil && w.analysis().Searching() }, Run: func() { w.analysis().GoOnOrStop() },
	}
	bestLine := &action.Action{
		Label: text.T("Step through the best line"), Shortcut: action.ShiftCommand(fyne.KeyB),
		Enabled: func() bool { return w.analysis() != nil && w.analysis().HasLine() }, Run: func() { w.analysis().StepThrough() },
	}
	return fyne.NewMenu(text.T("Study"), slices.Concat(
		w.actions.Items(analyse, goOn, bestLine, nil, review.NextMoment, review.NextMistake, review.TryAgain, review.ShowWhy, review.PlayFromHere, nil),
		[]*fyne.MenuItem{
			w.actions.Menu(text.T("Variations"), w.actions.Items(review.BackToGame, review.Promote, review.Delete)...),
			w.actions.Menu(text.T("Review"), w.actions.Items(review.Finish, review.Deepen, review.Stop, nil, review.Drill[0], review.Drill[1])...),
			w.actions.Menu(text.T("Train"), w.actions.Items(w.tabs.train.Actions()...)...),
		},
		w.actions.Items(review.Comment, nil),
		[]*fyne.MenuItem{
			w.actions.Menu(text.T("Explore"), w.actions.Items(explore.FindOpening, explore.ChooseGames, explore.Collections, nil, explore.PlayFromHere)...),
			w.actions.Menu(text.T("Repertoire"), w.actions.Items(explore.Repertoire()...)...),
		},
	)...)
}

func (w *window) viewMenu() *fyne.Menu {
	var items []*action.Action
	for i, tab := range w.tabs.named() {
		items = append(items, &action.Action{
			Label: tab.Name, Shortcut: action.Command(fyne.KeyName(strconv.Itoa(i + 1))),
			Checked: func() bool { return w.stage.Selected() == tab.Page }, Run: func() { w.stage.Select(tab.Page) },
		})
	}
	settings, steps := &w.store.Settings, w.stage.Steps
	legalMoves := &action.Action{Label: text.T("Show legal moves"), Checked: func() bool { return settings.ShowMoves }, Run: func() {
		settings.ShowMoves = !settings.ShowMoves
		w.preferencesChanged()
	}}
	items = append(items, nil, legalMoves, w.stage.NumberDiscs(), w.stage.TurnBoard(), nil, steps.First, steps.Back, steps.Forward, steps.Last, steps.Variation)
	return fyne.NewMenu(text.T("View"), w.actions.Items(items...)...)
}

func (w *window) helpMenu() *fyne.Menu {
	about := w.item(text.T("About Othello"), nil, func() { help.ShowAbout(w.dialogs, w.app.Metadata(), w.dir) })
	return w.menuEndingWith(about, text.T("Help"),
		w.actions.Item(&action.Action{Label: text.T("How to play"), Key: fyne.KeyF1, Run: func() { help.ShowRules(w.dialogs) }}),
		w.actions.Item(w.tabs.play.Learn),
		w.item(text.T("Keyboard shortcuts"), nil, func() { help.ShowShortcuts(w.dialogs, w.actions) }),
	)
}
