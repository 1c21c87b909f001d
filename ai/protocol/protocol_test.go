package protocol

import (
	"context"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	"othello/ai"
	"othello/core"
	"othello/core/coretest"
)

type serve func(Server, context.Context, io.Reader, io.Writer) error

// converse sends the commands, one to a line, and returns all that the engine says.
func converse(t testing.TB, protocol serve, level ai.Level, commands ...string) string {
	t.Helper()
	var out strings.Builder
	server := Server{Engine: ai.NewEngine(ai.WithThreads(1), ai.WithBook(false)), Level: level, Version: "1.0"}
	if err := protocol(server, t.Context(), strings.NewReader(strings.Join(commands, "\r\n")), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func expect(t *testing.T, said, pattern string) {
	t.Helper()
	if !regexp.MustCompile(`(?s)\A` + pattern + `\z`).MatchString(said) {
		t.Errorf("the engine said %q, want %q", said, pattern)
	}
}

// ggf is a game from the standard start.
func ggf(clock, moves string) string {
	return "(;GM[Othello]TI[" + clock + "]TY[8]BO[8 ---------------------------O*------*O--------------------------- *]" + moves + ";)"
}

const beforeBlacksPass = "B[d3]W[c3]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]"

func TestNBoardConversations(t *testing.T) {
	const numbers = `/-?\d+\.\d\d/\d+\.\d+\n`
	for name, c := range map[string]struct {
		commands []string
		pattern  string
	}{
		"go does not play":    {[]string{"nboard 2", "move F5/0.5/1.25", "go", "go"}, `set myname Othello\n(=== (D6|F4|F6)` + numbers + `){2}`},
		"a bare move":         {[]string{"f5", "go"}, `=== (D6|F4|F6)` + numbers},
		"a forced pass":       {[]string{"set game " + ggf("0", beforeBlacksPass), "go"}, `=== PA` + numbers},
		"a pass that is sent": {[]string{"set game " + ggf("0", beforeBlacksPass+"B[PA]"), "go"}, `=== (E3|F6)` + numbers},
		"a pass left out":     {[]string{"set game " + ggf("0", beforeBlacksPass), "move E3", "ping 1"}, `pong 1\n`},
		"bad commands change nothing": {
			[]string{"dance", "set", "set depth x", "move A1", "set game (;", strings.Repeat("x", 3*longestLine), "go"},
			`(status [^\n]+\n){2}=== (D3|C4|F5|E6)` + numbers,
		},
		"hints":             {[]string{"hint 2"}, `(search [-A-H1-8]+ -?\d+\.\d\d 0 \d+\n){2,}nodestats \d+ [\d.]+\nstatus\n`},
		"ping stops a hint": {[]string{"set depth 60", "hint 4", "ping 7", "quit", "go"}, `search .*status\npong 7\n`},
	} {
		t.Run(name, func(t *testing.T) {
			expect(t, converse(t, Server.ServeNBoard, ai.MaxLevel, append([]string{"set depth 4"}, c.commands...)...), c.pattern)
		})
	}
}

func TestNBoardClocksFollowTheGame(t *testing.T) {
	g, err := parseTimedGame(ggf("1:00.5/0.25", "B[f5//10.5]W[d6/1.0/0.125]"))
	if err == nil {
		err = g.play("C3//2", 3*time.Second)
	}
	if err != nil {
		t.Fatal(err)
	}
	if black, white := g.clocks[core.Black].Left, g.clocks[core.White].Left; black != 47500*time.Millisecond || white != 60625*time.Millisecond {
		t.Errorf("Black has %v and White %v", black, white)
	}
}

func plays(t *testing.T, transcript string) (commands []string) {
	for _, n := range coretest.Game(t, transcript).Root().Last().Path() {
		if !n.IsPass() {
			commands = append(commands, "play "+n.Mover().String()+" "+n.Move().String())
		}
	}
	return commands
}

func TestGTPConversations(t *testing.T) {
	const done = `= \n\n`
	for name, c := range map[string]struct {
		commands []string
		pattern  string
	}{
		"ids and comments": {[]string{"7 protocol_version # hello", "", "8 dance", "known_command undo"}, `=7 2\n\n\?8 unknown command\n\n= true\n\n`},
		"genmove plays":    {[]string{"genmove b", "genmove b", "undo", "undo"}, `= [c-f][3-6]\n\n\? illegal move[^\n]*\n\n` + done + `\? cannot undo\n\n`},
		"bad commands": {
			[]string{"boardsize 6", "play b", "play b a1", "play x f5", "play b pass", "komi nan", "time_left b x 0", "final_score", "play B F5"},
			`(\? [^\n]+\n\n){8}` + done,
		},
		"a pass that is asked for": {append(plays(t, coretest.EarlyPass), "genmove black", "genmove white"), `(` + done + `){8}= pass\n\n= (e3|f6)\n\n`},
		"a pass that is sent":      {append(plays(t, coretest.EarlyPass), "play b pass", "play w e3"), `(` + done + `){10}`},
		"a pass left out":          {plays(t, coretest.EarlyPass+"e3"), `(` + done + `){9}`},
		"the end":                  {append(plays(t, coretest.WipeOut), "final_score", "genmove w", "quit", "name"), `(` + done + `){9}= B\+64\n\n= pass\n\n` + done},
	} {
		t.Run(name, func(t *testing.T) { expect(t, converse(t, Server.ServeGTP, 5, c.commands...), c.pattern) })
	}
}

func FuzzNBoard(f *testing.F) {
	f.Add("set game " + ggf("0.5", beforeBlacksPass) + "\nmove PA/1/2\ngo")
	f.Fuzz(func(t *testing.T, commands string) {
		if strings.Contains(commands, "quit") {
			t.Skip("ends the conversation")
		}
		if said := converse(t, Server.ServeNBoard, ai.Random, commands, "ping 9"); !strings.HasSuffix(said, "pong 9\n") {
			t.Errorf("the engine said %q", said)
		}
	})
}

func FuzzGTP(f *testing.F) {
	f.Add("time_settings 1.5 2 3\n4 play b f5\ngenmove w\nshowboard\nundo")
	f.Fuzz(func(t *testing.T, commands string) {
		if strings.Contains(commands, "quit") {
			t.Skip("ends the conversation")
		}
		if said := converse(t, Server.ServeGTP, ai.Random, commands, "9 name"); !strings.HasSuffix(said, "=9 Othello\n\n") {
			t.Errorf("the engine said %q", said)
		}
	})
}
