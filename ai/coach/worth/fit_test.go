package worth

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestFitRecoversWeightsAndKeepsThemFromBeingNegative(t *testing.T) {
	random, examples := rand.New(rand.NewPCG(1, 1)), make([]Example, 500)
	for i := range examples {
		e := &examples[i]
		e.Terms[0], e.Terms[1] = random.NormFloat64(), random.NormFloat64()
		e.Loss = 5*e.Terms[0] - e.Terms[1]/2
	}
	if fitted, explained := Fit(examples); math.Abs(fitted[0]-5) > 0.2 || fitted[1] != 0 || explained < 0.95 {
		t.Errorf("the weights %v explain %v", fitted[:2], explained)
	}
}
