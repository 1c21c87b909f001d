package gui

import (
	"cmp"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"

	"othello/ai"
	"othello/core"
	"othello/core/play"
	"othello/gui/dialogs/files"
	"othello/gui/dialogs/modal"
	"othello/gui/dialogs/roster"
	"othello/gui/shell/action"
	"othello/gui/shell/desktop"
	"othello/gui/shell/host"
	"othello/gui/shell/sound"
	"othello/gui/shell/stage"
	"othello/gui/text"
	"othello/persist/home"
)

// system is what a window needs of the program round it.
type system struct {
	app fyne.App
	// dir is the user's data folder, locale the system's language, and platform as runtime.GOOS names it.
	dir, locale, platform string
	// post runs a function on the UI thread.
	post  func(func())
	sound func(sound.Effect)
}

// window only connects the parts. What is done, they do.
type window struct {
	system
	frame   fyne.Window
	session *play.Session
	store   *home.Store
	roster  *roster.Roster
	host    *host.Host
	files   *files.Files
	dialogs *modal.Stack
	actions *action.Set
	stage   *stage.Stage
	tabs    tabs
	recent  *fyne.MenuItem
	typed   squareTyper
	// studied is the place that Play or Review showed last.
	studied  *core.Node
	quitting bool
}

// newWindow resumes the game in the data folder, and then opens the file if one is named.
func newWindow(s system, file string) *window {
	w := &window{system: s, frame: desktop.NewWindow(s.app, "Othello")}
	var found home.Launch
	w.store, found = home.Open(home.Config{
		Dir: s.dir, Post: s.post, OnFailing: w.warnOfFailing, OnProgress: w.refresh,
		OnUnreadable: func(err error) { w.tellUnreadable(text.T("One of Othello's own files could not be read"), err) },
	})
	text.Use(cmp.Or(w.store.Settings.Language, s.locale))
	settings, engine := &w.store.Settings, ai.NewEngine()
	w.dialogs, w.actions, w.roster = &modal.Stack{Window: w.frame}, action.NewSet(w.frame, s.platform), roster.New(engine, settings)
	w.stage = stage.New(w.actions, settings)
	w.session = play.NewSession(play.Config{
		Players: func(seat core.Seat) play.Player {
			bot := w.roster.Player(seat)
			if w.session.Game().Record.Steered && w.session.People() == 1 {
				bot = w.tabs.explore.Steered(bot)
			}
			return w.tabs.play.Coached(bot)
		},
		Seat: func(g *core.Game) [2]core.Seat { return w.host.Seat(g) }, Post: s.post, OnEvent: w.changed,
	})
	w.dialogs.OnChanged, w.stage.OnShown = w.session.SetAway, w.shown
	w.host = host.New(host.Config{
		Session: w.session, Store: w.store, Roster: w.roster, Dialogs: w.dialogs, Notify: w.stage.Notices.Show, BeforeReplace: w.showTabForNextGame,
	})
	w.files = files.New(files.Config{
		Dialogs: w.dialogs, Store: w.store, Post: s.post, Notify: w.stage.Notices.Show,
		AddNotice: w.stage.Notices.Add, Game: w.gameOnShow, Opened: w.host.Open, Used: w.used, Folder: w.folder,
	})
	w.buildTabs(engine)
	w.actions.SetMenus(w.menus()...)
	w.frame.SetPadded(false)
	w.frame.SetContent(w.stage.Content)
	w.frame.Resize(fyne.NewSize(settings.Width, settings.Height))
	w.frame.SetMaster()
	w.frame.SetOnDropped(w.dropped)
	w.frame.Canvas().SetOnTypedKey(w.typedKey)
	w.frame.Canvas().SetOnTypedRune(w.typedRune)
	w.frame.SetCloseIntercept(func() { w.askQuit(w.frame.Close) })
	w.host.Resume(found.Game, file != "")
	w.tellUnreadable(text.T("The settings could not be read"), found.SettingsErr)
	w.tellUnreadable(text.T("The last game could not be resumed"), found.GameErr)
	if file != "" {
		w.files.Open(file)
	}
	return w
}

func (w *window) changed(event play.Event) {
	if event.Kind != play.StatusChanged && event.Kind != play.Updated {
		w.stage.Notices.GameChanged()
	}
	w.host.Changed(event)
	w.tabs.games.Changed(event.Kind)
	w.tabs.play.Changed(event.Kind)
	if event.Kind == play.Moved {
		w.announce(w.session.Game().Current())
	}
	w.refresh()
}

// shown notes what the user has seen: the engine's view of a game under way is help.
func (w *window) shown() {
	page, begun := w.stage.Page(), len(w.session.Game().Root().Children()) > 0
	if page == w.tabs.play || page == w.tabs.review {
		w.studied = w.stage.Place()
	}
	if page == w.tabs.play && w.tabs.play.Analysis.On || begun && (page == w.tabs.review || page == w.tabs.explore) {
		w.session.NoteHelp()
	}
	w.tabs.games.Tend()
}

// gameOnShow is a copy of the game on the board, at Review's place while that is the tab.
func (w *window) gameOnShow() *core.Game {
	game := w.session.Game().Clone()
	if w.stage.Selected() == w.tabs.review {
		game.GoTo(game.Root().Find(w.tabs.review.Place().Line().Moves))
	}
	return game
}

func (w *window) announce(move *core.Node) {
	if w.store.Settings.Sounds {
		w.sound(sound.After(move))
	}
}

func (w *window) refresh() {
	w.stage.Refresh()
	title := "Othello"
	if name := w.files.Name(); name != "" {
		title = name + " – Othello"
	}
	if title != w.frame.Title() {
		w.frame.SetTitle(title)
	}
}

// showTabForNextGame goes to Play, but someone who opens a game while reviewing stays there.
func (w *window) showTabForNextGame(starting bool) {
	if starting || w.stage.Selected() != w.tabs.review {
		w.stage.Select(w.tabs.play)
	} else {
		w.stage.Uncover()
	}
	w.files.Detach()
	w.stage.Notices.Clear()
}

func (w *window) used(path string) {
	w.store.Settings.AddRecent(path)
	w.store.SaveSettings()
	w.listRecent()
	w.refresh()
}

// folder is that of the last file used, or else the user's own.
func (w *window) folder() string {
	if recent := w.store.Settings.Recent; len(recent) > 0 {
		return filepath.Dir(recent[0])
	}
	dir, _ := os.UserHomeDir() // without one, the dialog chooses
	return dir
}

// dropped opens a file. A folder, several files, or anything dropped on Explore is a collection.
// What is dropped on Games is added to them.
func (w *window) dropped(_ fyne.Position, uris []fyne.URI) {
	var paths []string
	for _, uri := range uris {
		paths = append(paths, filepath.FromSlash(uri.Path()))
	}
	if len(paths) == 0 {
		return
	}
	w.files.IsFolder(paths[0], func(folder bool) { w.takeDrop(paths, folder) })
}

func (w *window) takeDrop(paths []string, folder bool) {
	switch explore := w.tabs.explore; {
	case w.stage.Page() == explore:
		explore.Collections.Add(paths...)
	case !w.actions.Free():
	case w.stage.Page() == w.tabs.games:
		w.tabs.games.Add(paths...)
	case len(paths) > 1 || folder:
		w.stage.Select(explore)
		explore.Collections.Add(paths...)
	default:
		w.files.Open(paths[0])
	}
}
