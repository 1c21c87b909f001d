package home_test

import (
	"testing"
	"time"

	"othello/core"
	"othello/persist/home"
)

func at(t *testing.T, stamp string) time.Time {
	parsed, err := time.Parse(time.RFC3339, "2027-"+stamp)
	must(t, err)
	return parsed
}

func TestAStreakSurvivesTimeZonesAndRelaunches(t *testing.T) {
	for name, c := range map[string]struct {
		solved []string
		now    string
		want   int
	}{
		"none":             {nil, "03-01T12:00:00Z", 0},
		"today is open":    {[]string{"02-27T00:01:00Z", "02-28T23:59:00Z"}, "03-01T23:59:00Z", 2},
		"a day missed":     {[]string{"02-27T12:00:00Z", "02-28T23:59:00Z"}, "03-02T00:01:00Z", 0},
		"begun again":      {[]string{"02-26T23:59:00Z", "02-28T00:01:00Z"}, "02-28T12:00:00Z", 1},
		"twice in a day":   {[]string{"03-01T08:00:00+09:00", "03-01T20:00:00-08:00"}, "03-01T21:00:00-08:00", 1},
		"summer time":      {[]string{"03-27T00:30:00+01:00", "03-28T23:30:00+02:00"}, "03-29T09:00:00+02:00", 2},
		"a date skipped":   {[]string{"03-01T21:00:00-08:00", "03-03T08:00:00+11:00"}, "03-04T08:00:00+11:00", 2},
		"just landed":      {[]string{"03-01T21:00:00-08:00"}, "03-03T08:00:00+11:00", 1},
		"flown to the eve": {[]string{"03-01T09:00:00+13:00", "03-02T09:00:00+13:00"}, "03-01T20:00:00-10:00", 2},
		"a wrong clock":    {[]string{"12-01T12:00:00Z", "02-28T12:00:00Z", "03-01T12:00:00Z"}, "03-01T13:00:00Z", 2},
	} {
		dir := t.TempDir()
		for _, stamp := range c.solved {
			trainOnce(t, dir, func(p *home.Progress) { p.SolveDaily(at(t, stamp)) })
		}
		if got := trainOnce(t, dir, nil).DaysInARow(at(t, c.now)); got != c.want {
			t.Errorf("%s: the streak is %d, want %d", name, got, c.want)
		}
	}
}

func TestPuzzlesSolvedInTheFirstReleaseStillCount(t *testing.T) {
	dir := t.TempDir()
	put(t, dir+"/training.json", `{"version": 1, "puzzles": {"easy": 3, "expert": 2}}`)
	trainOnce(t, dir, func(p *home.Progress) {
		for id := range uint32(500) {
			p.TryPuzzle(id, id == 0, 700)
		}
	})
	if p := trainOnce(t, dir, nil); p.Solved() != 6 || p.Tried != 500 || len(p.Seen) != 400 || p.Seen[399] != 499 {
		t.Errorf("%d solved of %d, and %d remembered", p.Solved(), p.Tried, len(p.Seen))
	}
}

func TestADrillLeadsToItsGame(t *testing.T) {
	a := launch(t, firstRelease(t))
	for _, d := range a.train(t, nil).Drills {
		game := a.GameOf(t.Context(), d)
		if game.Position() != d.Position || game.Current().Next().Played().Move() != d.Played {
			t.Errorf("%+v leads to %v", d, game.Current().Line().Transcript())
		}
	}
	lost := newDrill(1)
	if game := a.GameOf(t.Context(), lost); game.Current() != game.Root() || game.Position() != lost.Position || game.Record.Mine != (core.Sides{}) {
		t.Errorf("a drill whose game has gone leads to %+v", game)
	}
}
