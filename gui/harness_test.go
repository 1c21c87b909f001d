package gui

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"othello/ai/coach/review"
	"othello/core"
	"othello/core/coretest"
	"othello/core/play"
	"othello/gui/shell/action"
	"othello/gui/shell/sound"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

// patience turns a hang into a failure. It measures nothing.
const patience = 60 * time.Second

// briefReview is enough to find gross mistakes.
var briefReview = review.Effort{Depth: 3, ExactFrom: 8}

// user drives a window as a person would. The test's goroutine is the UI thread.
type user struct {
	*window
	t       testing.TB
	mailbox *play.Mailbox
	heard   []sound.Effect
	closed  bool
}

func launch(t testing.TB, dir, file string) *user { return launchOn(t, "linux", dir, file) }

// launchOn gives the window the menus of a platform, whichever the tests run on.
func launchOn(t testing.TB, platform, dir, file string) *user {
	u := &user{t: t, mailbox: play.NewMailbox()}
	app := test.NewApp()
	app.Settings().SetTheme(look.Theme())
	u.window = newWindow(system{app, dir, "en", platform, u.mailbox.Post, func(e sound.Effect) { u.heard = append(u.heard, e) }}, file)
	u.host.ReplyPace, u.tabs.train.Exercises.Pace, u.tabs.review.Effort = 0, 0, briefReview
	u.tabs.games.Catalogue.Effort = briefReview
	u.tabs.games.SetCalm(time.Hour)
	u.host.SetWatchPace(0)
	u.tabs.play.EndingDelay = 0
	t.Cleanup(u.quit)
	return u
}

func (u *user) quit() {
	if !u.closed {
		u.closed = true
		_ = u.close() // some tests break the disk
		u.frame.Close()
	}
}

func (u *user) waitFor(what string, done func() bool) {
	u.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	if u.mailbox.RunWhile(ctx, func() bool { return !done() }) != nil {
		u.t.Fatalf("still waiting for %s; the notice is %+v", what, u.notice())
	}
}

func (u *user) waitForBots() {
	u.t.Helper()
	u.waitFor("the bots", func() bool { return !u.session.Thinking() })
}

func (u *user) notice() look.Notice { return u.stage.Notices.Current() }

func (u *user) waitForNotice(title string) {
	u.t.Helper()
	u.waitFor(title, func() bool { return u.notice().Title == title })
}

func (u *user) click(transcript string) {
	u.t.Helper()
	for _, s := range coretest.Squares(u.t, transcript) {
		test.Tap(u.stage.Board.Tile(s))
	}
}

// menuItem finds an item by its label, at any depth.
func menuItem(label string, menus ...*fyne.Menu) *fyne.MenuItem {
	for _, menu := range menus {
		for _, item := range menu.Items {
			if action.Label(item) == label && item.ChildMenu == nil {
				return item
			}
			if item.ChildMenu != nil {
				if found := menuItem(label, item.ChildMenu); found != nil {
					return found
				}
			}
		}
	}
	return nil
}

// menu fires an item as its shortcut would: even when it is disabled.
func (u *user) menu(label string) {
	u.t.Helper()
	item := menuItem(label, u.frame.MainMenu().Items...)
	if item == nil {
		u.t.Fatalf("no menu item %q", label)
	}
	item.Action()
	u.waitForFiles()
}

// visible lists the objects of one type in the top dialog or, with none, in the window.
func visible[T fyne.CanvasObject](u *user) (found []T) {
	var walk func(fyne.CanvasObject)
	walk = func(object fyne.CanvasObject) {
		if !object.Visible() {
			return
		}
		if match, ok := object.(T); ok {
			found = append(found, match)
		}
		var children []fyne.CanvasObject
		switch o := object.(type) {
		case *fyne.Container:
			children = o.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(o).Objects()
		}
		for _, child := range children {
			walk(child)
		}
	}
	if top := u.frame.Canvas().Overlays().Top(); top != nil {
		walk(top)
	} else {
		walk(u.frame.Content())
	}
	return found
}

// anyButton is one of ours or, in a file dialog, one of Fyne's.
type anyButton interface {
	fyne.CanvasObject
	fyne.Tappable
	fyne.Disableable
	AccessibilityLabel() string
}

func (u *user) press(label string) {
	u.t.Helper()
	for _, button := range visible[anyButton](u) {
		if button.AccessibilityLabel() == label {
			test.Tap(button)
			u.waitForFiles()
			return
		}
	}
	u.t.Fatalf("no button %q", label)
}

