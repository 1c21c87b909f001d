package games_test

import (
	"context"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"othello/ai"
	"othello/ai/coach/games"
	"othello/ai/coach/games/gamestest"
	"othello/ai/coach/review"
	"othello/core"
	"othello/core/coretest"
	"othello/persist/home"
)

var brief = review.Effort{Depth: 2, ExactFrom: 4}

func catalogue(dir string) *games.Catalogue {
	return &games.Catalogue{Library: home.LibraryIn(dir), Effort: brief, Levels: map[core.Seat]string{"3": "Niveau 3"}}
}

func update(t testing.TB, c *games.Catalogue, names ...string) (list *games.List) {
	t.Helper()
	request := games.Request{Thorough: true, Mine: (&home.Settings{MyNames: names}).Mine}
	if err := c.Update(t.Context(), request, func(l *games.List) { list = l }); err != nil {
		t.Fatal(err)
	}
	return list
}

// library writes games that differ as changes say. The first is the newest, and the user has Black.
func library(t *testing.T, changes ...func(*core.Game)) string {
	dir, random := t.TempDir(), rand.New(rand.NewPCG(3, 4))
	for i, change := range changes {
		game := gamestest.Game(random, i, core.Black, time.Date(2026, 6, 30-i, 0, 0, 0, 0, time.UTC))
		change(game)
		gamestest.Write(t, dir, game)
	}
	return dir
}

func numbers(found []*games.Game) (digits string) {
	for _, g := range found {
		digits += g.Record.ID[15:]
	}
	return digits
}

func stoppedAt(moves int, result core.Result) func(*core.Game) {
	return func(g *core.Game) { g.EndAt(g.Root().Find(g.MainLine().Moves[:moves]), result) }
}

func TestFilters(t *testing.T) {
	list := update(t, catalogue(library(t,
		func(g *core.Game) {
			stoppedAt(30, core.LostBy(core.White, core.Resigned))(g)
			g.Info.Names[1] = "Lévy, Zoé"
		},
		func(g *core.Game) {
			stoppedAt(30, core.LostBy(core.White, core.Resigned))(g)
			g.Record.Mine = core.Sides{false, true}
		},
		func(g *core.Game) {
			stoppedAt(30, core.Result{Known: true})(g)
			g.Info.Event, g.Info.Date = "Paris Open", "2026.06.28"
		},
		func(g *core.Game) { stoppedAt(30, core.Result{Known: true})(g); g.Record.Mine = core.Sides{} },
		func(g *core.Game) {
			stoppedAt(30, core.Result{})(g)
			g.Info.Names, g.Seats, g.Record.Origin = [2]string{}, [2]core.Seat{core.Person, "3"}, core.Played
		},
		func(g *core.Game) {
			record := g.Record
			*g = *coretest.Game(t, "f5d6c3d3c4")
			g.Record, g.Record.Mine, g.Info.Date = record, core.Sides{true, true}, "1999"
		},
	)))
	for filter, want := range map[games.Filter]string{
		{}: "012345", {Search: "ZOE levy"}: "0", {Search: "paris 2026-06-28"}: "2", {Search: "niveau 3"}: "4", {Search: "tiger 1999"}: "5",
		{Whose: games.Mine}: "01245", {Whose: games.Others}: "3", {Whose: games.AsBlack}: "024", {Whose: games.AsWhite}: "1",
		{Outcome: games.Won}: "0", {Outcome: games.Lost}: "1", {Outcome: games.Drawn}: "2", {Outcome: games.Unfinished}: "45",
		{Since: 20260628}: "012", {Whose: games.AsBlack, Outcome: games.Lost}: "",
	} {
		if got := numbers(filter.Apply(list.Games)); got != want {
			t.Errorf("%+v finds %q, want %q", filter, got, want)
		}
	}
}

