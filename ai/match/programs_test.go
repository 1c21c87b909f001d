package match_test

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"othello/ai/match"
	"othello/ai/outside"
	"othello/core"
)

const examples = "../../docs/examples"

// installed skips the test unless one of the programs is there. scripts/test installs them all.
func installed(t *testing.T, programs ...string) string {
	t.Helper()
	for _, program := range programs {
		if path, err := exec.LookPath(program); err == nil {
			return path
		}
	}
	t.Skip(programs[0], "is not installed")
	return ""
}

// playUntilBothPass plays a real program, which must not forfeit, until it and its opponent have each passed.
func playUntilBothPass(t *testing.T, spec outside.Spec) {
	t.Parallel()
	ctx, stop := context.WithCancel(t.Context())
	var passes [2]int
	config := match.Config{Players: []match.Player{{Engine: spec}, {Level: 3}}, Games: 1000, Parallel: 1, Clock: core.TimeControl{Main: 10 * time.Minute}}
	config.OnGame = func(g match.Game) {
		if g.Forfeit != nil {
			t.Errorf("game %d: %v, after %q", g.Number, g.Forfeit, g.Forfeit.Lines)
		}
		for _, n := range g.Game().Current().Path() {
			if n.IsPass() {
				passes[g.Players[n.Mover()]]++
			}
		}
		if t.Failed() || min(passes[0], passes[1]) >= 3 {
			stop()
		}
	}
	if newMatch(t, config).Run(ctx) == nil {
		t.Errorf("the passes are only %v", passes)
	}
}

func TestGRhinoPlaysGamesWithPasses(t *testing.T) {
	rhino := installed(t, "gtp-rhino", "/usr/games/gtp-rhino")
	playUntilBothPass(t, outside.Spec{Protocol: outside.GTP, Command: fmt.Sprintf(`"%s" --level=1`, rhino)})
}

func TestThePythonExamplePlays(t *testing.T) {
	installed(t, "python3")
	playUntilBothPass(t, outside.Spec{Protocol: outside.NBoard, Dir: examples, Command: "python3 bot.py"})
}

func TestTheCAdapterPlays(t *testing.T) {
	dir := t.TempDir()
	compile := exec.Command(installed(t, "cc", "gcc"), "-std=c99", "-Wall", "-Wextra", "-Werror", "-o", filepath.Join(dir, "student.exe"), "adapter.c", "student.c")
	compile.Dir = examples
	if messages, err := compile.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, messages)
	}
	playUntilBothPass(t, outside.Spec{Protocol: outside.NBoard, Dir: dir, Command: "./student.exe"})
}
