package eval

import (
	"bytes"
	"errors"
	"math"
	"testing"

	"othello/ai/internal/sample"
	"othello/core"
)

func TestAllImagesOfAPositionHaveOneValue(t *testing.T) {
	for empties := 1; empties < 60; empties += 3 {
		for _, p := range sample.Positions(1, 20, empties) {
			want := Trained().Evaluate(p.Mover, p.Opponent)
			for y := range core.Symmetry(8) {
				if image := p.Transform(y); Trained().Evaluate(image.Mover, image.Opponent) != want {
					t.Fatalf("%v and %v differ", p, image)
				}
			}
		}
	}
}

func TestTheTrainedNetworkForeseesShortEndings(t *testing.T) {
	var sum float64
	positions := sample.Positions(1, 300, 7)
	for _, p := range positions {
		sum += math.Abs(Trained().Evaluate(p.Mover, p.Opponent).Discs() - float64(sample.Minimax(p)))
	}
	if mean := sum / float64(len(positions)); mean > 5.5 {
		t.Errorf("the mean error is %.1f discs", mean)
	}
}

func TestWeightsRoundTripAndMustBeWhole(t *testing.T) {
	if data, err := Trained().Encode(); err != nil || !bytes.Equal(data, embedded) {
		t.Errorf("the weights change on writing (%v)", err)
	}
	for _, data := range [][]byte{nil, embedded[:1000], embedded[:len(embedded)-1], append(bytes.Clone(embedded), 0)} {
		if _, err := Decode(data); !errors.Is(err, ErrWrongSize) {
			t.Errorf("%d bytes give %v", len(data), err)
		}
	}
}

func BenchmarkDecode(b *testing.B) {
	for b.Loop() {
		_, _ = Decode(embedded)
	}
}
