package search

import (
	"iter"

	"othello/core"
)

// How far short of the end the midgame passes stop: when the search may be cut short, and when it must prove.
const solveGap, proofGap = 6, 8

// solveFrom is the fewest empty squares for which a pass at each confidence repays its cost.
var solveFrom = [...]int{Likely: 18, Probable: 21, NearlyCertain: 27, Certain: 0}

// passes is the schedule of a search: deeper and deeper, and then to the end of the game at rising
// confidence. Each pass leaves its move order in the table for the next.
func passes(p core.Position, limits Limits) iter.Seq[effort] {
	empties := p.Empties().Count()
	solving := limits.Depth <= 0 || limits.Depth >= empties || empties <= limits.SolveEmpties
	deepest := limits.Depth
	if solving {
		deepest = empties - solveGap
		if limits.Time == 0 && limits.Nodes == 0 {
			deepest = empties - proofGap
		}
	}
	return func(yield func(effort) bool) {
		for depth := 2 + deepest%2; depth <= deepest; depth += 2 {
			if !yield(effort{depth, Likely}) {
				return
			}
		}
		if !solving {
			return
		}
		for confidence, fromEmpties := range solveFrom {
			c, last := Confidence(confidence), Certain-limits.Doubt
			if (c == last || c < last && empties >= fromEmpties) && !yield(effort{empties, c}) {
				return
			}
		}
	}
}