// choose picks an option from whichever drop-down list has it.
func (u *user) choose(option string) {
	u.t.Helper()
	for _, list := range visible[*look.Select](u) {
		if slices.Contains(list.Options, option) {
			list.SetSelected(option)
			return
		}
	}
	u.t.Fatalf("no option %q", option)
}

func (u *user) tick(labels ...string) {
	for _, box := range visible[*look.Check](u) {
		if slices.Contains(labels, box.Text) {
			box.SetChecked(!box.Checked)
		}
	}
}

func (u *user) key(name fyne.KeyName) {
	if focused := u.frame.Canvas().Focused(); focused != nil {
		focused.TypedKey(&fyne.KeyEvent{Name: name})
	} else {
		u.typedKey(&fyne.KeyEvent{Name: name})
	}
	u.waitForFiles()
}

func (u *user) sees(text string) bool {
	for _, label := range visible[*look.Label](u) {
		if label.Text() == text {
			return true
		}
	}
	return false
}

func (u *user) wantToSee(texts ...string) {
	u.t.Helper()
	for _, text := range texts {
		if !u.sees(text) {
			var all []string
			for _, label := range visible[*look.Label](u) {
				all = append(all, label.Text())
			}
			u.t.Fatalf("%q is not among %q", text, all)
		}
	}
}

func (u *user) waitToSee(text string) {
	u.t.Helper()
	u.waitFor(text, func() bool { return u.sees(text) })
}

func (u *user) newGame(buttons ...string) {
	u.t.Helper()
	u.press("New game")
	for _, label := range append(buttons, "Start") {
		u.press(label)
	}
}

func (u *user) file(name, content string) string {
	u.t.Helper()
	path := filepath.Join(u.t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		u.t.Fatal(err)
	}
	return path
}

// drop drops a file on the window, and waits until its game is on the board.
func (u *user) drop(path string) {
	u.t.Helper()
	before := u.session.Game()
	u.files.Open(path)
	u.waitFor("the file", func() bool { return u.session.Game() != before })
}

// paste waits until the game is on the board.
func (u *user) paste(text string) {
	u.t.Helper()
	before := u.session.Game()
	u.app.Clipboard().SetContent(text)
	u.menu("Paste a game")
	u.waitFor("the paste", func() bool { return u.session.Game() != before })
}

// waitForSaves returns once all that has been asked for is on disk, and the window has heard of it.
func (u *user) waitForSaves() {
	u.t.Helper()
	done := false
	u.files.AfterSaving(u.store.Sync, func(error, error) { done = true })
	u.waitFor("the disk", func() bool { return done })
}

func (u *user) waitForFiles() {
	u.t.Helper()
	u.waitFor("the files", func() bool { return !u.files.Busy() })
}

func (u *user) chooseRow(row int) {
	u.t.Helper()
	visible[*look.List](u)[0].Select(row)
	u.waitForFiles()
}

func (u *user) wantAt(transcript string) {
	u.t.Helper()
	if got := u.stage.Place().Line().Transcript(); got != transcript {
		u.t.Fatalf("the game is at %q, want %q", got, transcript)
	}
	u.wantBoardInStep()
}

func (u *user) wantBoardInStep() {
	u.t.Helper()
	position := u.stage.Place().Position()
	if u.stage.Page() == u.tabs.review {
		position = u.tabs.review.OnBoard().Position()
	}
	if shown := u.stage.Board.View().Discs; shown != [2]core.Bitboard{position.Discs(core.Black), position.Discs(core.White)} {
		u.t.Fatalf("the board shows %x, and the game is at %v", shown, position)
	}
}

func (u *user) wantStatus(part string) {
	u.t.Helper()
	if status := u.tabs.play.Status.Notice(); !strings.Contains(status.Title+"\n"+status.Body, part) {
		u.t.Errorf("the status is %q %q, want %q in it", status.Title, status.Body, part)
	}
}

func (u *user) wantSeats(black, white core.Seat) {
	u.t.Helper()
	if got := u.session.Seats(); got != [2]core.Seat{black, white} {
		u.t.Errorf("the seats are %q, want %q and %q", got, black, white)
	}
}

func (u *user) library() []home.Stored {
	u.t.Helper()
	u.store.Flush()
	games, unreadable, err := u.store.Library.List(context.Background())
	if err != nil || len(unreadable) > 0 {
		u.t.Fatalf("listing the library: %v, unreadable %v", err, unreadable)
	}
	return games
}

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
