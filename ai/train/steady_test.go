package train

import (
	"math"
	"testing"

	"othello/ai/eval"
)

func TestSteadyRemovesABiasAgainstTheMover(t *testing.T) {
	if testing.Short() {
		t.Skip("plays for seconds")
	}
	m := newModel()
	m.adopt(eval.Trained())
	network := m.network()
	for i := range network.Heads {
		addOffset(&network.Heads[i], -float64(eval.Disc))
	}
	step := func() float64 {
		z, err := measureZigzag(t.Context(), network, 40, 9)
		if err != nil {
			t.Fatal(err)
		}
		return (z.around(20) + z.around(30) + z.around(40)) / 3 / float64(eval.Disc)
	}
	before := step()
	if err := Steady(t.Context(), network, 120); err != nil {
		t.Fatal(err)
	}
	if after := step(); before > -1.2 || math.Abs(after) > 0.5 {
		t.Errorf("values zigzag by %.1f discs, and after it by %.1f", before, after)
	}
}
