package outside

import (
	"io"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"othello/core"
	"othello/core/coretest"
	"othello/core/play"
)

// script stands in for an engine's process: it has the same output for whatever it is sent.
type script struct {
	output []byte
	to     io.Writer
	heard  strings.Builder
}

func (s *script) Write(commands []byte) (int, error) {
	// Pieces of an odd size, since a pipe can cut a line anywhere.
	for piece := range slices.Chunk(s.output, 7) {
		_, _ = s.to.Write(piece)
	}
	return s.heard.Write(commands)
}

func (*script) Close() error { return nil }

// scripted is a process that has ended, so that nothing waits for it once its replies are read.
func scripted(d dialect, output []byte) (*process, *script) {
	p := newProcess(&transcript{})
	s := &script{output: output, to: p.outputWriter(d.isReply)}
	p.input = s
	p.kill(newFailure(Crashed, ""))
	close(p.gone)
	return p, s
}

func TestWhatEnginesAreSent(t *testing.T) {
	clock := core.Clock{TimeControl: core.TimeControl{Main: time.Minute, Increment: 1250 * time.Millisecond}, Left: [2]time.Duration{61500e6, 61500e6}}
	for _, test := range []struct {
		dialect      dialect
		output, want string
	}{
		{&nboard{}, "=== A1\n", "set game (;GM[Othello]TI[1:02/0:01]TY[8]BO[8 " +
			"---------------------------O*------*O--------------------------- *];)\n" +
			"move A1//1.500\nmove C1//4.000\nmove PA//1.000\ngo\n"},
		{&gtp{}, "= A1\n", "time_settings 60 0 0\nplay b a1\nplay w c1\ntime_left w 59 0\ngenmove w\n"},
	} {
		p, s := scripted(test.dialect, []byte(test.output))
		turn := play.Turn{Line: core.Line{Start: core.Start(), Moves: coretest.Squares(t, coretest.EarlyPass)}, Clock: clock}
		test.dialect.begin(p, turn)
		turn.Clock.Left[core.White] -= 2500 * time.Millisecond
		answer, err := test.dialect.choose(p, turn, 6)
		if diff := cmp.Diff(test.want, s.heard.String()); diff != "" || answer != "A1" || err != nil {
			t.Errorf("%q, %v\n%s", answer, err, diff)
		}
	}
}

func TestTheFormsOfAnAnswer(t *testing.T) {
	for _, answer := range []string{"F5", "f5", "5f", "F5/-1.50/0.2", "f5 -1.00 0.0", "F5//3", "f5\tbest"} {
		if move, err := legalMove(core.Start(), answer); move.String() != "f5" || err != nil {
			t.Errorf("%q: %v, %v", answer, move, err)
		}
	}
	for _, answer := range []string{"", "PA", "a1", "f55", "i9", "f5d6", "37"} {
		if _, err := legalMove(core.Start(), answer); !hasCause(err, IllegalMove) {
			t.Errorf("%q: %v", answer, err)
		}
	}
}

func FuzzEngineOutput(f *testing.F) {
	for _, output := range []string{"set myname A\npong 1\n=== D6/1/2\n", "= d6\r\n\r\n", "=\n? no\n", "=== \x1b[2J\xff\n", "=1 pass\n"} {
		f.Add([]byte(output), true)
		f.Add([]byte(output), false)
	}
	f.Fuzz(func(t *testing.T, output []byte, speaksGTP bool) {
		c := conversation{dialect: &nboard{}, told: &core.Line{Start: core.Start()}}
		if speaksGTP {
			c.dialect = &gtp{}
		}
		c.process, _ = scripted(c.dialect, output)
		c.log = c.process.log
		_, _ = c.dialect.greet(c.process)
		turn := play.Turn{Line: core.Line{Start: core.Start(), Moves: coretest.Squares(t, "f5")}}
		move, err := c.choose(t.Context(), turn)
		if err == nil {
			if !turn.End().Moves().Has(move) {
				t.Errorf("%v is accepted", move)
			}
			return
		}
		for _, shown := range append(c.log.last(), err.Error()) {
			if len(shown) > 2*longestExcerpt || !utf8.ValidString(shown) || strings.ContainsFunc(shown, unicode.IsControl) {
				t.Errorf("%q is not fit to show", shown)
			}
		}
	})
}
