package search

import (
	"testing"

	"othello/ai/internal/machine"
)

func TestKernelsMatchPortable(t *testing.T) {
	for name, kernel := range map[string]struct {
		available bool
		check     func(*testing.T)
	}{
		"children AVX2":   {machine.AVX2, func(t *testing.T) { checkExpandKernel(t, expandAVX2) }},
		"children AVX512": {machine.AVX512, func(t *testing.T) { checkExpandKernel(t, expandAVX512) }},
		"last scalar":     {machine.POPCNT, func(t *testing.T) { checkLastKernel(t, tryLastScalar) }},
		"last AVX512":     {machine.AVX512, func(t *testing.T) { checkLastKernel(t, tryLastAVX512) }},
	} {
		t.Run(name, func(t *testing.T) {
			if !kernel.available {
				t.Skip("this CPU lacks the instructions")
			}
			kernel.check(t)
		})
	}
}
