package search

import (
	"slices"
	"testing"

	"othello/ai/internal/machine"
	"othello/ai/internal/sample"
)

func TestExpandKernelsMatchPortable(t *testing.T) {
	for name, kernel := range map[string]struct {
		available bool
		expand    func(*children, board)
	}{
		"AVX2": {machine.AVX2, func(c *children, b board) {
			playAVX2(c, b.mover, b.opponent, b.moves)
			c.rankAll(b, &bareCosts)
		}},
		"AVX512": {machine.AVX512, func(c *children, b board) { expandAVX512(c, &bareCosts, b.mover, b.opponent, b.moves) }},
	} {
		t.Run(name, func(t *testing.T) {
			if !kernel.available {
				t.Skip("this CPU lacks the instructions")
			}
			var got, want children
			for empties := 1; empties <= 60; empties++ {
				for _, p := range append(sample.Scattered(1, 200, empties), sample.Positions(1, 20, empties)...) {
					b := newBoard(p.Mover, p.Opponent)
					n := b.moves.Count()
					if n == 0 {
						continue
					}
					kernel.expand(&got, b)
					want.playPortable(b)
					want.rankAll(b, &bareCosts)
					if !slices.Equal(got.ranks[:max(n, 8)], want.ranks[:max(n, 8)]) {
						t.Fatalf("%v: ranks %v, want %v", p, got.ranks[:n], want.ranks[:n])
					}
					for _, r := range want.ranks[:n] {
						if got.board(r) != want.board(r) {
							t.Fatalf("%v: %v gives %x, want %x", p, want.square(b, r), got.board(r), want.board(r))
						}
					}
				}
			}
		})
	}
}

func TestLastKernelMatchesPortable(t *testing.T) {
	if !machine.AVX512 {
		t.Skip("this CPU lacks the instructions")
	}
	for _, p := range append(sample.Scattered(1, 30000, lastEmpties), sample.Positions(1, 10000, lastEmpties)...) {
		lead := sample.Minimax(p)
		for _, target := range []int{lead, lead + 2} {
			got, want := lastReaches(p.Mover, p.Opponent, target), lastReachesPortable(p.Mover, p.Opponent, target)
			if got != want || got != (lead >= target) {
				t.Fatalf("%v leads by %d: for %d the kernel says %v and its twin %v", p, lead, target, got, want)
			}
		}
	}
}
