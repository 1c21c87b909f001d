package cli

import (
	"os"
	"testing"
)

func TestConvert(t *testing.T) {
	const twoGames = "(;GM[2]PB[Ann];B[f5](;W[d6])(;W[f6]))(;GM[2];B[d3])"
	for _, test := range []struct {
		line, written string
		want          fileCommand
	}{
		{"out.txt --to transcript", "f5d6\nd3\n", fileCommand{err: "drops variations, the players' names"}},
		{"out.txt --to JOGADAS --game 2", "3D\n", fileCommand{}},
		{"- --to transcript --game 2", "", fileCommand{out: "d3\n"}},
		{"out.txt --to othello", "", fileCommand{status: exitFailure, err: "has 2: choose one with --game"}},
		{"out.txt --to wthor", "", fileCommand{status: exitUsage, err: "not one of othello, minho"}},
		{"out.txt", "", fileCommand{status: exitUsage, err: "--to"}},
		{"./in.txt --to sgf --game 1", "", fileCommand{status: exitFailure, err: "choose another name"}},
		{"missing/out.txt --to sgf", "", fileCommand{status: exitFailure, err: "missing/out.txt"}},
	} {
		got := runOnFile(t, twoGames, "convert in.txt "+test.line)
		input, _ := os.ReadFile("in.txt")
		written, _ := os.ReadFile("out.txt")
		if !got.shows(test.want) || string(written) != test.written || string(input) != twoGames {
			t.Errorf("%s: got %+v, writing %q and leaving %q", test.line, got, written, input)
		}
	}
}
