package cli

import (
	"errors"
	"strings"
	"testing"
)

func TestExitStatusesAndStreams(t *testing.T) {
	app := App{Version: "1.2.3", OpenWindow: func(file string) error { return errors.New("window for [" + file + "]") }}
	for line, want := range map[string]struct {
		status   int
		out, err string
	}{
		"":                    {exitFailure, "", "window for []"},
		"game.txt":            {exitFailure, "", "window for [game.txt]"},
		"--version":           {exitSuccess, "othello 1.2.3", ""},
		"--help":              {exitSuccess, "console", ""},
		"show --help":         {exitSuccess, "--json", ""},
		"--colour":            {exitUsage, "", "--colour"},
		"show":                {exitUsage, "", "--help"},
		"shwo game.txt":       {exitUsage, "", "--help"},
		"console missing.txt": {exitFailure, "", "missing.txt"},
	} {
		var out, messages strings.Builder
		status := Run(t.Context(), strings.Fields(line), Streams{Out: &out, Err: &messages}, app)
		if status != want.status || !says(out.String(), want.out) || !says(messages.String(), want.err) {
			t.Errorf("%q: status %d, output %q, messages %q", line, status, &out, &messages)
		}
	}
}

func says(stream, part string) bool {
	return strings.Contains(stream, part) && (stream == "") == (part == "")
}
