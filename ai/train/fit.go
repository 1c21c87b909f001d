package train

import (
	"context"
	"math"
	"slices"

	"othello/ai/eval"
)

// The learning rates, at full pace.
const (
	rowRate    = 0.001
	maxRowRate = 0.2
	headRate   = 0.015
	outputRate = 0.002
	// maxError makes the loss linear beyond a few discs, so that outliers do not rule.
	maxError = 6 * float32(eval.Disc) / outputScale
)

// fitter runs stochastic gradient descent, one sample at a time.
type fitter struct {
	*model
	arithmetic
	reader *eval.Reader
	// rates is each row's learning rate, which is higher for rows that few samples select.
	rates []float32

	inputs                    [eval.Inputs + 1]term
	units                     [eval.Hidden]term
	hidden                    [eval.Hidden]float32
	channels, slope, gradient vector
}

// fit learns from each sample once. They must be in random order.
func (m *model) fit(ctx context.Context, samples []Sample, pace float32) error {
	f := &fitter{model: m, arithmetic: fastest(), reader: eval.SharedReader()}
	f.setRates(samples[:min(len(samples), 1<<20)])
	for chunk := range slices.Chunk(samples, 1<<16) {
		if err := ctx.Err(); err != nil {
			return err
		}
		for _, s := range chunk {
			f.learn(s, pace)
		}
	}
	return nil
}

func (f *fitter) setRates(samples []Sample) {
	counts := make([]int32, len(f.rows))
	for _, s := range samples {
		f.selectRows(s)
		for _, t := range &f.inputs {
			counts[t.row]++
		}
	}
	for _, count := range counts {
		f.rates = append(f.rates, min(maxRowRate, rowRate*float32(math.Sqrt(float64(len(samples))/float64(count+1)))))
	}
}

func (f *fitter) selectRows(s Sample) {
	var rows [eval.Inputs]uint32
	f.reader.Read(&rows, s.Mover, s.Opponent)
	for i, row := range &rows {
		f.inputs[i] = term{f.place[row], 1}
	}
	f.inputs[eval.Inputs] = term{f.biasRow(s.empties()), 1}
}

// learn takes one step.
func (f *fitter) learn(s Sample, pace float32) {
	h := &f.heads[s.empties()]
	f.selectRows(s)
	f.mix(&f.channels, f.rows, f.inputs[:])
	f.activate(&f.channels, &f.slope, maxSum)
	f.dots(f.hidden[:], h.weights[:], &f.channels)
	active, output := 0, float32(0)
	for unit := range f.hidden {
		f.hidden[unit] += h.hiddenBias[unit]
		f.units[active].row = uint32(unit)
		// Counting by the sign bit avoids a branch that cannot be predicted.
		active += int(^math.Float32bits(f.hidden[unit])>>31 | uint32(max(linearUnit+1-unit, 0)))
	}
	units := f.units[:active]
	for _, t := range units {
		output += f.hidden[t.row] * h.output[t.row]
	}

	step := pace * min(max(float32(s.Score)/outputScale-output, -maxError), maxError)
	for i, t := range units {
		units[i].factor = step * headRate * h.output[t.row]
		h.hiddenBias[t.row] += units[i].factor
		h.output[t.row] += step * outputRate * f.hidden[t.row]
	}
	f.mix(&f.gradient, h.weights[:], units)
	f.multiply(&f.gradient, &f.slope)
	f.spread(h.weights[:], units, &f.channels, weightLimit)
	for i, t := range &f.inputs {
		f.inputs[i].factor = f.rates[t.row] / headRate
	}
	f.spread(f.rows, f.inputs[:], &f.gradient, rowLimit)
}
