package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"othello/core/coretest"
)

// fileCommand is the outcome of a command line.
type fileCommand struct {
	status   int
	out, err string
}

// runOnFile runs a command line in a folder of its own that holds in.txt.
func runOnFile(t *testing.T, content, line string) fileCommand {
	t.Helper()
	folder := t.TempDir()
	t.Chdir(folder)
	if err := os.WriteFile(filepath.Join(folder, "in.txt"), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	var out, messages strings.Builder
	status := Run(t.Context(), strings.Fields(line), Streams{Out: &out, Err: &messages}, App{})
	return fileCommand{status, out.String(), messages.String()}
}

func TestShowReplaysAGame(t *testing.T) {
	got := runOnFile(t, "[Black \"Ann\"]\n[Result \"0-1\"]\n1. f5 d6", "show in.txt")
	want := `Game 1 (pgn)
Black: Ann
Recorded result: White won
 1. Black f5 flips 1
 2. White d6 flips 1
  a b c d e f g h
1 - - - - - - - -
2 - - - - - - - -
3 - - - - - - - -
4 - - - O X - - -
5 - - - O X X - -
6 - - - O - - - -
7 - - - - - - - -
8 - - - - - - - -
Black (X) 3, White (O) 3. Black to move.
`
	if got != (fileCommand{exitSuccess, want, ""}) {
		t.Errorf("got %+v", got)
	}
}

func TestShow(t *testing.T) {
	const twoGames = "f5d6c3\n" + coretest.WipeOut
	for _, test := range []struct {
		content, line string
		want          fileCommand
	}{
		{coretest.EarlyPass, "show in.txt", fileCommand{out: "c1 flips 1\n    Black passes\n"}},
		{coretest.EarlyPass, "show in.txt --json", fileCommand{out: `"to_move":"O"`}},
		{twoGames, "show in.txt", fileCommand{out: "Black (X) 13, White (O) 0. Game over: Black wins."}},
		{twoGames, "show in.txt --json", fileCommand{out: `"moves":"f5d6c3","flips":[1,1,1],"board":"------------------X-`}},
		{twoGames, "show in.txt --json --game 2", fileCommand{out: `"to_move":null,"black":13,"white":0,"winner":"X"}`}},
		{"f5a1\n" + twoGames, "show in.txt", fileCommand{out: "Game 2", err: "skipped game 1, line 1, move 2: a1 is illegal"}},
		{"(;GM[Othello]PB[a\x1b(2J\u009bb];)", "show in.txt", fileCommand{out: "Black: a (2J b\n"}},
		{"(;GM[Othello]PB[a\u009bb];)", "show in.txt --json", fileCommand{out: `"black_name":"a b"`}},
		{twoGames, "show in.txt --game 3", fileCommand{status: exitFailure, err: "has no game 3"}},
		{twoGames, "show in.txt --game 0", fileCommand{status: exitUsage, err: "counts from 1"}},
		{"4C\n3D", "show in.txt", fileCommand{status: exitFailure, err: "in.txt: line 2, move 2: d3 is illegal"}},
		{"", "show missing.txt", fileCommand{status: exitFailure, err: "missing.txt"}},
	} {
		if got := runOnFile(t, test.content, test.line); !got.shows(test.want) {
			t.Errorf("%s on %q: got %+v, want %+v", test.line, test.content, got, test.want)
		}
	}
}

// shows reports whether each stream has the wanted text, or is empty where none is wanted.
func (c fileCommand) shows(want fileCommand) bool {
	has := func(text, part string) bool { return strings.Contains(text, part) && (part != "" || text == "") }
	return c.status == want.status && has(c.out, want.out) && has(c.err, want.err)
}
