package persist

import (
	"strings"
	"testing"

	"othello/core"
)

func wantFault(t *testing.T, text string, cause Cause, line, move int) {
	t.Helper()
	c, err := Read(t.Context(), []byte(text))
	if err == nil {
		t.Errorf("%.200q was read as %s", text, summary(c))
	} else if f := mustFault(t, err); f.Cause != cause || f.Line != line || f.Move != move {
		t.Errorf("%.200q: got %v; want line %d, move %d: %s", text, f, line, move, cause)
	}
}

func TestFaultsNameCauseAndPlace(t *testing.T) {
	const ownFile = `{"format":"othello","version":1,"start":"` + startBoard + `",`
	game := wthorSample(1, []byte{56})
	for _, test := range []struct {
		text       string
		cause      Cause
		line, move int
	}{
		{"", Empty, 0, 0},
		{"\uFEFF \n\n", Empty, 0, 0},
		{"\nI opened with f5 and lost.", Unrecognised, 2, 0},
		{"3d printing", Unrecognised, 1, 0},
		{"paris f5", Unrecognised, 1, 0},
		{"\x89PNG\r\n\x1a\n\x00\x00", Unrecognised, 1, 0},
		{"f5 is a fine move", Unrecognised, 1, 0},
		{"f5d6c", CutOff, 1, 3},
		{"f5d6c10", NotAMove, 1, 3},
		{"f5d6i3", NotAMove, 1, 3},
		{"f5 pa d6", IllegalMove, 1, 2},
		{"[Event \"x\"] f5 d6 1-0 c3", Unexpected, 1, 3},
		{"1. f5 d6\n2. c3 d3\n3. a1 f4\n", IllegalMove, 3, 5},
		{"f5\nd6\na1\n", IllegalMove, 3, 3},
		{"Jogadas efetuadas:\n4C\n\n3D\n", IllegalMove, 4, 2},
		{"4C\n5", CutOff, 2, 2},
		{"4C\n9C\n", NotAMove, 2, 2},
		{"M O\n" + afterF5Rows[:7*16], CutOff, 8, 0},
		{"M O\n" + strings.Replace(afterF5Rows, "O X -", "O X", 1), BadBoard, 5, 0},
		{"M O\n" + strings.Replace(afterF5Rows, "O", "0", 1), Unexpected, 5, 0},
		{"A O 7\n" + afterF5Rows, Unexpected, 1, 0},
		{"M O\n" + afterF5Rows + "- - - - - - - -", Unexpected, 10, 0},
		{"*    o*", CutOff, 1, 0},
		{afterF5[:63], BadBoard, 1, 0},
		{afterF5[1:], BadBoard, 1, 0},
		{"-" + afterF5[:63] + "X O", BadBoard, 1, 0},
		{strings.ReplaceAll(afterF5, "O", "0"), Unexpected, 1, 0},
		{"(;GM[Othello]B[f5]\nB[d6];)", OutOfTurn, 2, 2},
		{"(;GM[Othello]B[f5]W[d6]", CutOff, 1, 0},
		{"(;GM[Othello]TY[8a]B[f5];)", Unsupported, 1, 0},
		{"(;GM[Othello]BO[4 -----O*--*O----- *];)", Unsupported, 1, 0},
		{"(;GM[Chess];)", Unsupported, 1, 0},
		{"(;GM[1];B[dd])", Unsupported, 1, 0},
		{"(;GM[2]SZ[19];B[fe])", Unsupported, 1, 0},
		{"(;GM[2];B[fe]\n;AB[aa])", Unsupported, 2, 0},
		{"(;GM[2];B[fe]\n(;W[df])\n(;W[aa]))", IllegalMove, 3, 2},
		{"(;GM[2];B[fz])", NotAMove, 1, 1},
		{"(;GM[2]" + strings.Repeat("(;", MaxNesting), TooDeep, 1, 0},
		{"[Event \"x\"]\nf5 " + strings.Repeat("(f5 ", MaxNesting+1), TooDeep, 2, 0},
		{"[Event \"x\"]\n", CutOff, 1, 0},
		{"[TimeControl \"120\"]\n\n1. f5 d6 2.", CutOff, 3, 0},
		{"[Event \"x\"]\n1. f5 {never closed", CutOff, 2, 0},
		{"[Event \"Chess\"]\n\n1. e4 e5 2. Nf3", IllegalMove, 3, 1},
		{"[Event \"x\"]\n[FEN \"8/8 b\"]\n*", BadBoard, 2, 0},
		{`{"name": "not ours"}`, Unrecognised, 0, 0},
		{`{"moves":[1],"start":{},"version":2,"format":"othello"}`, NewerVersion, 0, 0},
		{ownFile + "\n" + `"moves":"f5`, CutOff, 2, 0},
		{ownFile + "\n" + `"moves":7}`, Unexpected, 2, 0},
		{ownFile + `"moves":"f5a1"}`, IllegalMove, 0, 2},
		{ownFile + `"moves":"f5","current":"d3"}`, Unexpected, 0, 0},
		{ownFile + `"moves":"f5","comments":{"f5pass":"x"}}`, Unexpected, 0, 0},
		{game[:40], CutOff, 0, 0},
		{game[:12] + "\x0a" + game[13:], Unsupported, 0, 0},
		{wthorSample(1, []byte{56, 0, 64}), NotAMove, 0, 2},
	} {
		wantFault(t, test.text, test.cause, test.line, test.move)
	}
}

