package sound

import (
	"encoding/binary"
	"math"

	"othello/core"
)

const sampleRate = 44100

// Effect is one of the app's sounds.
type Effect uint8

// The sounds.
const (
	Move Effect = iota
	Pass
	End
)

// After is the sound for reaching a place in a game.
func After(n *core.Node) Effect {
	switch {
	case n.Position().Over():
		return End
	case n.IsPass():
		return Pass
	}
	return Move
}

// tone is a struck note: a sine wave that starts at a moment and dies away. Times are in seconds.
type tone struct{ start, hertz, volume, decay float64 }

var effects = map[Effect][]tone{
	// A disc on felt: a dull knock, and the click of its rim.
	Move: {{0, 210, 0.16, 0.018}, {0, 620, 0.09, 0.009}, {0, 1750, 0.05, 0.004}},
	Pass: {{0, 523.25, 0.07, 0.06}, {0.13, 392, 0.07, 0.09}},
	End:  {{0, 392, 0.06, 0.16}, {0.11, 493.88, 0.06, 0.16}, {0.22, 587.33, 0.06, 0.22}},
}

// samples is the effect as 16-bit mono sound.
func (e Effect) samples() []byte {
	const attack, decaysToSilence = 0.0015, 7
	length := 0.0
	for _, t := range effects[e] {
		length = max(length, t.start+decaysToSilence*t.decay)
	}
	var data []byte
	for i := range int(length * sampleRate) {
		level := 0.0
		for _, t := range effects[e] {
			age := max(float64(i)/sampleRate-t.start, 0)
			level += t.volume * min(age/attack, 1) * math.Exp(-age/t.decay) * math.Sin(2*math.Pi*t.hertz*age)
		}
		data = binary.LittleEndian.AppendUint16(data, uint16(int16(level*math.MaxInt16)))
	}
	return data
}
