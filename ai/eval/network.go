// Package eval estimates the result of a position with a small network over board patterns.
//
// Each pattern selects a row of Width numbers. The rows are summed, clipped and squared, and a head
// chosen by the number of empty squares turns the sums into a score through one hidden layer.
package eval

import (
	"othello/ai/internal/machine"
	"othello/core"
)

// Score is a lead for the side to move, in fractions of a Disc.
type Score int

const (
	// Disc is a lead of one disc.
	Disc Score = 64
	// MaxScore is the score of a wipe-out.
	MaxScore = 64 * Disc
	// maxEstimate keeps a guess below a wipe-out that is certain.
	maxEstimate = MaxScore - Disc
)

// Discs is the score in discs.
func (s Score) Discs() float64 { return float64(s) / float64(Disc) }

// The network's dimensions.
const (
	Width  = 64
	Hidden = 16
	Heads  = 64
)

// The integers that stand for 1.0 at each stage.
const (
	// RowUnit is the scale of rows and their sums. A row's byte is its weight plus RowUnit.
	RowUnit = 128
	// MaxSum is where a sum is clipped.
	MaxSum = 255
	// WeightUnit is the scale of squared sums, of hidden weights and of the hidden layer's outputs.
	WeightUnit = 1 << weightShift
	// OutputUnit is the output weight that turns 1.0 into a Score of 1.
	OutputUnit = 1 << (outputShift - weightShift)

	squareShift = 4
	weightShift = 10
	outputShift = 12
)

// Row holds channels i and i+Width/2 in its bytes 2i and 2i+1, so that they part with one shift.
type Row [Width]uint8

// Head is the layers for one number of empty squares.
type Head struct {
	// SumBias also takes away the RowUnit that each row adds.
	SumBias [Width]int16
	// Weights are indexed by pair of channels, hidden unit, and channel within the pair.
	Weights    [Width / 2][Hidden][2]int16
	HiddenBias [Hidden]int32
	// Floor is the least output of each hidden unit: zero rectifies, and a very low one is linear.
	Floor  [Hidden]int32
	Output [Hidden]int32
}

// Network is a set of weights. Searches share one, and never change it.
type Network struct {
	Rows   []Row
	Heads  *[Heads]Head
	reader *Reader
}

// New returns a network that calls every position level.
func New() *Network {
	return &Network{machine.NewTable[Row](rowCount), new([Heads]Head), SharedReader()}
}

// Evaluate estimates the final lead of a mover who has a legal move.
func (n *Network) Evaluate(mover, opponent core.Bitboard) Score {
	output := n.output(&n.Heads[(^(mover|opponent)).Count()%Heads], mover, opponent)
	return min(max(Score(output>>outputShift), -maxEstimate), maxEstimate)
}
