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
	"othello/gui/store"
	"othello/gui/text"
	"othello/gui/widgets/look"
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
	store   *store.Store
	roster  *roster.Roster
	host    *host.Host
	files   *files.Files
	dialogs *modal.Stack
	actions *action.Set
	stage   *stage.Stage
	tabs    tabs
	recent  *fyne.MenuItem
	typed   squareTyper
}

// newWindow resumes the game in the data folder, and then opens the file if one is named.
func newWindow(s system, file string) *window {
	w := &window{system: s, frame: desktop.NewWindow(s.app, "Othello")}
	var resumed *core.Game
	var trouble func() look.Notice
	w.store, resumed, trouble = store.Open(s.dir, s.post, func(warning look.Notice) { w.stage.Notices.Warn(warning) })
	text.Use(cmp.Or(w.store.Settings.Language, s.locale))
	settings, engine := &w.store.Settings, ai.NewEngine()
	w.dialogs, w.actions, w.roster = &modal.Stack{Window: w.frame}, action.NewSet(w.frame, s.platform), roster.New(engine, settings)
	w.stage = stage.New(w.actions, settings)
	w.session = play.NewSession(play.Config{Players: w.roster.Player, Post: s.post, OnEvent: w.changed})
	w.host = host.New(host.Config{
		Session: w.session, Store: w.store, Roster: w.roster, Dialogs: w.dialogs, Notify: w.stage.Notices.Show, MakeWay: w.makeWay,
	})
	w.files = files.New(files.Config{
		Dialogs: w.dialogs, Library: w.store.Library, Post: s.post, Flush: w.store.Flush, Notify: w.stage.Notices.Show,
		Game: w.session.Game, Opened: w.host.Open, Used: w.used, Folder: w.folder,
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
	w.host.Resume(resumed, file != "")
	w.stage.Notices.Show(trouble())
	if file != "" {
		w.files.Open(file)
	}
	return w
}

// close stops the bots and finishes writing.
func (w *window) close() error {
	w.stage.Close()
	w.tabs.close()
	w.session.Close()
	w.roster.Close()
	w.files.Detach()
	if size := w.frame.Canvas().Size(); !w.frame.FullScreen() {
		w.store.Settings.Width, w.store.Settings.Height = size.Width, size.Height
	}
	return w.store.Close(w.session.Game())
}

func (w *window) changed(event play.Event) {
	if event.Kind != play.StatusChanged {
		w.stage.Notices.GameChanged()
	}
	w.host.Changed(event)
	if event.Kind == play.Moved {
		w.announce(w.session.Game().Current())
	}
	w.refresh()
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

// makeWay shows the tab for the next game. Someone who opens a game while reviewing stays there.
func (w *window) makeWay(starting bool) {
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
func (w *window) dropped(_ fyne.Position, uris []fyne.URI) {
	var paths []string
	for _, uri := range uris {
		paths = append(paths, filepath.FromSlash(uri.Path()))
	}
	if len(paths) == 0 {
		return
	}
	info, err := os.Stat(paths[0])
	switch explore := w.tabs.explore; {
	case w.stage.Page() == explore:
		explore.Collections.Add(paths...)
	case !w.actions.Free():
	case len(paths) > 1 || (err == nil && info.IsDir()):
		w.stage.Select(explore)
		explore.Collections.Add(paths...)
	default:
		w.files.Open(paths[0])
	}
}

func (w *window) trainingChanged(err error) {
	if err != nil {
		w.stage.Notices.Show(store.SetAsideNotice(text.T("There is trouble with your training file"), err))
	}
	w.stage.Refresh()
}
