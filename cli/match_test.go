package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"testing"

	"othello/ai/outside"
	"othello/ai/outside/outsidetest"
	"othello/persist"
)

func runMatch(ctx context.Context, args ...string) (status int, out, messages string) {
	var results, said strings.Builder
	status = Run(ctx, append([]string{"match"}, args...), Streams{Out: &results, Err: &said}, App{})
	return status, results.String(), said.String()
}

func savedGames(t *testing.T, path string) int {
	t.Helper()
	file, err := persist.ReadFile(t.Context(), path, nil)
	if err != nil {
		t.Fatal(err)
	}
	return len(file.Games)
}

func TestMatchPrintsAndWritesItsResults(t *testing.T) {
	cheat := outsidetest.New(t, outside.GTP, outsidetest.Illegal).String()
	games, table := filepath.Join(t.TempDir(), "a,b.ggf"), filepath.Join(t.TempDir(), "table.CSV")
	players := []string{cheat, "RANDOM", "2"}
	status, out, messages := runMatch(t.Context(), append(players, "--games", "2", "--seed", "1", "--clock", "5m+2s", "--json", "--out", games, "--out", table)...)
	if status != exitSuccess || strings.Count(messages, "illegal forfeits against") != 4 || !strings.Contains(messages, "< = D4") {
		t.Fatalf("status %d, messages %q", status, messages)
	}
	lines := json.NewDecoder(strings.NewReader(out))
	for i, player := range players {
		var got struct {
			Player          string
			Games, Forfeits int
			Score, Elo      float64
		}
		err := lines.Decode(&got)
		if cheated := i == 0; err != nil || got.Player != player || got.Games != 4 ||
			cheated != (got.Forfeits == 4) || cheated != (got.Score == 0) || cheated && got.Elo >= 0 {
			t.Errorf("%s: %+v, %v", player, got, err)
		}
	}
	if csv, _ := os.ReadFile(table); savedGames(t, games) != 6 || !strings.Contains(string(csv), "\nillegal,4,0,0,4,4,") {
		t.Errorf("the table is %q", csv)
	}
}

func TestMatchRefusesBadArgumentsBeforeItPlays(t *testing.T) {
	for line, want := range map[string]struct {
		status int
		err    string
	}{
		"":                          {exitUsage, "player"},
		"3":                         {exitUsage, "2 to 100 players"},
		"3 13":                      {exitUsage, `"13" is not a player`},
		"3 uci:bot":                 {exitUsage, "nboard:COMMAND"},
		"3 4 --games 0":             {exitUsage, "at least 1 game"},
		"3 4 --clock 5":             {exitUsage, "5m+2s"},
		"3 gtp:./no-such-engine":    {exitFailure, "not a program"},
		"12 12 --out missing/a.ggf": {exitFailure, "missing/a.ggf"},
		"12 12 --out .":             {exitFailure, "cannot write"},
	} {
		if status, out, messages := runMatch(t.Context(), strings.Fields(line)...); status != want.status || out != "" || !says(messages, want.err) {
			t.Errorf("%q: status %d, output %q, messages %q", line, status, out, messages)
		}
	}
}

// onMessage is an error stream that acts when something is said.
type onMessage func()

func (act onMessage) Write(message []byte) (int, error) {
	act()
	return len(message), nil
}

func TestAnInterruptedMatchKeepsItsGamesAndEndsItsEngines(t *testing.T) {
	clinging := outsidetest.New(t, outside.GTP, outsidetest.Clinging)
	cheat := outsidetest.New(t, outside.GTP, outsidetest.Illegal)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	if self, _ := os.FindProcess(os.Getpid()); runtime.GOOS != "windows" {
		interrupt = func() { _ = self.Signal(os.Interrupt) }
	}
	path := filepath.Join(t.TempDir(), "games.ggf")
	var out strings.Builder
	args := []string{"match", clinging.String(), cheat.String(), "--games", "10000", "--out", path}
	status := Run(ctx, args, Streams{Out: &out, Err: onMessage(sync.OnceFunc(interrupt))}, App{})
	if saved := savedGames(t, path); status != exitFailure || saved == 10000 || !regexp.MustCompile(fmt.Sprintf(`clinging .* 100.0%% +%d `, saved)).MatchString(out.String()) {
		t.Errorf("status %d, %d games saved, and the table is\n%s", status, saved, &out)
	}
	clinging.AwaitEnd(t)
}
