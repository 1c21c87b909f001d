package review

import (
	"cmp"
	"slices"

	"othello/ai"
	"othello/core"
)

// trust orders the lines of one position: by depth, and then by confidence.
func trust(line ai.Line) int {
	if line.Exact() {
		return 1 << 16
	}
	return line.Depth<<8 + int(line.Confidence)
}

// Lines gives the best move and the played one as a search would.
func (m Move) Lines() (lines []ai.Line) {
	var confidence ai.Confidence
	for confidence.Percent() < m.Confidence || m.Exact && confidence.Percent() < 100 {
		confidence++
	}
	for _, f := range []core.Forecast{m.Best, m.Played} {
		lines = append(lines, ai.Line{Moves: f.Moves, Score: ai.Score(f.Value * float64(ai.Disc)), Depth: m.Depth, Confidence: confidence})
	}
	return lines
}

// Deepest has each move's deepest line, or of two alike the later, with the best move first.
func Deepest(earlier, later []ai.Line) []ai.Line {
	lines := slices.Concat(later, earlier)
	slices.SortStableFunc(lines, func(a, b ai.Line) int { return cmp.Compare(trust(b), trust(a)) })
	var seen core.Bitboard
	lines = slices.DeleteFunc(lines, func(line ai.Line) bool {
		repeated := seen.Has(line.Moves[0])
		seen |= line.Moves[0].Bit()
		return repeated
	})
	slices.SortStableFunc(lines, func(a, b ai.Line) int { return cmp.Compare(b.Score, a.Score) })
	return lines
}

// Agreed is an analysis with what a review or a hint has found, whose first line is its best move. No move
// that the analysis has searched less deeply is put above that one.
func Agreed(analysis, found []ai.Line) []ai.Line {
	if len(found) == 0 {
		return analysis
	}
	analysis = slices.Clone(analysis)
	for i, line := range analysis {
		if trust(line) <= trust(found[0]) {
			analysis[i].Score = min(line.Score, found[0].Score)
		}
	}
	return Deepest(analysis, found)
}
