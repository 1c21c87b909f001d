package search

import (
	"slices"

	"othello/ai/eval"
)

// promote makes a child the first to be tried.
func (c *children) promote(index int) { c.ranks[index] = newRank(-1<<20, index) }

// sort orders n children. The one at index first leads, unless first is negative.
func (w *worker) sort(c *children, n, first, empties, depth int, beta eval.Score) {
	switch {
	case n == 1:
		return
	case depth >= empties:
		w.rankForProof(c, n, empties, beta, max(0, (empties-proofDepthFrom)/proofDepthEvery))
	default:
		w.rankForValue(c, n, beta, max(0, (depth-valueDepthFrom)/valueDepthEvery))
	}
	if first >= 0 {
		c.promote(first)
	}
	slices.Sort(c.ranks[:n])
}

// rankForProof favours moves that are likely to reach beta and that leave a small tree.
// Once a move is likely enough, a higher value counts for little.
func (w *worker) rankForProof(c *children, n, empties int, beta eval.Score, depth int) {
	tier := 0
	if empties >= tableEmpties {
		tier = 1
	}
	if depth > 0 {
		tier = 2
	}
	for i, r := range c.ranks[:n] {
		child := c.board(r)
		margin := int(w.estimate(child, beta, depth) - beta)
		if ample := proofAmple[tier] * int(eval.Disc); margin > ample {
			margin = ample + (margin-ample)*proofSlope[tier]/16
		}
		c.ranks[i] = newRank(r.cost()*proofCost[tier]+int(replyCost[child.moves.Count()%64])*proofReply[tier]/16-margin, i)
	}
}

func (w *worker) rankForValue(c *children, n int, beta eval.Score, depth int) {
	for i, r := range c.ranks[:n] {
		child := c.board(r)
		c.ranks[i] = newRank(int(replyCost[child.moves.Count()%64])*valueReply/16-int(w.estimate(child, beta, depth)), i)
	}
}

// estimate is the worth of a child to its parent, by a search that is only sharp around beta.
func (w *worker) estimate(child board, beta eval.Score, depth int) eval.Score {
	if depth == 0 {
		return -w.leaf(child)
	}
	confidence := w.confidence
	w.confidence = Likely
	score := -w.principal(child, -beta-eval.Score(orderAbove)*eval.Disc, -beta+eval.Score(orderBelow)*eval.Disc, depth, nil)
	w.confidence = confidence
	return score
}
