package home_test

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"othello/core"
	"othello/persist/home"
)

func TestSettingsRoundTripAndKeepTenRecentFiles(t *testing.T) {
	dir := t.TempDir()
	a := launch(t, dir)
	for _, name := range strings.Split("abcdefghijklf", "") {
		a.Settings.AddRecent(name)
	}
	a.Settings.ShowMoves, a.Settings.NewGame.Bots = false, 0
	must(t, a.Close())
	loaded := launch(t, dir).Settings
	if diff := cmp.Diff(a.Settings, loaded); diff != "" || strings.Join(loaded.Recent, "") != "flkjihgedc" {
		t.Errorf("recent %q\n%s", loaded.Recent, diff)
	}
}

func TestSettingsEditedByHand(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "settings.json")
	put(t, path, "\ufeff"+`{"level":"9","width":1e9,"height":-4,"my own":[1]}`)
	a := launch(t, dir)
	if s := a.Settings; a.SettingsErr != nil || s.Level != "9" || !s.ShowMoves || s.Width > 10000 || s.Height < 100 {
		t.Errorf("read as %+v: %v", s, a.SettingsErr)
	}
	a.Settings.Level = "4"
	if must(t, a.Close()); !strings.Contains(get(t, path), "my own") {
		t.Errorf("saved as %s", get(t, path))
	}
}

func TestTwoCopiesKeepEachOthersSettings(t *testing.T) {
	dir := t.TempDir()
	old := launch(t, dir)
	old.Settings.Engines, old.Settings.Collections = []home.Engine{{Name: "Old", Player: "gtp:old"}}, []string{"gone"}
	must(t, old.Close())

	first, second := launch(t, dir), launch(t, dir)
	first.Settings.Engines = []home.Engine{{Name: "Old", Player: "gtp:mended"}, {Name: "A", Player: "gtp:a"}}
	first.Settings.Collections = []string{"a"}
	first.Settings.AddRecent("a")
	first.Count("theirs", "3", 1)
	first.Count("both", "3", -1)
	must(t, first.Close())
	second.Settings.Engines = append(second.Settings.Engines, home.Engine{Name: "B", Player: "gtp:b"})
	second.Settings.Collections, second.Settings.Level = append(second.Settings.Collections, "b"), "7"
	second.Settings.AddRecent("b")
	second.Count("ours", "3", 0)
	second.Count("both", "3", -1)
	must(t, second.Close())

	s := launch(t, dir).Settings
	if want := slices.Concat(first.Settings.Engines, second.Settings.Engines[1:]); !slices.Equal(s.Engines, want) || s.Level != "7" ||
		!slices.Equal(s.Collections, []string{"a", "b"}) || !slices.Equal(s.Recent, []string{"b", "a"}) ||
		s.Record["3"] != (core.Tally{Wins: 1, Draws: 1, Losses: 1}) {
		t.Errorf("the settings are %+v", s)
	}
}

func TestFilesDamagedWhileTheAppRunsAreMadeWholeAgain(t *testing.T) {
	dir := t.TempDir()
	a := launch(t, dir)
	a.Settings.Engines = []home.Engine{{Name: "Mine", Player: "gtp:mine"}}
	a.SaveSettings()
	a.Count("a game", "3", 1)
	a.train(t, func(p *home.Progress) { p.FinishLesson("parity") })
	for _, name := range []string{"settings.json", "training.json"} {
		put(t, filepath.Join(dir, name), `{"version": 1, "rec`)
	}
	a.train(t, nil)
	must(t, a.Close())
	a.settle(t)
	for _, err := range a.unreadable {
		if unreadable, _ := errors.AsType[*home.Unreadable](err); get(t, unreadable.KeptAs) != `{"version": 1, "rec` {
			t.Errorf("%v is not kept", err)
		}
	}
	again := launch(t, dir)
	if diff := cmp.Diff(a.Settings, again.Settings); diff != "" || len(a.unreadable) != 2 || len(again.train(t, nil).Lessons) != 1 {
		t.Errorf("told of %v, with the progress %+v\n%s", a.unreadable, again.Progress, diff)
	}
}

func TestANameIsRememberedUntilItIsTakenBack(t *testing.T) {
	var s home.Settings
	black, white := core.Sides{core.Black: true}, core.Sides{core.White: true}
	s.Claim([2]string{"Inês", "Rui"}, core.Sides{}, black)
	s.Claim([2]string{"?", "Rui"}, core.Sides{}, black)
	s.Claim([2]string{"Ann", "Bo"}, core.Sides{}, core.Sides{true, true})
	if mine := s.Mine([2]string{"Ann", " INÊS"}); mine != white || len(s.MyNames) != 1 {
		t.Errorf("%v by the names %q", mine, s.MyNames)
	}
	if s.Claim([2]string{"Inês", "Rui"}, black, white); !slices.Equal(s.MyNames, []string{"Rui"}) {
		t.Errorf("the names are %q", s.MyNames)
	}
}
