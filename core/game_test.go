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
