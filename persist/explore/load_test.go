package explore

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"othello/core/coretest"
	"othello/persist"
)

func TestAGameCountsOnceAndADamagedFileIsNamed(t *testing.T) {
	folder, empty := t.TempDir(), t.TempDir()
	game, rematch := coretest.Game(t, coretest.WipeOut), coretest.Game(t, coretest.WipeOut)
	game.Info.Names, rematch.Info.Names = [2]string{"Ana", "Rui"}, [2]string{"Rui", "Ana"}
	first := save(t, filepath.Join(folder, "a.ggf"), persist.GGF, game, rematch, game)
	save(t, filepath.Join(folder, "b.pgn"), persist.PGN, game)
	damaged, gone := filepath.Join(folder, "c.sgf"), filepath.Join(empty, "gone")
	for path, text := range map[string]string{damaged: "(;GM[2];B[f5];W[a", filepath.Join(folder, "notes.txt"): "Bring a board."} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	x := load(t, folder, first, folder, gone)
	if x.Len() != 2 {
		t.Errorf("%d games, want 2", x.Len())
	}
	got := map[string]Trouble{}
	for _, p := range x.Problems() {
		got[p.Path] = p.Trouble
	}
	if want := (map[string]Trouble{damaged: Unreadable, gone: Gone}); !maps.Equal(got, want) {
		t.Errorf("problems %v, want %v", got, want)
	}
	if problems := load(t, empty).Problems(); len(problems) != 1 || problems[0].Trouble != NoGames {
		t.Errorf("an empty folder gives %v", problems)
	}
}

func TestReloadSeesNewChangedAndDeletedFiles(t *testing.T) {
	folder := t.TempDir()
	put := func(name string, moves string) string {
		return save(t, filepath.Join(folder, name), persist.Othello, coretest.Game(t, moves))
	}
	put("kept.othello", "f5d6")
	put("changed.othello", "f5d6c3")
	deleted := put("deleted.othello", "f5f4")
	x := load(t, folder)
	put("changed.othello", "f5f6e6f4")
	put("new.othello", "f5f6e6")
	if err := os.Remove(deleted); err != nil {
		t.Fatal(err)
	}
	x, err := x.Reload(t.Context(), []string{folder}, nil)
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]int{}
	for s, games := range x.People(Filter{})(coretest.Game(t, "f5").Position()) {
		got[s.String()] = games
	}
	if want := map[string]int{"d6": 1, "f6": 2}; !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestACancelledLoadGivesNoIndex(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if x, err := Load(ctx, []string{t.TempDir()}, nil); x != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", x, err)
	}
}

func TestDatesAndYears(t *testing.T) {
	for text, want := range map[string]persist.Date{
		"1977": 19770000, "2003.12.15_12:33": 20031215, "20031215": 20031215, "1071491580": 20031215,
		"15/12/2003": 20030000, "????.??.??": 0, "2003.13.01": 20030000,
	} {
		if got := persist.ParseDate(text); got != want {
			t.Errorf("%q is %d, want %d", text, got, want)
		}
	}
	for text, want := range map[string]Years{"": {}, "1997": {1997, 1997}, "1990 – 1999": {1990, 1999}, "2010-": {From: 2010}, "-1985": {To: 1985}} {
		if got, ok := ParseYears(text); !ok || got != want {
			t.Errorf("%q is %v, want %v", text, got, want)
		}
	}
	for _, text := range []string{"97", "1999-1990", "soon", "1990-1995-1999"} {
		if got, ok := ParseYears(text); ok {
			t.Errorf("%q is taken for %v", text, got)
		}
	}
}

func FuzzDatesAndYears(f *testing.F) {
	f.Add("1990-1999")
	f.Add("2003.12.15_12:33")
	f.Fuzz(func(t *testing.T, text string) {
		if d := persist.ParseDate(text); d.Year() > 9999 || d/100%100 > 12 || d%100 > 31 {
			t.Errorf("%q is the date %d", text, d)
		}
		if years, ok := ParseYears(text); ok && years.To != 0 && years.From > years.To {
			t.Errorf("%q is the years %v", text, years)
		}
	})
}

func BenchmarkLoadTheArchive(b *testing.B) {
	folder := coretest.OutsideData(b, "wthor")
	var x *Index
	for b.Loop() {
		x = load(b, folder)
	}
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.HeapAlloc)/1e6, "MB")
	b.ReportMetric(float64(x.Len()), "games")
}

func TestALoadPastTheLimitIsRefusedBeforeItIsRead(t *testing.T) {
	if testing.Short() {
		t.Skip("it counts three million games")
	}
	folder := t.TempDir()
	games := bytes.Repeat([]byte("(;GM[2])"), persist.MaxGames*4/5)
	for _, name := range []string{"a.sgf", "b.sgf", "c.sgf", "d.sgf"} {
		if err := os.WriteFile(filepath.Join(folder, name), games, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	_, err := Load(t.Context(), []string{folder}, func(done float64) { t.Errorf("it read %v of the games", done) })
	if problem, _ := errors.AsType[Problem](err); problem.Trouble != TooManyGames {
		t.Errorf("got %v", err)
	}
}

func TestAFolderGivesTheGamesThatOpeningEachFileDoes(t *testing.T) {
	paths, _ := filepath.Glob("../testdata/pasted/*")
	paths = slices.DeleteFunc(paths, func(path string) bool { return filepath.Base(path) == "expected.tsv" })
	for _, path := range paths {
		want, folder := 0, t.TempDir()
		if file, err := persist.ReadFile(t.Context(), path, nil); err == nil {
			want = len(file.Games)
		}
		data, err := os.ReadFile(path)
		if err = errors.Join(err, os.WriteFile(filepath.Join(folder, filepath.Base(path)), data, 0o600)); err != nil {
			t.Fatal(err)
		}
		if x, err := Load(t.Context(), []string{folder}, nil); err != nil || x.Len() != want {
			t.Errorf("%s: got %d games and %v, want %d", path, x.Len(), err, want)
		}
	}
	if len(paths) == 0 {
		t.Error("there are no samples")
	}
}

func TestAFileThatLeavesDoubtIsNamed(t *testing.T) {
	folder := t.TempDir()
	save(t, filepath.Join(folder, "clear.ggf"), persist.GGF, coretest.Game(t, coretest.WipeOut))
	notes := filepath.Join(folder, "notes.txt")
	if err := os.WriteFile(notes, []byte("f5 d6 c3 d3 c4 f4 (or b3) f6"), 0o600); err != nil {
		t.Fatal(err)
	}
	got := maps.Collect(load(t, folder).Doubts())
	if d := got[notes]; len(got) != 1 || d.Games != 1 || d.First[0].Doubt != persist.SquaresLeftOut {
		t.Errorf("the doubts are %v", got)
	}
}
