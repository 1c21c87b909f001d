package search

import (
	"slices"
	"testing"

	"othello/ai/internal/sample"
	"othello/core"
)

type (
	expandKernel func(c *children, costs *moveCosts, mover, opponent, moves core.Bitboard)
	lastKernel   func(mover, opponent core.Bitboard, target int) (reached, moved bool)
)

func checkExpandKernel(t *testing.T, expand expandKernel) {
	t.Helper()
	var got, want children
	for empties := 1; empties <= 60; empties++ {
		for i, p := range append(sample.Scattered(1, 200, empties), sample.Positions(1, 20, empties)...) {
			b, costs := newBoard(p.Mover, p.Opponent), []*moveCosts{&bareCosts, &leafCosts, &bestValues.costs}[i%3]
			n := b.moves.Count()
			if n == 0 {
				continue
			}
			expand(&got, costs, b.mover, b.opponent, b.moves)
			want.expandPortable(b, costs)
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
}

func checkLastKernel(t *testing.T, try lastKernel) {
	t.Helper()
	layTables()
	for _, p := range append(sample.Scattered(1, 30000, lastEmpties), sample.Positions(1, 10000, lastEmpties)...) {
		lead := sample.Minimax(p)
		for _, target := range []int{lead, lead + 2, 0, 2} {
			if reached, moved := try(p.Mover, p.Opponent, target); moved != (p.Moves() != 0) || moved && reached != (lead >= target) {
				t.Fatalf("%v leads by %d: for %d, reached is %v and moved is %v", p, lead, target, reached, moved)
			}
		}
	}
}

func TestTheLastSquaresMatchMinimax(t *testing.T) { checkLastKernel(t, tryLastPortable) }

// flippable is every disc that some way of filling the board turns, whoever plays each square.
func flippable(a, b core.Bitboard) (discs core.Bitboard) {
	for s := range (^(a | b)).All() {
		won, lost := core.Flips(a, b, s), core.Flips(b, a, s)
		discs |= won | lost | flippable(a|won|s.Bit(), b^won) | flippable(a^lost, b|lost|s.Bit())
	}
	return discs
}

func TestQuickStableDiscsNeverFlip(t *testing.T) {
	layTables()
	var found, known int
	for empties := 1; empties <= 5; empties++ {
		for _, p := range append(sample.Scattered(1, 100, empties), sample.Positions(1, 100, empties)...) {
			stable := quickStable(p.Mover, p.Opponent)
			if stable&^p.Mover != 0 || stable&flippable(p.Mover, p.Opponent) != 0 {
				t.Fatalf("%v: %x is not stable", p, stable)
			}
			found, known = found+stable.Count(), known+core.Stable(p.Mover, p.Opponent).Count()
		}
	}
	if found < known*4/5 {
		t.Errorf("it finds %d discs, and core.Stable %d", found, known)
	}
}
