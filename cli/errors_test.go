package cli

import (
	"strings"
	"testing"
)

func TestAMissingFileIsNamedAsTextInPlainWords(t *testing.T) {
	for _, command := range []string{"show", "review", "solve", "explore"} {
		var said strings.Builder
		Run(t.Context(), []string{command, "no\x1b[2Jne.txt"}, Streams{Out: &said, Err: &said}, App{})
		if got := said.String(); strings.Contains(got, "\x1b") || strings.Contains(got, "no such file") || !strings.Contains(got, "ne.txt") {
			t.Errorf("%s says %q", command, got)
		}
	}
}
