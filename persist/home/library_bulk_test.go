package home_test

import (
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"othello/core"
	"othello/core/coretest"
	"othello/persist"
	"othello/persist/home"
)

func randomGames(seed uint64, count int) (games []*core.Game) {
	random := rand.New(rand.NewPCG(seed, 5))
	for range count {
		game, _ := core.Replay(coretest.RandomLine(random, core.Start(), 60))
		game.Info.Names = [2]string{"Ann", "Bo"}
		games = append(games, game)
	}
	return games
}

// add passes games through a file, as a user's do.
func add(t *testing.T, library *home.Library, games ...*core.Game) home.Addition {
	data, _, _ := persist.Encode(persist.SGF, games...)
	file, err := persist.Read(t.Context(), data)
	if err != nil {
		t.Error(err)
		return home.Addition{}
	}
	added, err := library.Add(t.Context(), file.Games, (&home.Settings{MyNames: []string{"bo"}}).Mine, func(int) {})
	if err != nil {
		t.Error(err)
	}
	return added
}

func transcripts(games []*core.Game) (all []string) {
	for _, game := range games {
		all = append(all, game.MainLine().Transcript())
	}
	return all
}

func reviewFirstMove(g *core.Game) {
	first := g.Root().Next()
	forecast := core.Forecast{Moves: []core.Square{first.Move()}}
	first.Review = &core.MoveReview{Played: forecast, Best: forecast, Depth: 9}
}

func amendAll(t *testing.T, library *home.Library, change func(*core.Game)) {
	t.Helper()
	games, _, _ := library.Games(t.Context())
	must(t, library.Amend(t.Context(), games, change, func(int) {}))
}

func TestAddingTakesEachGameOnceByTheRulesOfRecall(t *testing.T) {
	dir, games := t.TempDir(), randomGames(1, 40)
	turned, _ := core.Replay(games[0].MainLine().Transform(core.Transpose))
	turned.Root().Comment = "from the copy"
	rematch := games[1].Clone()
	rematch.Info.Names = [2]string{"Cy", "Di"}
	added := add(t, home.LibraryIn(dir), slices.Concat(games[:2], []*core.Game{turned, games[1], rematch}, games[2:])...)
	stored := wantLibrary(t, dir, transcripts(append(games, rematch))...)
	if first := stored[len(stored)-1]; len(added.New) != 41 || added.Known != 2 || first.Game().Root().Comment != "from the copy" ||
		first.Record.Mine != (core.Sides{core.White: true}) || first.Record.Origin != core.Added {
		t.Errorf("%d are new and %d known, and the first is %+v", len(added.New), added.Known, first)
	}
	if again := add(t, home.LibraryIn(dir), games...); len(again.New) != 0 || again.Known != 40 {
		t.Errorf("the second time, %d are new and %d known", len(again.New), again.Known)
	}
	if _, found := home.LibraryIn(dir).Recall(t.Context(), turned); !found {
		t.Error("an added game is not recalled")
	}
}

func TestTwoCopiesAddTheSameGamesAtOnce(t *testing.T) {
	dir, games := t.TempDir(), randomGames(2, 70)
	var nameless []*core.Game
	for _, game := range slices.Backward(games) {
		nameless = append(nameless, coretest.Game(t, game.MainLine().Transcript()))
	}
	var copies sync.WaitGroup
	copies.Go(func() { add(t, home.LibraryIn(dir), games...) })
	copies.Go(func() { add(t, home.LibraryIn(dir), nameless...) })
	copies.Wait()
	wantLibrary(t, dir, transcripts(games)...)
}

func TestACancelledAdditionSaysHowFarItGot(t *testing.T) {
	dir := t.TempDir()
	data, _, _ := persist.Encode(persist.GGF, randomGames(3, 50)...)
	file, _ := persist.Read(t.Context(), data)
	ctx, cancel := context.WithCancel(t.Context())
	library := home.LibraryIn(dir)
	added, err := library.Add(ctx, file.Games, new(home.Settings).Mine, func(int) { cancel() })
	if err == nil || len(added.New) == 0 || len(added.New) == 50 {
		t.Fatalf("%d were added: %v", len(added.New), err)
	}
	_, err = library.Delete(added.New...)
	must(t, err)
	wantLibrary(t, dir)
}

