package train

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"othello/ai/eval"
	"othello/core"
)

// Sample is a position whose mover has a move, and the score that the network should give it.
type Sample struct {
	Mover, Opponent core.Bitboard
	Score           eval.Score
}

func (s Sample) empties() int { return (^(s.Mover | s.Opponent)).Count() % eval.Heads }

const sampleBytes = 8 + 8 + 2

var errBrokenSamples = errors.New("the file ends within a sample")

func encodeSamples(samples []Sample) []byte {
	data := make([]byte, 0, len(samples)*sampleBytes)
	for _, s := range samples {
		data = binary.LittleEndian.AppendUint64(data, uint64(s.Mover))
		data = binary.LittleEndian.AppendUint64(data, uint64(s.Opponent))
		data = binary.LittleEndian.AppendUint16(data, uint16(s.Score))
	}
	return data
}

func appendDecoded(samples []Sample, data []byte) ([]Sample, error) {
	if len(data)%sampleBytes != 0 {
		return nil, errBrokenSamples
	}
	for s := range slices.Chunk(data, sampleBytes) {
		samples = append(samples, Sample{
			core.Bitboard(binary.LittleEndian.Uint64(s)),
			core.Bitboard(binary.LittleEndian.Uint64(s[8:])),
			eval.Score(int16(binary.LittleEndian.Uint16(s[16:]))),
		})
	}
	return samples, nil
}

// MeanError is how far the network's values lie from the samples', in discs.
func MeanError(network *eval.Network, samples []Sample) float64 {
	var sum float64
	for _, s := range samples {
		sum += math.Abs((network.Evaluate(s.Mover, s.Opponent) - s.Score).Discs())
	}
	return sum / float64(len(samples))
}
