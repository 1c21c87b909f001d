// Package worth says how many discs each concept accounts for in the difference between two lines of play.
// It is a linear model of what a player can see, fitted to the engine's values by "go run ./ai/cmd/coach fit".
package worth

import (
	"math"

	"othello/ai/coach/concept"
	"othello/core"
)

// Horizon is how many steps of a line the model looks at.
const Horizon = 8

// feature is something that it is good for a side to have more of.
type feature struct {
	kind    concept.Kind
	measure func(p core.Position) float64
}

func count(b core.Bitboard) float64 { return float64(b.Count()) }

// Each measures the side to move.
var features = [...]feature{
	{concept.Corner, func(p core.Position) float64 { return count(p.Mover & core.Corners) }},
	{concept.Corner, func(p core.Position) float64 { return count(p.Moves() & core.Corners) }},
	{concept.XSquare, func(p core.Position) float64 { return -count(p.Mover & concept.Risky(p) & core.XSquares) }},
	{concept.CSquare, func(p core.Position) float64 { return -count(p.Mover & concept.Risky(p) & core.CSquares) }},
	{concept.CSquare, func(p core.Position) float64 { return -count(concept.LoneCSquares(p, p.Turn)) }},
	{concept.Wedge, func(p core.Position) float64 { return -count(concept.Gaps(p, p.Turn)) }},
	{concept.UnbalancedEdge, func(p core.Position) float64 { return -count(concept.Unbalanced(p, p.Turn)) }},
	{concept.Stability, func(p core.Position) float64 { return count(concept.StableDiscs(p, p.Turn) &^ core.Corners) }},
	{concept.Edge, func(p core.Position) float64 { return count(p.Mover & core.Edges &^ p.Stable(p.Turn)) }},
	{concept.Mobility, func(p core.Position) float64 { return math.Sqrt(count(concept.SafeMoves(p, p.Turn))) }},
	{concept.Mobility, func(p core.Position) float64 { return math.Sqrt(count(p.Moves())) }},
	{concept.Frontier, func(p core.Position) float64 { return -count(concept.FrontierDiscs(p, p.Turn)) }},
	{concept.Frontier, func(p core.Position) float64 { return -count((p.Mover &^ core.Edges).Around() & p.Empties()) }},
	{concept.QuietMove, func(p core.Position) float64 { return math.Sqrt(count(concept.MovesShowing(p, concept.QuietMove))) }},
	{concept.Tempo, func(p core.Position) float64 { return math.Sqrt(count(concept.MovesShowing(p, concept.Tempo))) }},
	{concept.Diagonal, func(p core.Position) float64 { return count(concept.Controlled(p, p.Turn) & core.XSquares) }},
	{concept.Parity, func(p core.Position) float64 { return count(concept.Reserved(p, p.Turn)) }},
	{concept.Counting, func(p core.Position) float64 { return count(p.Mover &^ core.Edges &^ p.Frontier(p.Turn)) }},
}

// stages are the numbers of empty squares at which a feature has a weight. Between them it is interpolated.
var stages = [...]float64{6, 22, 38, 54}

// Terms has a number for each feature at each stage.
type Terms [len(features) * len(stages)]float64

// Compare is how much more of each feature the first mover has along one line than along another, on
// average. A line is the position after each step, and both have the same length.
func Compare(start core.Position, better, worse []core.Position) (terms Terms) {
	lead := func(f feature, p core.Position) float64 {
		return f.measure(p.WithTurn(start.Turn)) - f.measure(p.WithTurn(start.Turn.Other()))
	}
	empties := min(max(count(start.Empties()), stages[0]), stages[len(stages)-1])
	for i, f := range features {
		var gap float64
		for n := range better {
			gap += (lead(f, better[n]) - lead(f, worse[n])) / float64(len(better))
		}
		for j, stage := range stages {
			terms[i*len(stages)+j] = gap * max(1-math.Abs(empties-stage)/(stages[1]-stages[0]), 0)
		}
	}
	return terms
}

// Discs is what each concept is worth in the terms.
func (t Terms) Discs() map[concept.Kind]float64 {
	discs := map[concept.Kind]float64{}
	for i, term := range t {
		discs[features[i/len(stages)].kind] += weights[i] * term
	}
	return discs
}
