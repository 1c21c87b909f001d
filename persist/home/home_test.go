package home_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"othello/core"
	"othello/core/coretest"
	"othello/persist"
	"othello/persist/home"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, dir string) (*home.Keeper, *core.Game) {
	t.Helper()
	keeper, game, err := home.NewKeeper(dir, func(error) {})
	must(t, err)
	return keeper, game
}

func wantLibrary(t *testing.T, dir string, want ...string) {
	t.Helper()
	games, unreadable, err := home.LibraryIn(dir).List(t.Context())
	must(t, err)
	var got []string
	for _, game := range games {
		got = append(got, game.Line.Transcript())
	}
	if slices.Sort(got); !slices.Equal(got, want) || len(unreadable) > 0 {
		t.Errorf("the library holds %q and cannot read %q, want %q", got, unreadable, want)
	}
}

func wantResumed(t *testing.T, dir, transcript string) {
	t.Helper()
	keeper, game := open(t, dir)
	must(t, keeper.Close())
	if game == nil || game.MainLine().Transcript() != transcript {
		t.Errorf("resumed %+v, want %s", game, transcript)
	}
}

func TestTwoCopiesKeepBothGames(t *testing.T) {
	dir := t.TempDir()
	first, _ := open(t, dir)
	first.Autosave(coretest.Game(t, "f5d6"))
	first.Flush()
	second, resumed := open(t, dir)
	if resumed != nil {
		t.Error("the second copy took the first one's game")
	}
	second.Autosave(coretest.Game(t, "c4"))
	second.Flush()
	third, _ := open(t, dir)
	must(t, third.Close())
	wantLibrary(t, dir)
	must(t, first.Close())
	must(t, second.Close())
	wantResumed(t, dir, "f5d6")
	wantLibrary(t, dir, "c4")
}

func TestGameOfACrashedSecondCopyIsRescued(t *testing.T) {
	dir := t.TempDir()
	data, _, _ := persist.Encode(persist.Othello, coretest.Game(t, "e6"))
	must(t, os.WriteFile(filepath.Join(dir, "current-3.othello"), data, 0o600))
	keeper, _ := open(t, dir)
	must(t, keeper.Close())
	wantLibrary(t, dir, "e6")
}

func TestGameThatTheLibraryRefusesOutlivesTheNextAutosave(t *testing.T) {
	dir := t.TempDir()
	blocker := filepath.Join(dir, "library")
	must(t, os.WriteFile(blocker, nil, 0o600))
	keeper, _ := open(t, dir)
	keeper.Autosave(coretest.Game(t, "f5"))
	keeper.Archive(coretest.Game(t, "f5"), home.NewShelf(""), false)
	keeper.Autosave(coretest.Game(t, "c4"))
	if keeper.Close() == nil {
		t.Error("the failure is not reported")
	}
	must(t, os.Remove(blocker))
	wantResumed(t, dir, "c4")
	wantLibrary(t, dir, "f5")
}

func TestUnreadableFilesAreSetAside(t *testing.T) {
	for _, content := range []string{"", `{"format":"oth`, `{"format":"othello","version":2}`} {
		dir := t.TempDir()
		for _, name := range []string{"current.othello", "settings.json"} {
			must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
		}
		settings, file, settingsErr := home.LoadSettings(dir)
		keeper, game, gameErr := home.NewKeeper(dir, func(error) {})
		keeper.SaveSettings(file, settings)
		keeper.Autosave(coretest.Game(t, "f5"))
		must(t, keeper.Close())
		if game != nil || !cmp.Equal(settings, home.DefaultSettings()) {
			t.Errorf("%q gave a game or settings", content)
		}
		for _, err := range []error{settingsErr, gameErr} {
			unreadable, ok := errors.AsType[*home.Unreadable](err)
			if !ok {
				t.Fatalf("%q: %v", content, err)
			}
			if kept, err := os.ReadFile(unreadable.KeptAs); err != nil || string(kept) != content {
				t.Errorf("%q is kept as %q: %v", content, kept, err)
			}
		}
		wantResumed(t, dir, "f5")
	}
}

func TestSettingsRoundTripAndKeepTenRecentFiles(t *testing.T) {
	dir := t.TempDir()
	settings, file, err := home.LoadSettings(dir)
	must(t, err)
	for _, name := range strings.Split("abcdefghijklf", "") {
		settings.AddRecent(name)
	}
	settings.ShowMoves, settings.NewGame.Bots = false, 0
	keeper, _ := open(t, dir)
	keeper.SaveSettings(file, settings)
	must(t, keeper.Close())
	loaded, _, err := home.LoadSettings(dir)
	must(t, err)
	if diff := cmp.Diff(settings, loaded); diff != "" || strings.Join(loaded.Recent, "") != "flkjihgedc" {
		t.Errorf("recent %q\n%s", loaded.Recent, diff)
	}
}

func TestSettingsEditedByHand(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "settings.json"), []byte("\ufeff"+`{"level":"9","width":1e9,"height":-4}`), 0o600))
	settings, _, err := home.LoadSettings(dir)
	if must(t, err); settings.Level != "9" || !settings.ShowMoves || settings.Width > 10000 || settings.Height < 100 {
		t.Errorf("read as %+v", settings)
	}
}

func TestLibraryStoresAGameOnceAndNeverOverwritesAnother(t *testing.T) {
	dir := t.TempDir()
	library := home.LibraryIn(dir)
	game := coretest.Game(t, "f5d6")
	game.Info.Date = "../../escape"
	path, err := library.Add(game)
	must(t, err)
	game.GoTo(game.Root())
	_, err = library.Add(game)
	must(t, err)
	wantLibrary(t, dir, "f5d6")

	other, _, _ := persist.Encode(persist.Othello, coretest.Game(t, "c4"))
	must(t, os.WriteFile(path, other, 0o600))
	_, err = library.Add(game)
	must(t, err)
	wantLibrary(t, dir, "c4", "f5d6")
}

func TestLibraryNamesADamagedFileAndListsTheRest(t *testing.T) {
	library := home.LibraryIn(t.TempDir())
	path, err := library.Add(coretest.Game(t, "f5"))
	must(t, err)
	damaged := filepath.Join(filepath.Dir(path), "damaged.othello")
	must(t, os.WriteFile(damaged, []byte("{"), 0o600))
	games, unreadable, err := library.List(t.Context())
	if must(t, err); len(games) != 1 || !slices.Equal(unreadable, []string{damaged}) {
		t.Errorf("%d games, unreadable %q", len(games), unreadable)
	}
}

func BenchmarkList10000Games(b *testing.B) {
	dir := b.TempDir()
	library := home.LibraryIn(dir)
	random := rand.New(rand.NewPCG(1, 2))
	for range 10000 {
		game, _ := core.Replay(coretest.RandomLine(random, core.Start(), 60))
		game.Seats, game.Info.Date = [2]core.Seat{core.Person, "3"}, "2027-01-02"
		_, err := library.Add(game)
		must(b, err)
	}
	for b.Loop() {
		if games, _, _ := library.List(b.Context()); len(games) != 10000 {
			b.Fatalf("%d games", len(games))
		}
	}
}
