package home_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"othello/core"
	"othello/core/coretest"
	"othello/persist/home"
)

func (a *app) addLine(t testing.TB, side core.Color, transcript string) {
	line := coretest.Game(t, transcript).MainLine()
	a.Prepare(func(o *home.Openings) { o.For[side].Add(line) })
}

func wantRepertoire(t *testing.T, dir string, side core.Color, want ...string) {
	t.Helper()
	var got []string
	for _, line := range launch(t, dir).ReadOpenings().For[side].Lines() {
		got = append(got, line.Transcript())
	}
	if !slices.Equal(got, want) {
		t.Errorf("%v has %q, want %q", side, got, want)
	}
}

func TestTwoCopiesKeepEachOthersLines(t *testing.T) {
	dir := t.TempDir()
	first, second := launch(t, dir), launch(t, dir)
	first.addLine(t, core.Black, "f5d6c3")
	first.Flush()
	second.addLine(t, core.Black, "c4c3d3")
	second.addLine(t, core.White, "f5d6")
	must(t, errors.Join(second.Close(), first.Close()))
	wantRepertoire(t, dir, core.Black, "f5d6c3", "f5f6e6")
	wantRepertoire(t, dir, core.White, "f5d6")
}

func TestLinesOutlastADamagedFileAndADiskThatRefuses(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	put(t, dir, "")
	a := launch(t, dir)
	a.addLine(t, core.Black, "f5d6c3")
	if a.settle(t); a.failing == nil || a.Openings.For[core.Black].Empty() {
		t.Fatal("the failure is not reported, or the line is not on show")
	}
	must(t, errors.Join(os.Remove(dir), a.Sync()))
	const damaged = `{"version":1,"black":[{"line":"f5f5"}]}`
	put(t, filepath.Join(dir, "repertoire.json"), damaged)
	a.addLine(t, core.Black, "f5f6e6")
	a.settle(t)
	if kept, is := errors.AsType[*home.Unreadable](errors.Join(a.unreadable...)); !is || get(t, kept.KeptAs) != damaged {
		t.Errorf("the damage is reported as %v", a.unreadable)
	}
	wantRepertoire(t, dir, core.Black, "f5d6c3", "f5f6e6")
}

func TestTheRepertoireIsNotReadAtLaunchNorANewerOneReplaced(t *testing.T) {
	dir := t.TempDir()
	path, newer := filepath.Join(dir, "repertoire.json"), `{"version":2,"black":{}}`
	put(t, path, newer)
	a := launch(t, dir)
	if a.settle(t); len(a.unreadable) > 0 {
		t.Error("the launch read it")
	}
	a.addLine(t, core.Black, "f5")
	if a.settle(t); len(a.unreadable) != 1 || get(t, path) != newer {
		t.Errorf("reported %v, and left %s", a.unreadable, get(t, path))
	}
}

func TestMovesComeDueOnTheScheduleAndUndoKeepsIt(t *testing.T) {
	const day = 24 * time.Hour
	dir, now := t.TempDir(), time.Now()
	a := launch(t, dir)
	a.addLine(t, core.Black, "f5d6c3d3c4")
	right, wrong := coretest.Game(t, "c4e3").Position(), coretest.Game(t, "f5d6c3d3").Position()
	a.Prepare(func(o *home.Openings) {
		o.Answer(now, right, true)
		o.Answer(now.Add(day), right, true)
		o.Answer(now.Add(day), wrong, false)
	})
	before := a.ReadOpenings()
	a.Prepare(func(o *home.Openings) { o.For[core.Black].Remove(core.Start(), core.Start().Moves().First()) })
	if due := a.ReadOpenings().Due(core.Black, now); due != 0 {
		t.Errorf("%d are due in an empty repertoire", due)
	}
	a.Prepare(func(o *home.Openings) { o.Restore(core.Black, before) })
	must(t, a.Close())
	o := launch(t, dir).ReadOpenings()
	for wait, want := range map[time.Duration]int{day: 1, day + time.Hour: 2, 3 * day: 2, 4 * day: 3} {
		if got := o.Due(core.Black, now.Add(wait)); got != want || o.IsDue(right, now.Add(wait)) != (want == 3) {
			t.Errorf("after %v, %d are due, want %d", wait, got, want)
		}
	}
}

func TestARepertoireWrittenByHandIsRead(t *testing.T) {
	dir := t.TempDir()
	put(t, filepath.Join(dir, "repertoire.json"), "\ufeff"+`{"version":1,"club":"ours","white":[{"line":"F5D6C3D3","comment":"Tiger next"}]}`)
	a := launch(t, dir)
	a.addLine(t, core.White, "f5d6c5f4")
	must(t, a.Close())
	wantRepertoire(t, dir, core.White, "f5d6c3d3", "f5d6c5f4")
	if saved := get(t, filepath.Join(dir, "repertoire.json")); !strings.Contains(saved, "Tiger next") || !strings.Contains(saved, "ours") {
		t.Errorf("saved %s", saved)
	}
}
