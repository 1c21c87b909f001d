package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"othello/persist"
)

func TestMatchWritesTheFormatThatTheNameSays(t *testing.T) {
	for name, want := range map[string]persist.Format{
		"a.PGN": persist.PGN, "a.sgf": persist.SGF, "a.txt": persist.Transcript, "a.ggf": persist.GGF, "games": persist.GGF,
	} {
		path := filepath.Join(t.TempDir(), name)
		runMatch(t.Context(), "random", "greedy", "--games", "2", "--out", path)
		if file, err := persist.ReadFile(t.Context(), path, nil); err != nil || file.Format != want || len(file.Games) != 2 {
			t.Errorf("%s: got %+v, %v", name, file, err)
		}
	}
	status, out, messages := runMatch(t.Context(), "random", "greedy", "--out", filepath.Join(t.TempDir(), "a.othello"))
	if status != exitFailure || out != "" || !strings.Contains(messages, ".ggf") {
		t.Errorf("a format of one game: status %d, %q, %q", status, out, messages)
	}
}

func TestMatchReplacesGamesOnlyWhenAsked(t *testing.T) {
	for _, name := range []string{"mine.ggf", "mine.csv"} {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, []byte("f5d6c3\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		args := []string{"random", "greedy", "--games", "2", "--out", path}
		status, _, messages := runMatch(t.Context(), args...)
		if kept, _ := os.ReadFile(path); status != exitFailure || !strings.Contains(messages, "--replace") || string(kept) != "f5d6c3\n" {
			t.Errorf("%s: status %d, %q, leaving %q", name, status, messages, kept)
		}
		if status, _, messages := runMatch(t.Context(), append(args, "--replace")...); status != exitSuccess {
			t.Errorf("%s with --replace: %q", name, messages)
		}
		if status, _, messages := runMatch(t.Context(), args...); (status == exitSuccess) != isTable(name) {
			t.Errorf("%s, over a match's own output: status %d, %q", name, status, messages)
		}
	}
}

func TestMatchFailsOnAFullDisk(t *testing.T) {
	const full = "/dev/full"
	if _, err := os.Stat(full); err != nil {
		t.Skip("this system has no device that is always full")
	}
	status, out, messages := runMatch(t.Context(), "random", "greedy", "--games", "2", "--out", full)
	if status != exitFailure || !strings.Contains(messages, "the disk is full") || !strings.Contains(out, "Elo") {
		t.Errorf("status %d, %q, %q", status, out, messages)
	}
}