func TestWhichGamesWaitForAReview(t *testing.T) {
	playedHere := func(standing core.Standing, result core.Result) func(*core.Game) {
		return func(g *core.Game) {
			stoppedAt(20, result)(g)
			g.Record.Origin, g.Record.Standing = core.Played, standing
		}
	}
	list := update(t, catalogue(library(t,
		func(*core.Game) {},
		playedHere(core.Counts, core.Result{}),
		playedHere(core.Helped, core.Result{}),
		playedHere(core.Counted, core.LostBy(core.Black, core.Resigned)),
		stoppedAt(50, core.Result{}),
		func(g *core.Game) { g.Record.Mine = core.Sides{} },
		func(g *core.Game) { g.Record.Mine = core.Sides{true, true} },
		func(g *core.Game) { g.Info.Dealt = 60 },
		func(g *core.Game) {
			gamestest.Review(rand.New(rand.NewPCG(1, 1)), g, func(*core.Node) int { return 0 })
		},
	)))
	if got := numbers(list.Waiting); got != "034" || list.Reviewed != 1 {
		t.Errorf("%q wait, and %d are reviewed", got, list.Reviewed)
	}
}

func TestAReviewIsStoredKeepsTheOrderAndRevivesNothing(t *testing.T) {
	undated := func(g *core.Game) { g.Info.Date = "" }
	c, engine := catalogue(library(t, undated, undated, undated)), ai.NewEngine()
	before := update(t, c)
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := c.Review(stopped, engine, before.Games[2]); err != nil || update(t, c).Reviewed != 0 {
		t.Fatalf("a review that was stopped counts: %v", err)
	}
	if _, err := c.Library.Delete(*before.Games[1].Stored); err != nil {
		t.Fatal(err)
	}
	for _, g := range before.Games[1:] {
		if _, err := c.Review(t.Context(), engine, g); err != nil {
			t.Fatal(err)
		}
	}
	after := update(t, c)
	if want := numbers(slices.Delete(before.Games, 1, 2)); numbers(after.Games) != want || numbers(after.Waiting) != want[:1] || after.Games[1].GivenAway() == 0 {
		t.Errorf("the games are %q, of which %q wait; they were %q", numbers(after.Games), numbers(after.Waiting), want)
	}
}

func TestANameClaimsTheGamesThatAreThere(t *testing.T) {
	nobodys := func(g *core.Game) { g.Record.Mine, g.Info.Names = core.Sides{}, [2]string{"Bo", " ann archer"} }
	c := catalogue(library(t, nobodys, func(g *core.Game) { nobodys(g); g.Record.Origin = core.Played },
		func(g *core.Game) { nobodys(g); g.Record.Mine[core.Black] = true }, func(g *core.Game) { nobodys(g); g.Info.Names[0] = "?" }))
	list := update(t, c)
	if names := games.Names(list.Players); !slices.Equal(names, []games.Name{{Text: "ann archer", Games: 4}, {Text: "Bo", Games: 3}}) {
		t.Errorf("the names are %v", names)
	}
	if name, likely := games.LikelyOwner([]home.Stored{*list.Games[0].Stored, *list.Games[3].Stored}); !likely || name != "ann archer" {
		t.Errorf("the likely owner is %q", name)
	}
	if _, likely := games.LikelyOwner([]home.Stored{*list.Games[0].Stored}); likely {
		t.Error("one of two players is taken for the owner")
	}
	list = update(t, c, gamestest.Me)
	if got := numbers(games.Filter{Whose: games.AsWhite}.Apply(list.Games)); got != "03" {
		t.Errorf("the user has White in %q", got)
	}
	for i, want := range []core.Sides{{}, {}, {core.Black: true}} {
		if got := games.Disown(list.Games[i].Record, list.Games[i].Info.Names, []string{gamestest.Me}); got != want {
			t.Errorf("without the name, game %d has the sides %v", i, got)
		}
	}
}

