package picker

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"othello/core/play"
	"othello/gui/dialogs/modal"
	"othello/gui/widgets/look"
)

// user answers a picker. The test's goroutine is the UI thread.
type user struct {
	Picker
	t       *testing.T
	mailbox *play.Mailbox
	home    string
	chosen  string
}

func newUser(t *testing.T, system systemDialog) *user {
	u := &user{t: t, mailbox: play.NewMailbox(), home: t.TempDir()}
	t.Setenv("HOME", u.home)
	t.Setenv("USERPROFILE", u.home)
	err := errors.Join(os.Mkdir(u.path("São João"), 0o700),
		os.WriteFile(u.path("old.othello"), []byte("old"), 0o600), os.WriteFile(u.path("São João/a.txt"), nil, 0o600))
	if err != nil {
		t.Fatal(err)
	}
	app := test.NewTempApp(t)
	app.Settings().SetTheme(look.Theme())
	window := app.NewWindow("")
	window.Resize(fyne.NewSize(800, 600))
	window.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) { u.dialogs.TypedKey(key.Name) })
	u.Picker = Picker{&modal.Stack{Window: window}, u.mailbox.Post, func(fyne.Window) systemDialog { return system }}
	return u
}

func (u *user) path(name string) string { return filepath.Join(u.home, name) }

func (u *user) top() fyne.CanvasObject { return u.dialogs.Window.Canvas().Overlays().Top() }

func (u *user) ask(kind Kind) {
	request := Request{Kind: kind, Folder: u.home}
	if kind == FileToSave {
		request.Name, request.Extensions = "game.othello", []string{".othello", ".ggf"}
	}
	u.Ask(request, func(path string) { u.chosen = filepath.Clean(path) })
}

func (u *user) waitFor(done func() bool) {
	u.t.Helper()
	ctx, cancel := context.WithTimeout(u.t.Context(), time.Minute)
	defer cancel()
	if u.mailbox.RunWhile(ctx, func() bool { return !done() }) != nil {
		u.t.Fatal("still waiting")
	}
}

func (u *user) waitForNextDialog() {
	u.t.Helper()
	shown := u.top()
	u.waitFor(func() bool { return u.top() != shown })
}

func (u *user) enter(typed string) {
	field := u.dialogs.Window.Canvas().Focused()
	test.Type(field, typed)
	field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
}

func TestTypedNamesAndPaths(t *testing.T) {
	for _, c := range []struct {
		kind        Kind
		typed, want string
	}{
		{FileToSave, "", "game.othello"},
		{FileToSave, "game 4.1", "game 4.1.othello"},
		{FileToSave, "J. Silva.GGF", "J. Silva.GGF"},
		{FileToSave, "~/São João/new", "São João/new.othello"},
		{FileToOpen, ` "~/São João/a.txt" `, "São João/a.txt"},
		{Folder, "São João", "São João"},
		{Folder, "", ""},
	} {
		u := newUser(t, nil)
		u.ask(c.kind)
		u.enter(c.typed)
		if u.waitForNextDialog(); u.chosen != u.path(c.want) {
			t.Errorf("%q chose %q", c.typed, u.chosen)
		}
	}
}

func TestATypedFolderIsEnteredAndEscapeCancels(t *testing.T) {
	u := newUser(t, nil)
	u.ask(FileToOpen)
	field, _ := u.dialogs.Window.Canvas().Focused().(*look.Entry)
	u.enter("São João")
	if u.waitFor(func() bool { return field.Text == "" }); u.chosen != "" {
		t.Fatalf("it chose %q", u.chosen)
	}
	if field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape}); u.top() != nil {
		t.Error("the dialog is still open")
	}
}

func TestDecliningToReplaceReturnsToTheSystemsDialog(t *testing.T) {
	var asked []Request
	u := newUser(t, func(_ context.Context, request Request) (string, error) {
		asked = append(asked, request)
		return filepath.Join(request.Folder, "old"), nil
	})
	u.ask(FileToSave)
	u.waitForNextDialog()
	u.dialogs.TypedKey(fyne.KeyEscape)
	if u.waitForNextDialog(); u.chosen != "" || len(asked) != 2 || asked[1].Name != "old.othello" {
		t.Fatalf("it chose %q, after %+v", u.chosen, asked)
	}
	u.dialogs.TypedKey(fyne.KeyReturn)
	if kept, _ := os.ReadFile(u.chosen); string(kept) != "old" || u.top() != nil {
		t.Errorf("%q holds %q", u.chosen, kept)
	}
}

func TestTheSystemsOwnQuestionIsNotAskedAgain(t *testing.T) {
	u := newUser(t, func(_ context.Context, request Request) (string, error) {
		return filepath.Join(request.Folder, "old.othello"), nil
	})
	u.ask(FileToSave)
	if u.waitForNextDialog(); u.chosen != u.path("old.othello") {
		t.Errorf("it chose %q", u.chosen)
	}
}

func TestAnExportGoesBesideAFileOfAnotherFormat(t *testing.T) {
	u := newUser(t, func(_ context.Context, request Request) (string, error) {
		return filepath.Join(request.Folder, "old.othello"), nil
	})
	u.Ask(Request{Kind: FileToSave, Folder: u.home, Extensions: []string{".ggf"}}, func(path string) { u.chosen = path })
	if u.waitForNextDialog(); u.chosen != u.path("old.ggf") {
		t.Errorf("it chose %q", u.chosen)
	}
}

func TestOurDialogStandsInWhenTheSystemsFails(t *testing.T) {
	u := newUser(t, func(context.Context, Request) (string, error) { return "", os.ErrDeadlineExceeded })
	u.ask(FileToOpen)
	u.waitForNextDialog()
	u.enter(u.path("São João/a.txt"))
	if u.waitForNextDialog(); u.chosen != u.path("São João/a.txt") {
		t.Errorf("it chose %q", u.chosen)
	}
}

func TestEscapeInTheWindowWithdrawsTheRequest(t *testing.T) {
	withdrawn := make(chan struct{})
	u := newUser(t, func(ctx context.Context, _ Request) (string, error) {
		<-ctx.Done()
		close(withdrawn)
		return "", ctx.Err()
	})
	u.ask(FileToOpen)
	u.dialogs.TypedKey(fyne.KeyEscape)
	if <-withdrawn; u.top() != nil {
		t.Error("the window is still shaded")
	}
}

func TestADialogOpenedMeanwhileHearsThatItHasGone(t *testing.T) {
	u := newUser(t, func(context.Context, Request) (string, error) { return "", nil })
	u.ask(FileToOpen)
	closed := false
	u.dialogs.Show(modal.Dialog{Content: look.NewParagraph("Quit?"), OnClosed: func() { closed = true }})
	if u.waitForNextDialog(); !closed || u.dialogs.TypedKey(fyne.KeyA) {
		t.Error("an unseen dialog keeps the keys")
	}
}