func TestIllegalMoveOffersTheMovesBefore(t *testing.T) {
	fault := readFault(t, "4C\n5C\n5C\n")
	if got, want := fault.Error(), "line 3, move 3: c5 is illegal: c5 is already taken"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if fault.Illegal.Why != core.Occupied || fault.Before.MainLine().Transcript() != "c4c5" {
		t.Errorf("got %+v", fault)
	}
}

func TestBadGamesAreSkipped(t *testing.T) {
	for _, text := range []string{
		"f5d6c3\nf5a1\nf5f6e6\n",
		"f5d6c3\nSecond: f5d6a1d3c4f4\nf5f6e6\n",
		"(;GM[Othello]B[f5]W[d6]B[c3];)\n(;GM[Othello]PB[cut o(;GM[Othello]B[f5]W[f6]B[e6];)",
		"(;GM[Othello]B[f5]W[d6]B[c3]\t;)\n;GM[Othello]B[f5];)(;GM[Othello]B[f5]W[f6]B[e6];)",
		"(;GM[2];B[f5];W[d6];B[c3])\n(;GM[1];B[aa])\n(;GM[2];B[f5];W[f6];B[e6])",
		"[Event \"a\"] f5 d6 c3\n[Event \"b\"]\n[Event \"c\"]\nf5 f6 e6\n",
	} {
		c := mustRead(t, text)
		if summary(c) != "f5d6c3|f5f6e6" || c.Games[1].Number != 2 || len(c.Skipped) != 1 || c.Skipped[0].Game != 2 || c.Skipped[0].Line != 2 {
			t.Errorf("%q: got %s, skipping %v", text, summary(c), c.Skipped)
		}
	}
	if c := mustRead(t, wthorSample(3, []byte{56})); len(c.Skipped) != 1 || c.Skipped[0].Cause != CutOff {
		t.Errorf("a WTHOR file cut between games: skipped %v", c.Skipped)
	}
}

func TestSkippedListIsBounded(t *testing.T) {
	c := mustRead(t, "f5d6c3\n"+strings.Repeat("f5d6c3a1\n", 3*MaxSkipped))
	if len(c.Skipped) != MaxSkipped || c.SkippedCount != 3*MaxSkipped {
		t.Errorf("listed %d of %d", len(c.Skipped), c.SkippedCount)
	}
}

func TestMessagesQuoteOnlyShortPrintableText(t *testing.T) {
	message := readFault(t, "\x1b[2J\u202e"+strings.Repeat("words ", 1000)).Error()
	if strings.ContainsAny(message, "\x1b\u202e") || len(message) > 120 {
		t.Errorf("got %q", message)
	}
}
