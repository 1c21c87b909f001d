package gui

import (
	"os"
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"

	"othello/ai"
	"othello/core"
	"othello/core/play"
	"othello/gui/action"
	"othello/gui/files"
	"othello/gui/look"
	"othello/gui/modal"
	"othello/gui/playtab"
	"othello/gui/setup"
	"othello/gui/text"
)

// window connects the parts, none of which knows of the others.
type window struct {
	app     fyne.App
	frame   fyne.Window
	engine  *ai.Engine
	session *play.Session
	store   *store
	files   *files.Files
	dialogs *modal.Stack
	actions *action.Set
	tab     *playtab.Tab
	// editor is nil unless a position is being set up.
	editor *setup.Editor
	recent *fyne.MenuItem
	typed  squareTyper
	// replyPace lets a person's discs finish turning before the bot's start to.
	replyPace time.Duration
}

// newWindow resumes the game kept in dir, and then opens the file if one is named.
// post runs a function on the UI thread.
func newWindow(app fyne.App, dir string, post func(func()), file string) *window {
	w := &window{app: app, frame: app.NewWindow("Othello"), engine: ai.NewEngine(), replyPace: 550 * time.Millisecond}
	w.dialogs = &modal.Stack{Window: w.frame}
	w.actions = action.NewSet(w.frame, func() bool { return w.editor != nil })
	w.session = play.NewSession(play.Config{
		Players: func(seat core.Seat) play.Player { return w.engine.Player(ai.SeatLevel(seat)) },
		Post:    post,
		OnEvent: w.changed,
	})
	var resumed *core.Game
	var trouble look.Notice
	w.store, resumed, trouble = openStore(dir, post, func(warning look.Notice) { w.tab.Notices.Warn(warning) })
	w.files = files.New(files.Config{
		Dialogs: w.dialogs, Library: w.store.library, Post: post, Flush: w.store.keeper.Flush,
		Notify: func(notice look.Notice) { w.tab.Notices.Show(notice) },
		Game:   w.session.Game, Opened: w.open, Used: w.used, Folder: w.folder,
	})
	buttons := w.buttonActions()
	w.tab = playtab.New(w.session, w.actions, buttons)
	w.frame.SetMainMenu(w.menus(buttons))
	w.frame.SetPadded(false)
	w.frame.SetContent(w.tab.Content)
	w.frame.Resize(fyne.NewSize(w.store.settings.Width, w.store.settings.Height))
	w.frame.SetMaster()
	w.frame.SetOnDropped(w.dropped)
	w.frame.Canvas().SetOnTypedKey(w.typedKey)
	w.frame.Canvas().SetOnTypedRune(w.typedRune)
	w.resume(resumed, file != "")
	w.tab.Notices.Show(trouble)
	if file != "" {
		w.files.Open(file)
	}
	return w
}

// close stops the bots and finishes writing.
func (w *window) close() error {
	w.session.Close()
	w.files.Detach()
	if size := w.frame.Canvas().Size(); !w.frame.FullScreen() {
		w.store.settings.Width, w.store.settings.Height = size.Width, size.Height
	}
	return w.store.close()
}

func (w *window) changed(event play.Event) {
	w.store.record(event.Kind, w.session.Game())
	if event.Kind == play.Failed {
		w.tab.Notices.Show(look.Notice{Tone: look.Problem, Title: text.T("The bot could not move"), Body: text.Error(event.Err)})
	}
	if event.Kind != play.StatusChanged {
		w.tab.Notices.GameChanged()
	}
	w.refresh()
}

func (w *window) refresh() {
	w.tab.Refresh(w.store.settings.ShowMoves)
	w.actions.Refresh()
	title := "Othello"
	if name := w.files.Name(); name != "" {
		title = name + " – Othello"
	}
	if title != w.frame.Title() {
		w.frame.SetTitle(title)
	}
}

func (w *window) used(path string) {
	w.store.settings.AddRecent(path)
	w.store.saveSettings()
	w.listRecent()
	w.refresh()
}

// folder is that of the last file used, or else the user's own.
func (w *window) folder() string {
	if recent := w.store.settings.Recent; len(recent) > 0 {
		return filepath.Dir(recent[0])
	}
	dir, _ := os.UserHomeDir() // without one, the dialog chooses
	return dir
}

func (w *window) dropped(_ fyne.Position, uris []fyne.URI) {
	if len(uris) > 0 && w.actions.Free() {
		w.files.Open(filepath.FromSlash(uris[0].Path()))
	}
}
