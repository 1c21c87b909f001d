package protocol

import (
	"fmt"
	"strings"
	"testing"

	"othello/ai"
	"othello/core/coretest"
)

func TestAnalyzeValuesEveryPositionFromTheLast(t *testing.T) {
	var wipeOut []string
	for _, move := range coretest.Squares(t, coretest.WipeOut) {
		wipeOut = append(wipeOut, "move "+move.String())
	}
	for name, c := range map[string]struct {
		commands []string
		last     int
		// values are the first to come. They are Black's, whoever is to move.
		values []string
	}{
		"no moves":        {nil, 0, nil},
		"a wipe-out":      {wipeOut, 9, []string{"64.00", "64.00"}},
		"a pass not made": {[]string{"set game " + ggf("0", beforeBlacksPass)}, 8, nil},
		"a pass sent":     {[]string{"set game " + ggf("0", beforeBlacksPass), "move PA"}, 9, nil},
		"a pass left out": {[]string{"set game " + ggf("0", beforeBlacksPass+"W[e3]")}, 10, nil},
		"a comment":       {[]string{"set game " + ggf("0", "C[NBoard]"+beforeBlacksPass+"B[PA]W[e3]")}, 10, nil},
		"a pass written":  {[]string{"set game " + ggf("0", beforeBlacksPass+"B[PA]"), "move e3"}, 10, nil},
		"White wins": {
			[]string{"set game (;GM[Othello]BO[8 O*" + strings.Repeat("-", 62) + " *]B[PA]W[c1];)"}, 2, []string{"-64.00", "-64.00", "-64.00"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			var pattern string
			for i := range c.last + 1 {
				value := `-?\d+\.\d\d`
				if i < len(c.values) {
					value = c.values[i]
				}
				pattern += fmt.Sprintf(`analysis %d %s\n`, c.last-i, value)
			}
			expect(t, converse(t, Server.ServeNBoard, ai.MaxLevel, append(c.commands, "set depth 4", "analyze")...), pattern+`status\n`)
		})
	}
}

func TestPingStopsAnAnalysisAndItsRoughValueIsDropped(t *testing.T) {
	expect(t, converse(t, Server.ServeNBoard, ai.MaxLevel, "set depth 60", "analyze", "ping 3"), `status\npong 3\n`)
}
