package persist

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"othello/core"
	"othello/core/coretest"
)

func TestOtherProgramsFiles(t *testing.T) {
	table, err := os.ReadFile(coretest.OutsideData(t, "real/expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		name, want, _ := strings.Cut(row, "\t")
		t.Run(name, func(t *testing.T) {
			c, err := ReadFile(t.Context(), coretest.OutsideData(t, "real/"+name), nil)
			if errors.Is(err, fs.ErrNotExist) {
				t.Skip("the file is listed but absent")
			}
			got := "0\trefused\t-"
			if err == nil {
				got = lastBoard(c)
			}
			if got != want {
				t.Errorf("got %q (%v), want %q", got, err, want)
			}
		})
	}
}

// lastBoard is the number of games, and the last one's final cells and side to move.
func lastBoard(c *Collection) string {
	end := c.Games[len(c.Games)-1].End
	turn := string(end.Turn.Symbol())
	if end.Over() {
		turn = "-"
	}
	return strconv.Itoa(len(c.Games)) + "\t" + end.Cells() + "\t" + turn
}

// readOutside reads every file that matches, and fails if a game is skipped.
func readOutside(t testing.TB, pattern string) []Entry {
	t.Helper()
	var files [][]Entry
	paths, _ := filepath.Glob(coretest.OutsideData(t, pattern))
	if len(paths) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	for _, path := range paths {
		c, err := ReadFile(t.Context(), path, nil)
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		if c.SkippedCount > 0 {
			t.Errorf("%s: skipped %v", path, c.Skipped)
		}
		files = append(files, c.Games)
	}
	return slices.Concat(files...)
}

func TestEveryWTHORGameReplays(t *testing.T) {
	games := readOutside(t, "wthor/*.wtb")
	want := core.Info{
		Names: [2]string{"Inoue Hiroshi", "Heiberg Thomas"}, Event: games[0].Info.Event, Date: "1977", Result: leadResult(4),
	}
	if games[0].Info != want {
		t.Errorf("the first game has %+v", games[0].Info)
	}
	t.Logf("%d games", len(games))
}

func TestProblemAndOpeningLists(t *testing.T) {
	for _, e := range readOutside(t, "positions/*.obf") {
		if len(e.Line.Moves) > 0 {
			t.Errorf("a score was read as the moves %s", e.Line.Transcript())
		}
	}
	for _, e := range readOutside(t, "openings/xot-*.txt") {
		if len(e.Line.Moves) != 8 {
			t.Errorf("an opening was read as %s", e.Line.Transcript())
		}
	}
}
