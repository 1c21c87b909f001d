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

var smallProofs, mediumProofs, largeProofs, bestValues preference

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
	// ceiling is the worth of a move that meets all hopes.
	ceiling int
	// depth is that of the searches that give the estimates.
	depth int
}

// newQueue lists the children of a board that has a move.
func (w *worker) newQueue(b board, empties, depth int, beta eval.Score) queue {
	q := queue{children: &w.children[empties%64], preference: &largeProofs, count: b.moves.Count(), beta: beta}
	switch {
	case depth < empties:
		q.preference, q.depth = &bestValues, max(0, (depth-valueDepthFrom)/valueDepthEvery)
	case empties < largeEmpties:
		q.preference = &mediumProofs
	case w.confidence < Certain:
		q.depth = max(0, (empties-proofDepthFrom-roughDepthLess)/proofDepthEvery)
	default:
		q.depth = max(0, (empties-proofDepthFrom)/proofDepthEvery)
	}
	q.left = q.count
	q.expand(b, &q.preference.costs)
	return q
}

// setHopes must come before takePromising.
func (w *worker) setHopes(q *queue, b board) {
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
	score := -w.principal(child, -beta-eval.Score(orderAbove)*eval.Disc, -beta+eval.Score(orderBelow)*eval.Disc, depth, nil)
	w.confidence = confidence
	return score
}