// The figures are checked against sums made move by move from the files, and against the games that they lead to.
func TestFiguresAddUpAndLeadToTheirGames(t *testing.T) {
	dir := t.TempDir()
	gamestest.Fill(t, dir, 30)
	random := rand.New(rand.NewPCG(9, 9))
	for i, change := range []func(*core.Game){stoppedAt(12, core.LostBy(core.Black, core.Resigned)), func(g *core.Game) { g.Info.Dealt = 30 }} {
		short := gamestest.Game(random, 100+i, core.Black, time.Now())
		change(short)
		gamestest.Review(random, short, func(*core.Node) int { return 0 })
		gamestest.Write(t, dir, short)
	}
	all := update(t, catalogue(dir)).Games
	var phases [3]float64
	var colors [2]float64
	for _, g := range all {
		for _, n := range g.Game().End().Path() {
			if !n.IsPass() && g.Record.Mine[n.Mover()] {
				lost := n.Review.Best.Value - n.Review.Played.Value
				phases[(n.Number()-1)/20] += lost / 30
				colors[n.Mover()] += lost / 15
			}
		}
	}
	f, near := games.Sum(all), func(a, b float64) bool { return math.Abs(a-b) < 1e-6 && a > 0 }
	for phase, want := range phases {
		found := games.InPhase(review.Phase(phase))(all)
		if !near(f.Phases[phase].Discs(), want) || len(found) != 30 || found[0].Findings.GivenAway[phase] <= want {
			t.Errorf("phase %d has %v in %d games, want %v", phase, f.Phases[phase].Discs(), len(found), want)
		}
	}
	for _, c := range core.Colors {
		if !near(f.Colors[c].Discs(), colors[c]) || len(games.WithColor(c)(all)) != 15 {
			t.Errorf("%v has %v, want %v", c, f.Colors[c].Discs(), colors[c])
		}
	}
	if f.Own != 32 || len(games.Among(f.Trend.Dots[29].Games)(all)) != 1 {
		t.Errorf("the figures are %+v", f)
	}
}

func TestOpeningsLeadToTheirGamesAndMistakesToTheirDrills(t *testing.T) {
	dir := t.TempDir()
	gamestest.Fill(t, dir, 30)
	all := update(t, catalogue(dir)).Games
	f := games.Sum(all)
	for _, o := range f.Openings {
		found := games.InOpening(o.Opening)(all)
		if won := (games.Filter{Outcome: games.Won}).Apply(found); len(found) != o.Games() || len(won) != o.Wins {
			t.Errorf("%+v leads to %d games, of which %d were won", o, len(found), len(won))
		}
	}
	if len(f.Openings) == 0 || len(f.Mistakes) == 0 {
		t.Fatalf("the figures are %+v", f)
	}
	commonest := f.Mistakes[0]
	drills := games.Drills(t.Context(), all, commonest.Kind, func(*core.Game) string { return "" })
	if len(drills) != min(commonest.Count, 20) || drills[0].GameID != games.WithMistake(commonest.Kind)(all)[0].Record.ID {
		t.Errorf("%+v gives %d drills", commonest, len(drills))
	}
}

func TestTheFirstReleasesReviewsAreRedoneOnce(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../../persist/home/testdata/first-release")); err != nil {
		t.Fatal(err)
	}
	c, engine := catalogue(dir), ai.NewEngine()
	before := update(t, c)
	for _, g := range before.Waiting {
		if _, err := c.Review(t.Context(), engine, g); err != nil {
			t.Fatal(err)
		}
	}
	after := update(t, c)
	inPlace := slices.EqualFunc(before.Games, after.Games, func(a, b *games.Game) bool { return a.Path == b.Path && a.Record == b.Record })
	if before.Reviewed != 0 || after.Reviewed == 0 || len(after.Waiting) != 0 || !inPlace {
		t.Errorf("%d were reviewed; now %d are and %d wait; the order is kept: %v", before.Reviewed, after.Reviewed, len(after.Waiting), inPlace)
	}
}
