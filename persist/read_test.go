package persist

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"othello/core"
)

func TestHowAFileWasSavedMakesNoDifference(t *testing.T) {
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
			return encoded
		}
	}
	endLines := func(ending string) func(string) string {
		return func(text string) string { return strings.ReplaceAll(text, "\n", ending) }
	}
	changes := map[string]func(string) string{
		"BOM":             func(text string) string { return "\uFEFF" + text },
		"UTF-16LE":        utf16(unicode.LittleEndian),
		"UTF-16BE":        utf16(unicode.BigEndian),
		"CRLF":            endLines("\r\n"),
		"CR":              endLines("\r"),
		"blank lines":     endLines("\n\n"),
		"stray spaces":    endLines("  \n\t"),
		"padded":          func(text string) string { return "\n\n" + text + "\n\n" },
		"no last newline": func(text string) string { return strings.TrimRight(text, "\n") },
		"upper case":      strings.ToUpper,
		"lower case":      strings.ToLower,
	}
	for f, text := range samples(t) {
		want := mustRead(t, text)
		for name, change := range changes {
			if strings.HasSuffix(name, "case") && (f == Othello || f == Quest || f == WZebra) {
				continue
			}
			if got := mustRead(t, change(text)); got.Format != f || summary(got) != summary(want) || got.SkippedCount > 0 {
				t.Errorf("%s, %s: got %s %q, want %q", f, name, got.Format, summary(got), summary(want))
			}
		}
	}
}

// A format with no closing mark can be cut between moves; then the moves so far are the right answer.
func TestTruncationNeverGivesAnotherGame(t *testing.T) {
	for f, text := range samples(t) {
		want := summary(mustRead(t, text))
		isOpenEnded := f == Jogadas || f == Transcript || f == PGN || f == WZebra
		for size := range len(text) {
			c, err := Read(t.Context(), []byte(text[:size]))
			if err != nil {
				_ = mustFault(t, err)
			} else if got := summary(c); got != want && len(c.Games[0].Assumptions) == 0 && (!isOpenEnded || !strings.HasPrefix(want, got)) {
				t.Errorf("%s cut to %q reads as %q", f, text[:size], got)
			}
		}
	}
}

func TestLimits(t *testing.T) {
	path := putFile(t, t.TempDir(), "huge.txt", "f5")
	if err := os.Truncate(path, MaxFileSize+1); err != nil {
		t.Fatal(err)
	}
	if _, err := ReadFile(t.Context(), path, nil); mustFault(t, err).Cause != TooLarge {
		t.Errorf("a huge file: %v", err)
	}
	for text, want := range map[string]Cause{
		strings.Repeat("f5", MaxGameSize/2+1):        TooLarge,
		"(;GM[2])" + strings.Repeat("(;)", MaxGames): TooManyGames,
	} {
		if got := readFault(t, text); got.Cause != want {
			t.Errorf("%.20q: got %v, want %s", text, got, want)
		}
	}
}

func TestSystemErrorsStayOrdinary(t *testing.T) {
	folder := t.TempDir()
	for _, path := range []string{folder, filepath.Join(folder, "missing")} {
		_, err := ReadFile(t.Context(), path, nil)
		if _, ok := errors.AsType[*fs.PathError](err); !ok {
			t.Errorf("%s: got %v", path, err)
		}
	}
}

func TestProgressAndCancel(t *testing.T) {
	path := putFile(t, t.TempDir(), "many.txt", strings.Repeat("f5d6c3\n", 2000))
	var reports []float64
	if _, err := ReadFile(t.Context(), path, func(done float64) { reports = append(reports, done) }); err != nil {
		t.Fatal(err)
	}
	if len(reports) < 3 || !slices.IsSorted(reports) || reports[len(reports)-1] != 1 {
		t.Errorf("progress went %v", reports)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := ReadFile(ctx, path, func(float64) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("after cancelling: %v", err)
	}
}

func TestVersion1StaysReadable(t *testing.T) {
	golden, err := os.ReadFile("testdata/version1.othello")
	if err != nil {
		t.Fatal(err)
	}
	entry := mustRead(t, string(golden)).Games[0]
	entry.Game().Root().Comment = "changed in another copy"
	g := entry.Game()
	want := core.Info{
		Names: [2]string{"Inês", "Rui"}, Event: "Club night", Site: "Braga", Round: "2", Date: "2026-11-05",
		Result: winnerResult(-1),
	}
	if g.Info != want || g.Seats != [2]core.Seat{core.Person, "7"} || g.Current().Line().Transcript() != "d3c3" {
		t.Errorf("got %+v", g)
	}
	if got := g.Root().Last().Parent(); !got.IsPass() || got.Comment != "Black has no move." {
		t.Errorf("the pass has comment %q", got.Comment)
	}
	if v := g.Current().Next().Review; g.Clock.Left[core.Black].Seconds() != 298.2 || v.Played.Value != -8.1 || v.Best.Moves[0].String() != "c4" {
		t.Errorf("got the clock %+v and the review %+v", g.Clock, v)
	}
	written, _ := mustEncode(t, Othello, g)
	if diff := cmp.Diff(strings.ReplaceAll(string(golden), "\r", ""), strings.Replace(written, "  \"origin\": \"opened\",\n", "", 1)); diff != "" {
		t.Error(diff)
	}
}

func TestImpossibleReviewsAndClocksAreRefused(t *testing.T) {
	for sound, damaged := range map[string]string{
		`"d3c3b3": {`:         `"d3c3c4": {`,
		`"d3": {`:             `"": {`,
		`"line": "d3c5"`:      `"line": "d3a1"`,
		`"line": "b3d2"`:      `"line": "c4"`,
		`"best_line": "c4e3"`: `"best_line": ""`,
		`"best_value": 0`:     `"best_value": -9`,
		`"value": -0.5`:       `"value": 65`,
		`"depth": 12`:         `"depth": 12, "exact": true`,
		`"depth": 14`:         `"depth": 0`,
		`"5m+2s"`:             `"soon"`,
		`"4m58.2s"`:           `"-1s"`,
	} {
		if fault := readFault(t, strings.Replace(samples(t)[Othello], sound, damaged, 1)); fault.Cause != Unexpected {
			t.Errorf("%s gives %v", damaged, fault)
		}
	}
}
