package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"othello/core"
	"othello/core/coretest"
)

// typeInConsole returns what the console printed for commands that are separated by semicolons.
func typeInConsole(t *testing.T, commands string, args ...string) (out, messages string) {
	t.Helper()
	var results, remarks strings.Builder
	streams := Streams{In: strings.NewReader(strings.ReplaceAll(commands, ";", "\r\n")), Out: &results, Err: &remarks}
	if status := Run(t.Context(), append([]string{"console"}, args...), streams, App{}); status != exitSuccess {
		t.Fatalf("status %d: %s", status, &remarks)
	}
	return results.String(), remarks.String()
}

func printed(p core.Position, marks map[core.Square]byte) string {
	return boardText(p, marks) + scoreText(p) + "\n\n"
}

func TestConsoleCommands(t *testing.T) {
	for commands, transcript := range map[string]string{
		"f5;6D;j 3 3":       "f5d6c3",
		"f5;d6;u;Q;c3":      "f5",
		"f5;n x":            "",
		"a o 1;f5;u":        "",
		"A O 1;f5;u;u;A X9": "",
		"f5;a1;j 9 1;j 0 0;j 1;n;n z;a x 4;a;l;l missing;e;s s;what;e5": "f5",
	} {
		out, _ := typeInConsole(t, commands)
		if want := printed(coretest.Game(t, transcript).Position(), nil); !strings.HasSuffix(out, want) {
			t.Errorf("%q ends\n%s\nwant\n%s", commands, out, want)
		}
	}
}

func TestConsoleAnswersEachBadCommandWithAMessageAndTheBoard(t *testing.T) {
	out, messages := typeInConsole(t, "a1;J 1 9;U;X")
	if out != strings.Repeat(printed(core.Start(), nil), 5) || strings.Count(messages, "Error:") != 4 {
		t.Errorf("printed\n%s%s", out, messages)
	}
}

func TestConsoleMarksMovesAndHints(t *testing.T) {
	out, _ := typeInConsole(t, "N O;s")
	marks := map[core.Square]byte{20: '.', 29: '.', 34: '.', 43: '.'}
	if !strings.HasSuffix(out, printed(core.Start().WithTurn(core.White), marks)) {
		t.Errorf("S printed\n%s", out)
	}
	if out, _ = typeInConsole(t, "h;s"); strings.Count(out, "?") != 1 || strings.Count(out, " .") != 4 {
		t.Errorf("H and S printed\n%s", out)
	}
}

func TestConsoleWaitsForTheBotAndAnnouncesPassesAndTheEnd(t *testing.T) {
	if out, _ := typeInConsole(t, "A X 1;J"); strings.Count(out, " plays ") != 3 {
		t.Errorf("printed\n%s", out)
	}
	for transcript, want := range map[string]string{coretest.EarlyPass: "Black has no move and passes", coretest.WipeOut: "Black wins"} {
		var commands []string
		for _, s := range coretest.Squares(t, transcript) {
			commands = append(commands, s.String())
		}
		if out, _ := typeInConsole(t, strings.Join(commands, ";")); !strings.Contains(out, want) {
			t.Errorf("%s printed\n%s", transcript, out)
		}
	}
}

func TestConsoleWritesAndLoadsThePersonsColour(t *testing.T) {
	path := filepath.Join(t.TempDir(), "João 1.txt")
	typeInConsole(t, "A X 2;E "+path)
	if data, _ := os.ReadFile(path); !strings.HasPrefix(string(data), "A O 2\n") {
		t.Fatalf("wrote %q", data)
	}
	for _, out := range []string{first(typeInConsole(t, "l "+path)), first(typeInConsole(t, "", path))} {
		if strings.Contains(out, " plays ") || !strings.HasSuffix(out, "Black (X) 4, White (O) 1. White to move.\n\n") {
			t.Errorf("printed\n%s", out)
		}
	}
}

func first(out, _ string) string { return out }

func FuzzConsole(f *testing.F) {
	f.Add("n o;j 3 5;s;u;5f;?")
	f.Fuzz(func(t *testing.T, commands string) {
		if strings.ContainsAny(commands, "lLeE") {
			t.Skip("would name files")
		}
		if out, _ := typeInConsole(t, commands[:min(len(commands), 40)]); !strings.HasSuffix(out, ".\n\n") {
			t.Errorf("printed %q", out)
		}
	})
}
