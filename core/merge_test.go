package core_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"othello/core"
	"othello/core/coretest"
)

// scribble plays on, tries variations and writes comments.
func scribble(random *rand.Rand, g *core.Game, word string) {
	for range random.IntN(6) {
		var nodes []*core.Node
		g.Root().Walk(func(n *core.Node) { nodes = append(nodes, n) })
		n := nodes[random.IntN(len(nodes))]
		moves := coretest.RandomLine(random, n.Position(), random.IntN(8)).Moves
		switch random.IntN(3) {
		case 0:
			n.Comment += word
		case 1:
			_, _ = g.Try(n, moves...)
		default:
			g.GoTo(n)
			for _, s := range moves {
				_ = g.Play(s)
			}
		}
	}
}

func TestMergeLosesNothingAndKeepsAFinishedGame(t *testing.T) {
	for seed := range uint64(500) {
		random := rand.New(rand.NewPCG(seed, 0))
		line := coretest.RandomLine(random, core.Start(), []int{0, 10, 58, 60}[random.IntN(4)])
		y := core.Symmetry(random.IntN(8))
		ours, _ := core.Replay(line.Transform(y))
		theirs, _ := core.Replay(line)
		if random.IntN(3) == 0 {
			ours.Info.Result = core.LostBy(core.Black, core.Resigned)
		}
		scribble(random, ours, "ours")
		scribble(random, theirs, "theirs")
		merged := ours.Clone()
		merged.Merge(theirs, y)

		for turn, part := range map[*core.Game]core.Symmetry{ours: 0, theirs: y} {
			turn.Root().Walk(func(n *core.Node) {
				twin := merged.Root().Find(n.Line().Transform(part).Moves)
				if n.IsPass() && twin != nil {
					twin = twin.Settled()
				}
				if twin == nil || !strings.Contains(twin.Comment, n.Comment) {
					t.Fatalf("seed %d: %s %q is lost", seed, n.Line().Transcript(), n.Comment)
				}
			})
		}
		if ours.Finished() && (merged.MainLine().Transcript() != ours.MainLine().Transcript() || merged.Result() != ours.Result()) {
			t.Fatalf("seed %d: a finished game became %s", seed, merged.MainLine().Transcript())
		}
		if merged.Position() != theirs.Position().Transform(y) {
			t.Fatalf("seed %d: the place is %v", seed, merged.Position())
		}
	}
}

func TestMergeTakesTheStateThatHasGoneFurther(t *testing.T) {
	for _, c := range []struct{ ours, theirs, want string }{
		{"f5d6", "f5d6c3", "f5d6c3"}, {"f5d6c3", "f5", "f5d6c3"}, {"f5d6", "f5f6", "f5f6"},
	} {
		g := coretest.Game(t, c.ours)
		if g.Merge(coretest.Game(t, c.theirs), 0); g.MainLine().Transcript() != c.want {
			t.Errorf("%s with %s is %s", c.ours, c.theirs, g.MainLine().Transcript())
		}
	}
}