func TestAReviewFromElsewhereCostsTheGameOnTheBoardNothing(t *testing.T) {
	dir := t.TempDir()
	board, game := home.LibraryIn(dir), played(t, tiger)
	game.Root().Comment, game.Record.Standing = "a slip", core.Counts
	must(t, board.Put(game))
	time.Sleep(5 * time.Millisecond) // games are ordered to the millisecond
	must(t, board.Put(played(t, coretest.WipeOut)))
	time.Sleep(2 * time.Millisecond)
	amendAll(t, home.LibraryIn(dir), reviewFirstMove)
	for _, comment := range []string{"corrected", ""} {
		game.Root().Comment = comment
		must(t, board.Put(game))
		stored := wantLibrary(t, dir, tiger, coretest.WipeOut)[1]
		if g := stored.Game(); g.Root().Comment != comment || g.Root().Next().Review == nil || g.Record != game.Record {
			t.Fatalf("the older game is %+v, with the comment %q and the review %v", stored, g.Root().Comment, g.Root().Next().Review)
		}
	}
	must(t, game.Play(game.Position().Moves().First()))
	must(t, board.Put(game))
	if games, _, _ := board.List(t.Context()); games[0].Record.ID != game.Record.ID {
		t.Error("a game that is played on does not come first")
	}
}

func TestADeletedGameStaysDeletedUntilUndoBringsAllOfItBack(t *testing.T) {
	dir, games := t.TempDir(), randomGames(4, 3)
	library, twin := home.LibraryIn(dir), games[2].Clone()
	games[2].Info.Round, twin.Info.Round = "1", "2"
	add(t, library, append(games, twin)...)
	amendAll(t, library, func(g *core.Game) { g.Root().Comment = "notes" })
	before := wantLibrary(t, dir, transcripts(append(games, twin))...)
	listed, _, _ := library.Games(t.Context())
	undo, err := library.Delete(before...)
	must(t, err)
	must(t, library.Amend(t.Context(), listed, reviewFirstMove, func(int) {}))
	wantLibrary(t, dir)

	add(t, library, games[0], coretest.Game(t, games[1].MainLine().Transcript()))
	must(t, undo())
	for _, stored := range wantLibrary(t, dir, transcripts(append(games, twin))...) {
		if stored.Game().Root().Comment != "notes" || stored.Info.Names[core.Black] != "Ann" {
			t.Errorf("%+v has lost its notes or its names", stored.Info)
		}
	}
}

func TestWhatWasDeletedGoesForGoodAfterAWeek(t *testing.T) {
	dir := t.TempDir()
	library := home.LibraryIn(dir)
	for _, game := range add(t, library, randomGames(5, 2)...).New {
		_, err := library.Delete(game)
		must(t, err)
	}
	bins, _ := filepath.Glob(filepath.Join(dir, "deleted", "*"))
	must(t, os.Chtimes(bins[0], time.Time{}, time.Now().AddDate(0, 0, -8)))
	launch(t, dir).Flush()
	if left, _ := filepath.Glob(filepath.Join(dir, "deleted", "*", "*")); len(left) != 1 || !strings.HasPrefix(left[0], bins[1]) {
		t.Errorf("the bin holds %q", left)
	}
}

func TestTheSavedIndexOnlySavesTime(t *testing.T) {
	dir, games := t.TempDir(), randomGames(6, 4)
	library, index := home.LibraryIn(dir), filepath.Join(dir, "library-1.index")
	stored := add(t, library, games[:3]...).New
	all, _, _ := library.Games(t.Context())
	must(t, library.Examine(t.Context(), all, func(*core.Game) home.Findings { return home.Findings{By: "test"} }))
	library.SaveIndex()
	if kept := wantLibrary(t, dir, transcripts(games[:3])...); kept[0].Findings.By != "test" {
		t.Fatal("the index was not used")
	}

	must(t, os.Remove(stored[0].Path))
	put(t, stored[1].Path, strings.Replace(get(t, stored[1].Path), "Ann", "Anne", 1))
	add(t, home.LibraryIn(dir), games[3])
	if _, found := library.Recall(t.Context(), games[3].Clone()); !found {
		t.Error("the other copy's game is not found")
	}
	whole := get(t, index)
	for _, content := range []string{whole, "", whole[:len(whole)/2], strings.Replace(whole, "Ann", "Eve", 3)} {
		put(t, index, content)
		listed := wantLibrary(t, dir, transcripts(games[1:])...)
		for _, game := range listed {
			edited := game.Path == stored[1].Path
			if name := game.Info.Names[core.Black]; name == "Eve" || edited && (name != "Anne" || game.Findings.By != "") {
				t.Errorf("with an index of %d bytes, a game of %s has %+v", len(content), name, game.Findings)
			}
		}
	}
}
