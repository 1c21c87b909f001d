package home_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"othello/core"
	"othello/core/play"
	"othello/persist/home"
)

// firstRelease copies a data folder as version 0.1.0 wrote it.
func firstRelease(t *testing.T) string {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(filepath.Join("testdata", "first-release"))))
	return dir
}

func TestTheFirstReleasesFolderOpensWholeAndStaysWhole(t *testing.T) {
	dir := firstRelease(t)
	for range 3 {
		a := launch(t, dir)
		must(t, a.GameErr)
		must(t, a.SettingsErr)
		s, progress := a.Settings, a.train(t, func(*home.Progress) {})
		if s.Level != "12" || s.Language != "pt-PT" || len(s.Engines) != 1 || len(s.Recent) != 3 || len(s.Match.Players) != 4 ||
			s.Record["1"].Losses != 2 || s.Record["2"].Wins != 1 || s.Record["3"].Losses != 1 {
			t.Errorf("the settings are %+v", s)
		}
		if len(progress.Lessons) != 8 || len(progress.Drills) != 8 || !progress.Drills[0].NeedsCheck() || len(a.unreadable) > 0 {
			t.Errorf("%d lessons and %d drills: %v", len(progress.Lessons), len(progress.Drills), a.unreadable)
		}
		game := a.Game
		if game.Current() != game.End() || game.End().Played().Review == nil || !game.Players()[core.Black].You || game.Record.Standing == core.Counts {
			t.Errorf("resumed %+v at move %d", game.Record, game.Current().Number())
		}
		a.Follow(play.Replaced, game)
		game.End().Comment += "!"
		a.Follow(play.Annotated, game)
		must(t, a.Close())

		games, unreadable, err := a.Library.List(t.Context())
		if must(t, err); len(games) != 8 || len(unreadable) > 0 {
			t.Fatalf("the library has %d games, and cannot read %q", len(games), unreadable)
		}
	}
}

func TestTheFirstReleasesGamesGetARecord(t *testing.T) {
	library := home.LibraryIn(firstRelease(t))
	games, _, err := library.List(t.Context())
	must(t, err)
	for id, want := range map[string]struct {
		players [2]core.Player
		ending  core.Ending
	}{
		"0cd101c2132c6cc2": {[2]core.Player{{You: true}, {Bot: "3"}}, core.OnTheBoard},
		"365e6243cce7b8df": {[2]core.Player{{Bot: "1"}, {You: true}}, core.OutOfTime},
		"bccc9267329518dd": {},
		"f993e1369369ac98": {[2]core.Player{{Name: "Greedy"}, {Name: "Level 4"}}, core.OnTheBoard},
	} {
		game := games[slices.IndexFunc(games, func(s home.Stored) bool { return s.Record.ID == id })].Game()
		if game.Players() != want.players || game.Result().Ending != want.ending {
			t.Errorf("%s: %+v, %+v", id, game.Players(), game.Result())
		}
	}
}

func TestAGameDeletedInTheFirstReleaseDoesNotReturn(t *testing.T) {
	dir := firstRelease(t)
	must(t, os.RemoveAll(filepath.Join(dir, "library")))
	a := launch(t, dir)
	a.Follow(play.Replaced, a.Game)
	must(t, a.Close())
	wantLibrary(t, dir)
}
