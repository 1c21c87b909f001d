package cli

import (
	"strings"
	"testing"
	"time"

	"othello/ai"
	"othello/core"
)

func TestProgressIsShownOnlyForALongSearchAndLessOftenLater(t *testing.T) {
	var out strings.Builder
	show := showProgress(&out, 7)
	line := ai.Line{Moves: []core.Square{core.SquareAt(5, 4)}, Score: -2 * ai.Disc, Depth: 60}
	for second := range time.Duration(600) {
		show(ai.Result{Position: core.Start(), Lines: []ai.Line{line}, Nodes: 3e7 * int64(second), Elapsed: second * time.Second})
	}
	lines := strings.Split(out.String(), "\n")
	if want := "  7. so far f5 -2.0 to the end at 73%, after 5s and 150 million nodes"; lines[0] != want || len(lines) < 12 || len(lines) > 20 {
		t.Errorf("got:\n%s", out.String())
	}
}
