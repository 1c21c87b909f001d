package core_test

import (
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
	g.Info.Result = core.Result{Known: true, Lead: 4}
	fork := g.Root().Next()
	g.GoTo(fork)
	if err := g.Play(coretest.Squares(t, "d6")[0]); err != nil || !g.Info.Result.Known {
		t.Fatalf("replaying the main line: %v, result %v", err, g.Info.Result)
	}
	g.GoTo(fork)
	if err := g.Play(coretest.Squares(t, "f6")[0]); err != nil {
		t.Fatal(err)
	}
	main, old := g.MainLine().Transcript(), fork.Children()[1].Last().Line().Transcript()
	if main != "f5f6" || old != "f5d6c3" || g.Info.Result.Known {
		t.Errorf("main line %s, variation %s, result %v", main, old, g.Info.Result)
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

func TestDeleteHandsTheMainLineToTheNextVariation(t *testing.T) {
	g := coretest.Game(t, "f5d6c3")
	first := g.Root().Next()
	variation, _ := first.Add(coretest.Squares(t, "f6")[0])
	g.Info.Result.Known = true
	g.Delete(first.Next())
	if g.MainLine().Transcript() != "f5f6" || g.Current() != first || !variation.OnMainLine() || g.Info.Result.Known {
		t.Errorf("the game is %s, at %s", g.MainLine().Transcript(), g.Current().Line().Transcript())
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
	g := coretest.Game(t, coretest.EarlyPass)
	if g.Delete(g.Current()); g.MainLine().Transcript() != coretest.EarlyPass[:14] || g.Current() != g.Root().Last() {
		t.Errorf("the game is %s", g.MainLine().Transcript())
	}
}
