package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"
	"time"
)

func TestEffectsAreQuietAndEndWithoutAClick(t *testing.T) {
	for e := range effects {
		var levels []float64
		for sample := range slices.Chunk(e.samples(), 2) {
			levels = append(levels, math.Abs(float64(int16(binary.LittleEndian.Uint16(sample))))/math.MaxInt16)
		}
		if peak := slices.Max(levels); peak < 0.05 || peak > 0.3 {
			t.Errorf("effect %d peaks at %.2f of full volume", e, peak)
		}
		if first, last := levels[0], levels[len(levels)-1]; max(first, last) > 0.001 {
			t.Errorf("effect %d starts at %f and ends at %f", e, first, last)
		}
		if length := time.Duration(len(levels)) * time.Second / sampleRate; length > restAfter {
			t.Errorf("effect %d lasts %v, and would be cut off", e, length)
		}
	}
}
