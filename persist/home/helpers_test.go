package home_test

import (
	"os"
	"slices"
	"testing"

	"othello/core"
	"othello/core/coretest"
	"othello/core/play"
	"othello/persist/home"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t testing.TB, path, content string) {
	t.Helper()
	must(t, os.WriteFile(path, []byte(content), 0o600))
}

func get(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

// app is one running copy. The test's goroutine owns its store.
type app struct {
	*home.Store
	home.Launch
	mailbox    *play.Mailbox
	unreadable []error
	failing    error
}

func open(dir string) *app {
	a := &app{mailbox: play.NewMailbox()}
	a.Store, a.Launch = home.Open(home.Config{
		Dir: dir, Post: a.mailbox.Post, OnProgress: func() {},
		OnFailing: func(err error) { a.failing = err }, OnUnreadable: func(err error) { a.unreadable = append(a.unreadable, err) },
	})
	return a
}

func launch(t testing.TB, dir string) *app {
	a := open(dir)
	t.Cleanup(func() { _ = a.Close() }) // some tests break the disk
	return a
}

// settle waits for the writes, and hears how they went.
func (a *app) settle(t testing.TB) {
	a.Flush()
	heard := false
	a.mailbox.Post(func() { heard = true })
	must(t, a.mailbox.RunWhile(t.Context(), func() bool { return !heard }))
}

func (a *app) train(t testing.TB, edit func(*home.Progress)) home.Progress {
	a.Train(edit)
	a.settle(t)
	return a.Progress
}

func played(t testing.TB, transcript string) *core.Game {
	game := coretest.Game(t, transcript)
	game.Seats, game.Record = [2]core.Seat{core.Person, "3"}, core.Record{ID: core.NewID(), Origin: core.Played}
	return game
}

func playOn(t testing.TB, game *core.Game, transcript string) *core.Game {
	t.Helper()
	for _, s := range coretest.Squares(t, transcript) {
		must(t, game.Play(s))
	}
	return game
}

func wantLibrary(t *testing.T, dir string, want ...string) []home.Stored {
	t.Helper()
	games, unreadable, err := home.LibraryIn(dir).List(t.Context())
	must(t, err)
	var got []string
	for _, game := range games {
		got = append(got, game.Line.Transcript())
	}
	slices.Sort(want)
	if slices.Sort(got); !slices.Equal(got, want) || len(unreadable) > 0 {
		t.Fatalf("the library holds %q and cannot read %q, want %q", got, unreadable, want)
	}
	return games
}

func wantResumed(t *testing.T, dir, transcript string) {
	t.Helper()
	a := open(dir)
	must(t, a.Close())
	if a.Game == nil || a.Game.MainLine().Transcript() != transcript {
		t.Errorf("resumed %+v, want %s", a.Game, transcript)
	}
}
