package home_test

import (
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"othello/core"
	"othello/core/coretest"
	"othello/persist/home"
)

func TestWhichGamesBelongInTheLibrary(t *testing.T) {
	with := func(game *core.Game, change func(*core.Game)) *core.Game {
		change(game)
		return game
	}
	added := func(g *core.Game) { g.Record.Origin = core.Added }
	for name, c := range map[string]struct {
		game *core.Game
		want bool
	}{
		"two moves each":    {played(t, tiger[:8]), true},
		"left after a move": {played(t, tiger[:6]), false},
		"only dealt":        {with(played(t, tiger), func(g *core.Game) { g.Info.Dealt = 4 }), false},
		"resigned at once":  {with(played(t, "f5"), func(g *core.Game) { g.Info.Result = core.LostBy(core.Black, core.Resigned) }), true},
		"a lone comment":    {with(played(t, ""), func(g *core.Game) { g.Root().Comment = "plans" }), true},
		"only opened":       {coretest.Game(t, coretest.WipeOut), false},
		"pasted":            {with(coretest.Game(t, "f5"), added), true},
		"a position":        {with(core.NewGame(coretest.Game(t, tiger).Position()), added), true},
		"the empty start":   {with(coretest.Game(t, ""), added), false},
	} {
		if home.Belongs(c.game) != c.want {
			t.Errorf("%s: want %v", name, c.want)
		}
	}
}

func TestAGameHasOneEntryHoweverItComesBack(t *testing.T) {
	line := coretest.RandomLine(rand.New(rand.NewPCG(1, 1)), core.Start(), 40)
	elsewhere := func(y core.Symmetry, info core.Info) *core.Game {
		game, _ := core.Replay(line.Transform(y))
		game.Info = info
		return game
	}
	info := core.Info{Names: [2]string{"Ann", "Bo"}, Date: "2026.05.01", Round: "2"}
	dir := t.TempDir()
	annotate := func(game *core.Game, change func(*core.Game)) {
		t.Helper()
		library := home.LibraryIn(dir)
		game, _ = library.Recall(t.Context(), game)
		change(game)
		must(t, library.Put(game))
	}
	annotate(elsewhere(0, info), func(g *core.Game) { g.Root().Comment, g.Info.Names[core.White] = "first", "Robert" })
	for y := range core.Symmetry(8) {
		annotate(elsewhere(y, info), func(g *core.Game) { g.Root().Comment += "." })
	}
	annotate(elsewhere(0, core.Info{}), func(g *core.Game) { g.Root().Comment += "bare" })
	annotate(elsewhere(0, core.Info{Date: "2026-05-01"}), func(g *core.Game) { g.Root().Comment += "dated" })
	stored := wantLibrary(t, dir, line.Transcript())[0]
	if comment := stored.Game().Root().Comment; comment != "first........baredated" || stored.Info.Names[core.White] != "Robert" {
		t.Errorf("the entry has %q and %+v", comment, stored.Info)
	}
	info.Round = "3"
	annotate(elsewhere(0, info), func(*core.Game) {})
	wantLibrary(t, dir, line.Transcript(), line.Transcript())
}

func TestAShortLineIsNotTakenForItsImage(t *testing.T) {
	library := home.LibraryIn(t.TempDir())
	first, _ := library.Recall(t.Context(), coretest.Game(t, "f5"))
	must(t, library.Put(first))
	if game, found := library.Recall(t.Context(), coretest.Game(t, "c4")); found || game.Record.ID == first.Record.ID {
		t.Errorf("c4 came back as %s", game.MainLine().Transcript())
	}
}

func TestAnEarlierSaveNeitherShortensAGameNorCountsAgain(t *testing.T) {
	dir := t.TempDir()
	library, game := home.LibraryIn(dir), played(t, coretest.WipeOut[:10])
	game.Record.Standing = core.Counts
	earlier := game.Clone()
	playOn(t, game, coretest.WipeOut[10:]).Record.Standing = core.Counted
	must(t, library.Put(game))

	reopened, _ := library.Recall(t.Context(), earlier.Clone())
	if reopened.Position() != earlier.Position() || reopened.Record.Standing != core.Counted {
		t.Errorf("it opens at %v as %+v", reopened.Position(), reopened.Record)
	}
	must(t, reopened.Play(reopened.Position().Moves().First()))
	must(t, library.Put(reopened))
	wantLibrary(t, dir, coretest.WipeOut)
	if stray, _ := home.LibraryIn(t.TempDir()).Recall(t.Context(), earlier); stray.Record.Standing == core.Counts {
		t.Error("a file that the library does not know counts")
	}
}

func TestTwoCopiesAnnotateOneGame(t *testing.T) {
	dir := t.TempDir()
	first, second, game := home.LibraryIn(dir), home.LibraryIn(dir), played(t, tiger)
	must(t, first.Put(game))
	twin, _ := second.Recall(t.Context(), game.Clone())
	twin.End().Comment = "second"
	must(t, second.Put(twin))
	for _, comment := range []string{"first", "first again"} {
		game.Root().Comment = comment
		must(t, first.Put(game))
	}
	if stored := wantLibrary(t, dir, tiger)[0].Game(); stored.Root().Comment != "first again" || stored.End().Comment != "second" {
		t.Errorf("the comments are %q and %q", stored.Root().Comment, stored.End().Comment)
	}
}

func TestWhatIsTakenOutOfAGameStaysOutAfterARelaunch(t *testing.T) {
	dir := t.TempDir()
	a, game := launch(t, dir), played(t, tiger)
	game.Root().Comment, game.Info.Date = "a slip", "../../escape"
	a.Keep(game)
	must(t, a.Close())
	a = launch(t, dir)
	a.Game.Root().Comment = ""
	a.Keep(a.Game)
	must(t, a.Close())
	if comment := wantLibrary(t, dir, tiger)[0].Game().Root().Comment; comment != "" {
		t.Errorf("the comment is %q", comment)
	}
}

func TestLibraryNamesADamagedFileAndNeverWritesOverIt(t *testing.T) {
	dir := t.TempDir()
	library, game := home.LibraryIn(dir), played(t, tiger)
	must(t, library.Put(game))
	path := wantLibrary(t, dir, tiger)[0].Path
	put(t, path, "{")
	must(t, library.Put(game))
	games, unreadable, err := library.List(t.Context())
	aside, _ := filepath.Glob(filepath.Join(library.Folder(), "*unreadable*"))
	if must(t, err); len(games) != 1 || len(aside) != 1 || !slices.Equal(unreadable, aside) || get(t, aside[0]) != "{" {
		t.Errorf("%d games, unreadable %q", len(games), unreadable)
	}
}
