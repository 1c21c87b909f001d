package core_test

import (
	"math/rand/v2"
	"testing"

	"othello/core"
	"othello/core/coretest"
)

func TestGamePassesByItself(t *testing.T) {
	g := coretest.Game(t, coretest.EarlyPass)
	if pass := g.Current(); !pass.IsPass() || pass.Mover() != core.Black || g.Position().Turn != core.White {
		t.Fatalf("no pass by Black at %v", g.Position())
	}
	if got := g.Current().Previous().Line().Transcript(); got != coretest.EarlyPass[:14] {
		t.Errorf("the turn before the pass is after %s", got)
	}
	if g.Current().Previous().Next() != g.Current() {
		t.Error("Next does not cross the pass")
	}
	if g.MainLine().End() != g.Position() {
		t.Error("the line ends elsewhere than the game")
	}
}

func TestGameCanStartWithAPass(t *testing.T) {
	g := core.NewGame(coretest.Position(t, "--XXXXXX---OXXXX---OOOXX-OOOOXOX--OOXOXXOOOOOOOOO----O--O----O-- O"))
	if g.Position().Turn != core.Black || g.Current().Previous() != nil {
		t.Errorf("current place is %v", g.Position())
	}
}

func TestAnotherMoveKeepsTheOldLineAsAVariation(t *testing.T) {
	g := coretest.Game(t, "f5d6c3")
	g.Info.Dealt = 3
	fork := g.Root().Next()
	g.GoTo(fork)
	if err := g.Play(coretest.Squares(t, "f6")[0]); err != nil {
		t.Fatal(err)
	}
	main, old := g.MainLine().Transcript(), fork.Variations()[0].Last().Line().Transcript()
	if main != "f5f6" || old != "f5d6c3" || !g.IsDealt(fork) || g.IsDealt(g.End()) {
		t.Errorf("main line %s, variation %s, %d dealt", main, old, g.Info.Dealt)
	}
}

func TestNothingChangesAFinishedGame(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		g, _ := core.Replay(coretest.RandomLine(random, core.Start(), []int{0, 5, 40, 60}[random.IntN(4)]))
		if !g.Finished() {
			g.Info.Result = core.LostBy(core.White, core.Resigned)
		}
		line, result := g.MainLine().Transcript(), g.Result()
		scribble(random, g, "note")
		g.Promote(g.Current())
		g.Delete(g.Root().Last())
		if g.MainLine().Transcript() != line || g.Result() != result {
			t.Fatalf("seed %d: %s became %s, %+v", seed, line, g.MainLine().Transcript(), g.Result())
		}
	}
}

func TestMovesTriedAtTheEndAreAVariationUntilTheyArePlayed(t *testing.T) {
	g := coretest.Game(t, "f5d6")
	tried, err := g.Try(g.End(), coretest.Squares(t, "c3d3")...)
	if err != nil || tried.OnMainLine() || g.MainLine().Transcript() != "f5d6" || g.Current() != g.End() || g.End().Next() != nil {
		t.Fatalf("the game is %s: %v", g.MainLine().Transcript(), err)
	}
	if _ = g.Play(coretest.Squares(t, "c3")[0]); g.MainLine().Transcript() != "f5d6c3" || tried.OnMainLine() {
		t.Errorf("the game is %s", g.MainLine().Transcript())
	}
}

func TestOutcome(t *testing.T) {
	over, open := coretest.Game(t, coretest.WipeOut).Position(), core.Start()
	board, resigned := core.Result{Known: true, Lead: 64, Ending: core.OnTheBoard}, core.LostBy(core.Black, core.Resigned)
	for _, c := range []struct {
		recorded core.Result
		end      core.Position
		want     core.Result
	}{
		{core.Result{}, open, core.Result{}},
		{resigned, open, resigned},
		{core.Result{}, over, board},
		{core.LostBy(core.White, core.AsRecorded), over, board},
		{resigned, over, resigned},
	} {
		if got := core.Outcome(c.recorded, c.end); got != c.want {
			t.Errorf("%+v at %v is %+v", c.recorded, c.end, got)
		}
	}
}

func TestCloneSharesNothing(t *testing.T) {
	g := coretest.Game(t, "f5d6")
	g.GoTo(g.Root().Next())
	clone := g.Clone()
	if err := clone.Play(coretest.Squares(t, "f4")[0]); err != nil {
		t.Fatal(err)
	}
	if g.MainLine().Transcript() != "f5d6" || clone.MainLine().Transcript() != "f5f4" {
		t.Errorf("game %s, clone %s", g.MainLine().Transcript(), clone.MainLine().Transcript())
	}
}

func TestDeletingAVariationKeepsThePlaceAndTheResult(t *testing.T) {
	g := coretest.Game(t, "f5d6c3")
	variation, _ := g.Root().Next().Add(coretest.Squares(t, "f6")[0])
	g.Info.Result.Known = true
	for _, n := range []*core.Node{variation, variation, g.Root()} {
		g.Delete(n)
	}
	if g.Current().Line().Transcript() != "f5d6c3" || len(g.Root().Next().Children()) != 1 || !g.Info.Result.Known {
		t.Errorf("the game is %s, at %s", g.MainLine().Transcript(), g.Current().Line().Transcript())
	}
}

func TestDeletingAPassDeletesTheMoveThatForcedIt(t *testing.T) {
	g := coretest.Game(t, coretest.EarlyPass[:14])
	_ = g.PlayAside(coretest.Squares(t, coretest.EarlyPass[14:])[0])
	if g.Delete(g.Current()); len(g.End().Children()) > 0 || g.Current() != g.End() {
		t.Errorf("the game is %s", g.MainLine().Transcript())
	}
}
