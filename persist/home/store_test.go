package home_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"othello/core"
	"othello/core/coretest"
	"othello/core/play"
	"othello/persist"
	"othello/persist/home"
)

const tiger, rose = "f5d6c3d3c4", "f5d6c5f4e3"

func TestTwoCopiesKeepBothGames(t *testing.T) {
	dir := t.TempDir()
	first := launch(t, dir)
	first.Keep(played(t, tiger))
	first.Flush()
	second := launch(t, dir)
	if second.Game != nil {
		t.Error("the second copy took the first one's game")
	}
	second.Keep(played(t, rose))
	must(t, launch(t, dir).Close())
	must(t, first.Close())
	must(t, second.Close())
	wantResumed(t, dir, tiger)
	wantLibrary(t, dir, tiger, rose)
}

func TestGameOfACrashedSecondCopyOfTheFirstReleaseIsRescued(t *testing.T) {
	dir := t.TempDir()
	put(t, filepath.Join(dir, "current-3.othello"), `{"format":"othello","version":1,"start":"`+core.Start().String()+`","moves":"e6"}`)
	must(t, launch(t, dir).Close())
	wantLibrary(t, dir, "e6")
}

func TestGamesThatTheLibraryRefusesAreFiledAtTheNextLaunch(t *testing.T) {
	dir := t.TempDir()
	blocker := filepath.Join(dir, "library")
	put(t, blocker, "")
	a := launch(t, dir)
	a.Keep(played(t, tiger))
	a.Keep(played(t, rose))
	if a.Close() == nil {
		t.Error("the failure is not reported")
	}
	must(t, os.Remove(blocker))
	wantResumed(t, dir, rose)
	wantLibrary(t, dir, tiger, rose)
}

func TestWhatCouldNotBeWrittenIsWrittenOnClosing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	put(t, dir, "")
	a := launch(t, dir)
	a.Keep(played(t, tiger))
	a.Keep(played(t, rose))
	a.Count("a game", "3", 2)
	a.Train(func(p *home.Progress) { p.FinishLesson("parity") })
	if a.settle(t); a.failing == nil {
		t.Fatal("the failure is not reported")
	}
	must(t, os.Remove(dir))
	must(t, a.Close())
	wantResumed(t, dir, rose)
	wantLibrary(t, dir, tiger, rose)
	if a = launch(t, dir); a.Settings.Record["3"].Wins != 1 || len(a.train(t, nil).Lessons) != 1 {
		t.Errorf("the record is %v, and the progress %+v", a.Settings.Record, a.Progress)
	}
}

func TestAnOversizedGameHoldsUpNoOther(t *testing.T) {
	dir := t.TempDir()
	a, huge := launch(t, dir), played(t, tiger)
	huge.End().Comment = strings.Repeat("x", persist.MaxGameSize)
	a.Keep(huge)
	if a.Sync() == nil {
		t.Error("the failure is not reported")
	}
	a.Keep(played(t, rose))
	must(t, a.Close())
	wantLibrary(t, dir, rose)
}

func TestADeletedGameStaysDeletedUntilItIsChanged(t *testing.T) {
	dir := t.TempDir()
	a := launch(t, dir)
	a.Keep(played(t, coretest.WipeOut))
	a.Flush()
	_, err := a.Library.Delete(wantLibrary(t, dir, coretest.WipeOut)[0])
	must(t, errors.Join(err, a.Close()))

	a = launch(t, dir)
	for _, kind := range []play.EventKind{play.Replaced, play.Navigated, play.Updated, play.Reseated} {
		a.Follow(kind, a.Game)
	}
	a.Flush()
	wantLibrary(t, dir)
	a.Follow(play.Annotated, a.Game)
	a.Flush()
	wantLibrary(t, dir, coretest.WipeOut)
}

func TestLaunchResumesWhatAnotherCopyHasMadeOfTheGame(t *testing.T) {
	dir := t.TempDir()
	first, second := launch(t, dir), launch(t, dir)
	first.Keep(played(t, tiger))
	first.Flush()
	game, _ := second.Recall(t.Context(), coretest.Game(t, tiger))
	second.Keep(playOn(t, game, "f4"))
	must(t, errors.Join(first.Close(), second.Close()))
	wantResumed(t, dir, tiger+"f4")
	wantLibrary(t, dir, tiger+"f4")
}

func TestUnreadableFilesAreSetAside(t *testing.T) {
	for _, content := range []string{"", `{"format":"oth`, `{"format":"othello","version":2}`} {
		dir := t.TempDir()
		for _, name := range []string{"current.othello", "settings.json"} {
			put(t, filepath.Join(dir, name), content)
		}
		a := launch(t, dir)
		a.Keep(played(t, "f5"))
		must(t, a.Close())
		if a.Game != nil || !cmp.Equal(a.Settings, home.DefaultSettings()) {
			t.Errorf("%q gave a game or settings", content)
		}
		for _, err := range []error{a.SettingsErr, a.GameErr} {
			unreadable, ok := errors.AsType[*home.Unreadable](err)
			if !ok {
				t.Fatalf("%q: %v", content, err)
			}
			if kept := get(t, unreadable.KeptAs); kept != content {
				t.Errorf("%q is kept as %q", content, kept)
			}
		}
		wantResumed(t, dir, "f5")
	}
}
