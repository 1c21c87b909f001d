package eval

import (
	"testing"

	"othello/ai/internal/machine"
	"othello/core"
)

func TestKernelsMatchPortable(t *testing.T) {
	for name, kernel := range map[string]struct {
		available bool
		output    func(*Reader, *Row, *Head, core.Bitboard, core.Bitboard) int32
	}{"AVX2": {machine.AVX2, outputAVX2}, "AVX512": {machine.AVX512, outputAVX512}} {
		t.Run(name, func(t *testing.T) {
			if !kernel.available {
				t.Skip("this CPU lacks the instructions")
			}
			checkKernel(t, func(n *Network, head *Head, mover, opponent core.Bitboard) int32 {
				return kernel.output(n.reader, &n.Rows[0], head, mover, opponent)
			})
		})
	}
}
