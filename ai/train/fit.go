package train

import (
	"context"
	"math"
	"math/rand/v2"
	"os"
	"strconv"

	"othello/ai/eval"
)

func env(name string, def float32) float32 {
	if v, err := strconv.ParseFloat(os.Getenv(name), 32); err == nil {
		return float32(v)
	}
	return def
}

var (
	rowRate    = env("RR", 2e-3)
	maxRowRate = env("MR", 0.1)
	headRate   = env("HR", 0.01)
	outRate    = env("OR", 0.002)
	// maxError makes the loss linear beyond a few discs, so that outliers do not rule.
	maxError = env("ME", 6) * float32(eval.Disc) / outputScale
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

// Fit trains a network from nothing, and leaves the samples shuffled.
func Fit(ctx context.Context, samples []Sample, epochs int) (*eval.Network, error) {
	random := rand.New(rand.NewPCG(1, 1))
	f := &fitter{model: newModel(random), arithmetic: fastest(), reader: eval.SharedReader()}
	for epoch := range epochs {
		random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		if epoch == 0 {
			f.setRates(samples[:min(len(samples), 1<<21)])
		}
		for i, s := range samples {
			if i%(1<<16) == 0 && ctx.Err() != nil {
				return nil, ctx.Err()
			}
			f.learn(s, 1-float32(epoch*len(samples)+i)/float32(epochs*len(samples)))
		}
	}
	return f.network(), nil
}

func (f *fitter) setRates(samples []Sample) {
	counts := make([]int, len(f.rows))
	for _, s := range samples {
		f.selectRows(s)
		for _, t := range f.inputs {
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

// learn takes one step. The pace falls from 1 to 0 as training goes on.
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
		h.output[t.row] += step * outRate * f.hidden[t.row]
	}
	f.mix(&f.gradient, h.weights[:], units)
	f.multiply(&f.gradient, &f.slope)
	f.spread(h.weights[:], units, &f.channels, weightLimit)
	undo := 1 / headRate
	for i, t := range &f.inputs {
		f.inputs[i].factor = f.rates[t.row] * undo
	}
	f.spread(f.rows, f.inputs[:], &f.gradient, rowLimit)
}
