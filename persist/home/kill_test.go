package home_test

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"othello/core"
	"othello/core/coretest"
	"othello/persist/home"
)

const victimDir = "OTHELLO_TEST_VICTIM_DIR"

func TestMain(m *testing.M) {
	if dir := os.Getenv(victimDir); dir != "" {
		playUntilKilled(dir)
	}
	os.Exit(m.Run())
}

// playUntilKilled saves as the window does. It counts its moves in Info.Round, and prints each count.
func playUntilKilled(dir string) {
	keeper, _, _ := home.NewKeeper(dir, func(error) {})
	random := rand.New(rand.NewPCG(uint64(os.Getpid()), 0))
	game := core.NewGame(core.Start())
	for played := 1; ; played++ {
		if played%5 == 0 {
			keeper.Archive(game, home.NewShelf(""), false)
			game = core.NewGame(core.Start())
		}
		_ = game.Play(coretest.RandomMove(random, game.Position()))
		game.Info.Round = strconv.Itoa(played)
		keeper.Flush()
		keeper.Autosave(game)
		fmt.Println(played)
	}
}

func TestKillsWhileSavingLoseAtMostTheLastMove(t *testing.T) {
	kills := 200
	if testing.Short() {
		kills = 3
	}
	dir := t.TempDir()
	random := rand.New(rand.NewPCG(5, 6))
	for range kills {
		shown := runAndKill(t, dir, time.Duration(random.IntN(20000))*time.Microsecond)
		keeper, game := open(t, dir)
		must(t, keeper.Close())
		if saved, _ := strconv.Atoi(game.Info.Round); saved < shown-1 {
			t.Fatalf("%d moves were played and %d saved", shown, saved)
		}
	}
	if _, unreadable, err := home.LibraryIn(dir).List(t.Context()); err != nil || len(unreadable) > 0 {
		t.Errorf("the library: %v, damaged %q", err, unreadable)
	}
}

func TestOldTemporaryFilesAreSwept(t *testing.T) {
	dir := t.TempDir()
	old, recent := filepath.Join(dir, ".old.tmp"), filepath.Join(dir, ".recent.tmp")
	must(t, os.WriteFile(old, nil, 0o600))
	must(t, os.WriteFile(recent, nil, 0o600))
	must(t, os.Chtimes(old, time.Time{}, time.Now().Add(-24*time.Hour)))
	keeper, _ := open(t, dir)
	must(t, keeper.Close())
	if left, _ := filepath.Glob(filepath.Join(dir, "*.tmp")); len(left) != 1 || left[0] != recent {
		t.Errorf("left %q", left)
	}
}

// runAndKill returns the last count that the victim printed.
func runAndKill(t *testing.T, dir string, after time.Duration) (shown int) {
	victim := exec.CommandContext(t.Context(), os.Args[0])
	victim.Env = append(os.Environ(), victimDir+"="+dir)
	output, err := victim.StdoutPipe()
	must(t, err)
	if err := victim.Start(); err != nil && strings.Contains(err.Error(), "exec format") {
		t.Skip("under an emulator the test cannot start itself")
	} else {
		must(t, err)
	}
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if shown, _ = strconv.Atoi(lines.Text()); shown == 2 {
			time.AfterFunc(after, func() { _ = victim.Process.Kill() })
		}
	}
	_ = victim.Wait() // it was killed
	return shown
}
