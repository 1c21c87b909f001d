//go:build amd64 || arm64

package eval

import (
	"math/rand/v2"
	"testing"

	"othello/ai/internal/sample"
	"othello/core"
)

// noise is a network whose sums fall on both sides of both clipping points.
func noise() *Network {
	random := rand.New(rand.NewPCG(1, 2))
	n := New()
	for i := range n.Rows {
		for channel := range Width {
			n.Rows[i][channel] = uint8(random.Uint32())
		}
	}
	head := &n.Heads[0]
	for channel := range Width {
		head.SumBias[channel] = int16(random.IntN(256) - Inputs*RowUnit)
		for unit := range Hidden {
			head.Weights[channel/2][unit][channel%2] = int16(random.IntN(4096) - 2048)
		}
	}
	for unit := range Hidden {
		head.HiddenBias[unit], head.Floor[unit], head.Output[unit] = random.Int32N(1<<20), -random.Int32N(2000), random.Int32N(4096)-2048
	}
	return n
}

func checkKernel(t *testing.T, output func(n *Network, head *Head, mover, opponent core.Bitboard) int32) {
	t.Helper()
	n := noise()
	for empties := range 61 {
		for _, p := range sample.Scattered(1, 100, empties) {
			got := output(n, &n.Heads[0], p.Mover, p.Opponent)
			if want := n.outputPortable(&n.Heads[0], p.Mover, p.Opponent); got != want {
				t.Fatalf("%v: got %d, want %d", p, got, want)
			}
		}
	}
}

func TestTheBaselineKernelMatchesPortable(t *testing.T) { checkKernel(t, (*Network).outputBaseline) }
