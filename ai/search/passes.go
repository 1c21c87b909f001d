package search

import (
	"iter"

	"othello/core"
)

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
		for depth := 2 + deepest%2; depth <= deepest; depth += step {
			if !yield(effort{depth, Likely}) {
				return
			}
		}
		if !solving {
			return
		}
		for confidence, fromEmpties := range [...]int{ladder[0], ladder[1], ladder[2], 0} {
			if empties >= fromEmpties && !yield(effort{empties, Confidence(confidence)}) {
				return
			}
		}
	}
}
