package cli

import (
	"strings"
	"testing"

	"othello/core/coretest"
)

func TestCommandsSayWhatWasAssumed(t *testing.T) {
	const said = "It was read as White's."
	cells := coretest.Game(t, "f5").Position().Cells()
	for _, line := range []string{"show in.txt --json", "convert in.txt - --to board", "explore in.txt --moves=" + cells} {
		got := runOnFile(t, cells, line)
		if got.status != exitSuccess || !strings.Contains(got.err, said) || strings.Contains(got.out, said) != strings.HasPrefix(line, "show") {
			t.Errorf("%s: %+v", line, got)
		}
	}
}
