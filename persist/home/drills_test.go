package home_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"othello/core"
	"othello/core/coretest"
	"othello/persist"
	"othello/persist/home"
)

var monday = time.Date(2026, 11, 2, 20, 0, 0, 0, time.UTC)

func newDrill(seed uint64) home.Drill {
	random := rand.New(rand.NewPCG(seed, 0))
	for {
		p := coretest.RandomLine(random, core.Start(), 20).End()
		if moves := p.Moves(); moves.Count() > 2 {
			return home.Drill{
				Position: p, Played: moves.First(), Accepted: moves.Nth(1).Bit() | moves.Nth(2).Bit(),
				Loss: 7.5, Source: home.FromGame, Origin: "Inês – \"Rui\"",
			}
		}
	}
}

// trainOnce makes a change in a launch of its own.
func trainOnce(t testing.TB, dir string, edit func(*home.Progress)) home.Progress {
	a := open(dir)
	defer func() { must(t, a.Close()) }()
	return a.train(t, edit)
}

func TestRestsGrowWithRightAnswersAndSurviveRestarts(t *testing.T) {
	dir, d, now := t.TempDir(), newDrill(1), monday
	trainOnce(t, dir, func(p *home.Progress) { p.Add(now, d) })
	answer := func(right bool) time.Duration {
		t.Helper()
		trainOnce(t, dir, func(p *home.Progress) { p.Answer(now, d.Position, right) })
		progress := trainOnce(t, dir, nil)
		due, _ := progress.NextDue()
		if len(progress.Due(due.Add(-time.Second))) != 0 || len(progress.Due(due)) != 1 {
			t.Fatalf("the drill is not asked just when it is due: %+v", progress)
		}
		return due.Sub(now)
	}
	for _, days := range []time.Duration{1, 3, 7, 16, 35, 90, 90} {
		rest := answer(true)
		if early := answer(true); rest != (24*days-4)*time.Hour || early != rest {
			t.Fatalf("rests for %v, and %v after an early answer, want nearly %d days", rest, early, days)
		}
		now = now.Add(rest)
	}
	if rest := answer(false); rest != 10*time.Minute {
		t.Errorf("a wrong answer rests for %v", rest)
	}
	if now = now.Add(time.Hour); answer(true) != 20*time.Hour {
		t.Error("the schedule does not start again")
	}
}

func TestProgressRoundTripsAndHoldsAPositionOnce(t *testing.T) {
	dir, d := filepath.Join(t.TempDir(), "new"), newDrill(1)
	d.Depth, d.Checked, d.GameID, d.Kind = 18, true, "0cd101c2132c6cc2", "wedge"
	turned := d
	turned.Position, turned.Accepted, turned.Played = d.Position.Transform(3), d.Accepted.Transform(3), d.Played.Transform(3)
	for range 2 {
		trainOnce(t, dir, func(p *home.Progress) {
			p.Add(monday, d)
			p.Add(monday.Add(time.Hour), turned)
			p.FinishLesson("parity")
			p.TryPuzzle(7, true, 640)
			p.SolveDaily(monday)
			p.Counting = 5
		})
	}
	got := trainOnce(t, dir, nil)
	d.Added, d.Due = monday, monday
	want := home.Progress{
		Drills: []home.Drill{d}, Lessons: []string{"parity"}, Puzzles: map[string]int{"rated": 2},
		Rating: 640, Tried: 2, Seen: []uint32{7, 7}, Counting: 5, Days: []time.Time{monday},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestADrillWhoseMoveWasRightIsNotKept(t *testing.T) {
	var p home.Progress
	wrong, cleared, mended := newDrill(1), newDrill(2), newDrill(3)
	wrong.Accepted = wrong.Played.Bit()
	p.Add(monday, wrong, cleared, mended)
	p.Check(cleared.Position, cleared.Accepted|cleared.Played.Bit())
	p.Check(mended.Position, mended.Accepted.First().Bit())
	if len(p.Drills) != 1 || p.Drills[0].Accepted != mended.Accepted.First().Bit() || p.Drills[0].NeedsCheck() {
		t.Errorf("the drills are %+v", p.Drills)
	}
}

func TestCopiesKeepEachOthersTraining(t *testing.T) {
	const copies, each = 3, 5
	dir := t.TempDir()
	var running sync.WaitGroup
	for i := range uint64(copies) {
		running.Go(func() {
			for j := range uint64(each) {
				trainOnce(t, dir, func(p *home.Progress) { p.Add(monday, newDrill(i*each+j)) })
			}
		})
	}
	running.Wait()
	if drills := trainOnce(t, dir, nil).Drills; len(drills) != copies*each {
		t.Errorf("%d drills are left", len(drills))
	}
}

func savedTraining(t testing.TB) (dir, path, text string) {
	t.Helper()
	dir = t.TempDir()
	trainOnce(t, dir, func(p *home.Progress) { p.Add(monday, newDrill(1)) })
	path = filepath.Join(dir, "training.json")
	return dir, path, get(t, path)
}

func TestUnusableTrainingIsKeptWhole(t *testing.T) {
	_, _, sound := savedTraining(t)
	for name, text := range map[string]string{
		"empty":      "",
		"cut short":  sound[:len(sound)/2],
		"no version": "{}",
		"bad drill":  strings.Replace(sound, `"streak": 0`, `"streak": -1`, 1),
		"newer":      `{"version": 2, "drills": "another shape"}`,
	} {
		dir, path, _ := savedTraining(t)
		must(t, os.WriteFile(path, []byte(text), 0o600))
		a := launch(t, dir)
		progress := a.train(t, func(p *home.Progress) { p.TryPuzzle(1, true, 600) })
		err := errors.Join(a.unreadable...)
		unreadable, named := errors.AsType[*home.Unreadable](err)
		if !named {
			t.Fatalf("%s: got %v", name, err)
		}
		fault, _ := errors.AsType[*persist.Fault](err)
		newer := fault != nil && fault.Cause == persist.NewerVersion
		kept, _ := os.ReadFile(unreadable.KeptAs)
		// A damaged file makes way for a fresh start. A newer one stays for the release that wrote it.
		if string(kept) != text || newer != (name == "newer") || newer != (unreadable.KeptAs == path) || progress.Solved() != 1 {
			t.Errorf("%s: %v, with %q kept and the progress %+v", name, err, kept, progress)
		}
	}
}

func FuzzTraining(f *testing.F) {
	_, _, sound := savedTraining(f)
	f.Add(sound)
	f.Fuzz(func(t *testing.T, text string) {
		dir := t.TempDir()
		must(t, os.WriteFile(filepath.Join(dir, "training.json"), []byte(text), 0o600))
		for _, d := range trainOnce(t, dir, nil).Drills {
			if d.Accepted == 0 || d.Accepted&^d.Position.Moves() != 0 {
				t.Fatalf("%+v cannot be answered", d)
			}
		}
	})
}

func TestADeeperReviewRenewsADrillAndKeepsItsSchedule(t *testing.T) {
	var p home.Progress
	old := newDrill(1)
	deeper := old
	deeper.Depth, deeper.GameID, deeper.Accepted = 14, "its game", old.Accepted.First().Bit()
	p.Add(monday, old)
	p.Answer(monday, old.Position, true)
	deeper.Added, deeper.Due, deeper.Streak = monday, p.Drills[0].Due, 1
	p.Add(monday.Add(time.Hour), deeper, old)
	if diff := cmp.Diff([]home.Drill{deeper}, p.Drills); diff != "" {
		t.Error(diff)
	}
}
