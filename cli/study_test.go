package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"othello/core/coretest"
)

func decodeLines[Object any](t *testing.T, run fileCommand) []Object {
	t.Helper()
	if run.status != exitSuccess {
		t.Fatalf("status %d: %s", run.status, run.err)
	}
	var objects []Object
	for line := range strings.Lines(run.out) {
		var object Object
		if err := json.Unmarshal([]byte(line), &object); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		objects = append(objects, object)
	}
	return objects
}

func TestSolveGivesExactScoresPassesAndEstimates(t *testing.T) {
	// Black takes the last disc with a1; White, to move, must pass first.
	cells := "-O" + strings.Repeat("X", 62)
	got := decodeLines[solution](t, runOnFile(t, cells+" X\n"+cells+" O\n"+strings.Repeat("X", 64)+" O\n", "solve in.txt --json --threads 2"))
	if len(got) != 3 || *got[0].Move != "a1" || got[0].Score != 64 || *got[1].Move != "pass" || got[1].Score != -64 || got[2].Move != nil {
		t.Errorf("got %+v", got)
	}
	for _, s := range got {
		if !s.Exact {
			t.Errorf("%+v is not exact", s)
		}
	}
	if got := decodeLines[solution](t, runOnFile(t, "f5d6", "solve in.txt --json --seconds 0.01")); len(got) != 1 || got[0].Exact || got[0].Move == nil {
		t.Errorf("got %+v", got)
	}
}

func TestReviewGradesEachMove(t *testing.T) {
	got := decodeLines[reviewedMove](t, runOnFile(t, coretest.WipeOut, "review in.txt --json"))
	if len(got) != 9 || got[0].Loss != 0 || got[7].Grade != "blunder" || got[7].Kind != "wipe-out" || !strings.Contains(got[7].Reason, "wipe-out") {
		t.Errorf("got %+v", got)
	}
	if run := runOnFile(t, coretest.WipeOut, "review in.txt"); !strings.Contains(run.out, "White: gave away") {
		t.Errorf("printed %q", run.out)
	}
}

func TestExploreCountsNextMovesInAnyOrientation(t *testing.T) {
	got := decodeLines[exploredMove](t, runOnFile(t, coretest.WipeOut+"\nf5d6c3\nd3c3\n", "explore in.txt --moves f5 --json"))
	if len(got) != 2 || got[0].Move != "d6" || got[0].Games != 2 || got[0].BlackScore != 1 || got[1].Move != "f6" || got[1].Games != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestExploreTellsAPlayersColoursApart(t *testing.T) {
	const games = "[Black \"Ana\"]\n[White \"Bo\"]\n1. f5 d6\n\n[Black \"Bo\"]\n[White \"Ana\"]\n1. f5 f6\n"
	for as, want := range map[string]string{"black": "d6", "white": "f6"} {
		if got := decodeLines[exploredMove](t, runOnFile(t, games, "explore in.txt --moves f5 --json --player ana --as "+as)); len(got) != 1 || got[0].Move != want {
			t.Errorf("as %s: got %+v", as, got)
		}
	}
}

func TestStudyCommandsRefuseBadArguments(t *testing.T) {
	for line, want := range map[string]int{
		"solve in.txt --threads 0": exitUsage, "solve in.txt --seconds 0": exitUsage, "solve missing.txt": exitFailure,
		"engine --level 13": exitUsage, "engine --protocol uci": exitUsage, "review in.txt --game 2": exitFailure,
		"explore in.txt --moves a1": exitUsage, "explore in.txt --year 97": exitUsage, "explore missing": exitFailure,
		"explore in.txt --as black": exitUsage, "explore in.txt --player a --as red": exitUsage,
	} {
		if run := runOnFile(t, "f5d6", line); run.status != want || run.out != "" || run.err == "" {
			t.Errorf("%q: %+v", line, run)
		}
	}
}
