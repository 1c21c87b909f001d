package home_test

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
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

// playUntilKilled plays and counts games as the window does. It numbers its moves in Info.Round, and prints
// each number once the disk has had time for the move before.
func playUntilKilled(dir string) {
	a := open(dir)
	random := rand.New(rand.NewPCG(uint64(os.Getpid()), 0))
	game := a.Game
	for moves := 1; ; moves++ {
		if game == nil || game.Finished() {
			game = core.NewGame(core.Start())
			game.Record = core.Record{ID: core.NewID(), Origin: core.Played}
		}
		_ = game.Play(coretest.RandomMove(random, game.Position()))
		game.Info.Round = strconv.Itoa(moves)
		a.Flush()
		if game.End().Number() == 6 {
			game.Info.Result = core.LostBy(core.White, core.Resigned)
			a.Count(game.Record.ID, "3", 1)
		}
		a.Keep(game)
		fmt.Println(moves)
	}
}

func TestKillsWhileSavingLoseAtMostTheLastMove(t *testing.T) {
	kills := 100
	if testing.Short() {
		kills = 3
	}
	dir := t.TempDir()
	random := rand.New(rand.NewPCG(5, 6))
	for range kills {
		shown := runAndKill(t, dir, time.Duration(random.IntN(20000))*time.Microsecond)
		a := open(dir)
		must(t, a.Close())
		if saved, _ := strconv.Atoi(a.Game.Info.Round); saved < shown-1 {
			t.Fatalf("%d moves were played and %d saved", shown, saved)
		}
	}
	games, unreadable, err := home.LibraryIn(dir).List(t.Context())
	if err != nil || len(unreadable) > 0 {
		t.Errorf("the library: %v, damaged %q", err, unreadable)
	}
	// Only the game on the board can be unfinished, and it may have been counted just before the kill.
	finished := len(slices.DeleteFunc(slices.Clone(games), func(s home.Stored) bool { return !s.Info.Result.Known }))
	if wins := launch(t, dir).Settings.Record["3"].Wins; wins < finished || wins > len(games) || len(games) > finished+1 {
		t.Errorf("%d wins are counted for %d games, of which %d are finished", wins, len(games), finished)
	}
}

func TestOldTemporaryFilesAreSwept(t *testing.T) {
	dir := t.TempDir()
	old, recent := filepath.Join(dir, ".old.tmp"), filepath.Join(dir, ".recent.tmp")
	must(t, os.WriteFile(old, nil, 0o600))
	must(t, os.WriteFile(recent, nil, 0o600))
	must(t, os.Chtimes(old, time.Time{}, time.Now().Add(-24*time.Hour)))
	must(t, open(dir).Close())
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
