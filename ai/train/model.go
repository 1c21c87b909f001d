package train

import (
	"math"
	"math/rand/v2"

	"othello/ai/eval"
	"othello/ai/internal/machine"
)

const (
	// outputScale is the score of an output of 1.0.
	outputScale = float32(16 * eval.Disc)
	// The limits keep weights within the network's integers.
	rowLimit    = float32(eval.RowUnit-1) / eval.RowUnit
	weightLimit = 4
	// linearUnit is the hidden unit that is not rectified.
	linearUnit = 0
)

// head is eval.Head in real numbers.
type head struct {
	weights            [eval.Hidden]vector
	hiddenBias, output [eval.Hidden]float32
}

// model is the network in real numbers, with twin rows kept as one.
type model struct {
	// rows ends with each head's bias.
	rows []vector
	// place gives the row here for each of the network's rows.
	place []uint32
	heads [eval.Heads]head
	// generations counts those that it has learned from.
	generations uint32
}

// newModel starts all heads alike, so that they agree on what each channel means.
func newModel() *model {
	random := rand.New(rand.NewPCG(1, 1))
	m, count := new(model), uint32(0)
	for row, twin := range eval.Twins() {
		if twin < row {
			m.place = append(m.place, m.place[twin])
		} else {
			m.place = append(m.place, count)
			count++
		}
	}
	m.rows = machine.NewTable[vector](int(count) + eval.Heads)

	var first head
	for unit := range eval.Hidden {
		first.output[unit] = float32(1-unit%2*2) * 0.4
		for i := range eval.Width {
			first.weights[unit][i] = float32(random.NormFloat64() * 0.2)
		}
	}
	for empties := range m.heads {
		m.heads[empties] = first
		for i := range eval.Width {
			m.rows[m.biasRow(empties)][i] = 0.1
		}
	}
	return m
}

func (m *model) biasRow(empties int) uint32 { return uint32(len(m.rows) - eval.Heads + empties) }

// network rounds the model to the engine's integers.
func (m *model) network() *eval.Network {
	round := func(x float32) int32 { return int32(math.Round(float64(x))) }
	n := eval.New()
	for row, place := range m.place {
		for i, x := range m.rows[place] {
			n.Rows[row][byteOf(i)] = uint8(round(x*eval.RowUnit) + eval.RowUnit)
		}
	}
	for empties := range m.heads {
		from, to := &m.heads[empties], &n.Heads[empties]
		for i, x := range m.rows[m.biasRow(empties)] {
			to.SumBias[i] = int16(round(x*eval.RowUnit) - eval.Inputs*eval.RowUnit)
		}
		for unit := range eval.Hidden {
			for i, x := range from.weights[unit] {
				to.Weights[i/2][unit][i%2] = int16(round(x * eval.WeightUnit))
			}
			to.HiddenBias[unit] = round(from.hiddenBias[unit] * eval.WeightUnit * eval.WeightUnit)
			to.Output[unit] = round(from.output[unit] * outputScale * eval.OutputUnit)
		}
		to.Floor[linearUnit] = math.MinInt32
	}
	return n
}

// byteOf is where an eval.Row keeps a channel.
func byteOf(channel int) int { return channel%(eval.Width/2)*2 + channel/(eval.Width/2) }

// adopt is the reverse of network.
func (m *model) adopt(n *eval.Network) {
	for row, place := range m.place {
		for i := range eval.Width {
			m.rows[place][i] = float32(n.Rows[row][byteOf(i)])/eval.RowUnit - 1
		}
	}
	for empties := range m.heads {
		from, to := &n.Heads[empties], &m.heads[empties]
		for i, bias := range from.SumBias {
			m.rows[m.biasRow(empties)][i] = float32(bias)/eval.RowUnit + eval.Inputs
		}
		for unit := range eval.Hidden {
			for i := range eval.Width {
				to.weights[unit][i] = float32(from.Weights[i/2][unit][i%2]) / eval.WeightUnit
			}
			to.hiddenBias[unit] = float32(from.HiddenBias[unit]) / (eval.WeightUnit * eval.WeightUnit)
			to.output[unit] = float32(from.Output[unit]) / (outputScale * eval.OutputUnit)
		}
	}
}
