package search

import (
	"othello/ai/eval"
	"othello/core"
)

// costUnit is the score that one unit of a move's cost is worth.
const costUnit = eval.Disc / 8

// preference is how a kind of node trades a move's cost against its estimated margin over beta.
type preference struct {
	costs moveCosts
	// Beyond an ample margin a move is likely enough, and more counts only slope sixteenths.
	ample, slope int
	// slack is how far the best move is expected to lie above the node's own estimate.
	slack int
	// hopeless is how far below beta a node will fail in any order.
	hopeless int
}

// A proof wants the refutation with the smallest tree, and a midgame search the best move.
var (
	smallProofs = preference{
		costs: costRecipe{reply: 24, bend: 5, anchored: 16, region: [4]int{2, 2, 5, 5}, square: [5]int{8, 4, 12, 8, 4}}.costs(),
		ample: 16 * disc, slope: 4, slack: 3 * disc, hopeless: 8 * disc,
	}
	largeProofs = preference{
		costs: costRecipe{reply: 18, bend: 25, anchored: 7, region: [4]int{1, 1, 3, 3}, square: [5]int{16, 8, 24, 16, 8}}.costs(),
		ample: 12 * disc, slope: 6, slack: 64 * disc, hopeless: 64 * disc,
	}
	bestValues = preference{
		costs: costRecipe{reply: 4, bend: 50, cornerReply: 18, square: [5]int{12, 8, 28, 6, 8}}.costs(),
		ample: 3 * disc, slack: disc, hopeless: 64 * disc,
	}
)

const (
	disc = int(eval.Disc)
	// largeEmpties is where largeProofs begin.
	largeEmpties = 16
	// Estimates look one move further ahead for every so many above a depth.
	valueDepthFrom, valueDeeperEvery = 10, 3
	proofDepthFrom, proofDeeperEvery = 14, 6
	// An estimate is sharp from this far below beta to this far above.
	sharpBelow, sharpAbove = 14 * eval.Disc, 10 * eval.Disc
)

func (p *preference) worth(margin int) int {
	return min(margin, p.ample+(margin-p.ample)*p.slope>>4) / int(costUnit)
}

// queue hands out a node's moves, the most promising first. An estimate is dear and can only add
// to a move's cost, so a move gets one only when it would otherwise be next.
type queue struct {
	*children
	preference  *preference
	count, left int
	// weighed has a bit for each child whose rank is final.
	weighed uint64
	beta    eval.Score
	// ceiling is the worth of a move that is as good as can be expected.
	ceiling int
	// depth is that of the searches that give the estimates.
	depth int
}

// newQueue lists the children of a board that has a move.
func (w *worker) newQueue(b board, empties, depth int, beta eval.Score) queue {
	q := queue{children: &w.children[empties%64], preference: &largeProofs, count: b.moves.Count(), beta: beta}
	switch {
	case depth < empties:
		q.preference, q.depth = &bestValues, max(0, (depth-valueDepthFrom)/valueDeeperEvery)
	case empties < largeEmpties:
		q.preference = &smallProofs
	default:
		q.depth = max(0, (empties-proofDepthFrom)/proofDeeperEvery)
	}
	q.left = q.count
	q.expand(b, &q.preference.costs)
	return q
}

// setCeiling finds the most that a move can be expected to be worth. It must come before takePromising.
func (w *worker) setCeiling(q *queue, b board) {
	if q.left < 2 {
		return
	}
	margin := int(w.leaf(b) - q.beta)
	if margin < -q.preference.hopeless {
		q.weighed = ^uint64(0)
	}
	q.ceiling = q.preference.worth(max(margin, 0) + q.preference.slack)
}

// take removes a legal move from the queue.
func (q *queue) take(b board, s core.Square) rank {
	i := b.indexOf(s) % maxChildren
	r := q.ranks[i]
	q.ranks[i] = tried
	q.left--
	return r
}

// putBack undoes the taking of a move.
func (q *queue) putBack(r rank) {
	q.ranks[r.index()] = r
	q.left++
}

func (w *worker) takePromising(q *queue) rank {
	q.left--
	for {
		r := q.takeCheapest(q.count)
		if q.weighed>>r.index()&1 != 0 || q.left == 0 {
			return r
		}
		q.weighed |= 1 << r.index()
		shortfall := q.ceiling - q.preference.worth(int(w.estimate(q.board(r), q.beta, q.depth)-q.beta))
		if shortfall <= 0 {
			return r
		}
		q.ranks[r.index()] = r + newRank(shortfall, 0)
	}
}

// estimate is the worth of a child to its parent, by a search that is only sharp around beta.
func (w *worker) estimate(child board, beta eval.Score, depth int) eval.Score {
	if depth == 0 {
		return -w.leaf(child)
	}
	confidence := w.confidence
	w.confidence = Likely
	score := -w.principal(child, -beta-sharpAbove, -beta+sharpBelow, depth, nil)
	w.confidence = confidence
	return score
}
