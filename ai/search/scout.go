package search

import (
	"othello/ai/eval"
	"othello/core"
)

// infinity is beyond every score.
const infinity = eval.MaxScore + 2*eval.Disc

// finalCeiling is the lowest possible final score that is at least s.
func finalCeiling(s eval.Score) eval.Score { return (s + 2*eval.Disc - 1) &^ (2*eval.Disc - 1) }

// scout is the null-window search. A result of at least beta is a lower bound on the position's
// value, and any other an upper bound. It means nothing once the worker is interrupted.
func (w *worker) scout(b board, beta eval.Score, depth int) eval.Score {
	empties := b.empties()
	if depth >= empties {
		depth, beta = empties, finalCeiling(beta)
		if empties < tableEmpties {
			return w.scoutEnding(b, beta, empties)
		}
		if b.outOfReach(int(beta/eval.Disc), empties) {
			return beta - 2*eval.Disc
		}
	}
	if depth == 0 {
		return w.leaf(b)
	}
	w.nodes++
	switch {
	case b.moves == 0:
		if next := b.passed(); next.moves != 0 {
			return -w.scout(next, 1-beta, depth)
		}
		return b.finalScore()
	case depth == 1:
		return w.lastPly(b, beta, empties)
	case w.interrupted():
		return 0
	}

	wanted := effort{depth, w.confidence}
	known := w.table.find(b)
	if known.covers(wanted) {
		if known.lower() >= beta {
			return known.lower()
		}
		if known.upper() < beta {
			return known.upper()
		}
	}
	if w.confidence < Certain && (depth < empties || empties >= probCutEmpties) {
		if score, cut := w.probCut(b, beta, empties, depth); cut {
			return score
		}
	}
	best, move := w.scoutMoves(b, beta, empties, depth, known.move())
	if w.interrupted() {
		return 0
	}
	if best >= beta {
		w.table.store(b, newRecord(best, infinity, move, wanted))
	} else {
		w.table.store(b, newRecord(-infinity, best, core.Pass, wanted))
	}
	return best
}

// scoutEnding hands a small ending to the solver.
func (w *worker) scoutEnding(b board, beta eval.Score, empties int) eval.Score {
	var reached bool
	switch target := int(beta / eval.Disc); {
	case empties > lastEmpties:
		reached = w.reaches(b, empties, target)
	case empties > 0:
		reached = lastReachesPortable(b.mover, b.opponent, target)
	default:
		return b.finalScore()
	}
	if reached {
		return beta
	}
	return beta - 2*eval.Disc
}

// scoutMoves tries the moves of a node, starting with hint if that is one.
func (w *worker) scoutMoves(b board, beta eval.Score, empties, depth int, hint core.Square) (eval.Score, core.Square) {
	c, n := &w.children[empties%64], b.moves.Count()
	c.expand(b)
	if depth < empties && depth >= lookAheadDepth || depth == empties && empties >= lookAheadEmpties {
		if score, r := w.lookAhead(c, n, beta, depth); score >= beta {
			return score, c.square(b, r)
		}
	}

	// Ordering is dear, and needless when the table's move succeeds.
	best, bestRank, next, first := -infinity, tried, 0, -1
	if b.moves.Has(hint) {
		first, next = b.indexOf(hint), 1
		bestRank = c.ranks[first]
		if best = -w.scout(c.board(bestRank), 1-beta, depth-1); best >= beta {
			return best, hint
		}
	}
	w.sort(c, n, first, empties, depth, beta)
	node := siblings{c, n, beta, depth, depth < empties}
	for ; next < n && best < beta; next++ {
		if next > 0 && next < n-1 && w.worthSharing(empties, depth) {
			best, bestRank = w.share(node, next, empties, best)
			break
		}
		if score := w.scoutChild(&node, next); score > best {
			best, bestRank = score, c.ranks[next]
		}
	}
	return best, c.square(b, bestRank)
}

// siblings is the sorted moves of a null-window node.
type siblings struct {
	children  *children
	count     int
	beta      eval.Score
	depth     int
	reducible bool
}

// scoutChild searches the i-th move. A late one must first succeed at a lower depth.
func (w *worker) scoutChild(node *siblings, i int) eval.Score {
	child := node.children.board(node.children.ranks[i])
	if node.reducible && i >= reduceAfter && node.depth >= reduceDepth && w.confidence == Likely {
		if score := -w.scout(child, 1-node.beta, node.depth-3); score < node.beta {
			return score
		}
	}
	return -w.scout(child, 1-node.beta, node.depth-1)
}

// lookAhead asks the table whether some child is already known to reach beta.
func (w *worker) lookAhead(c *children, n int, beta eval.Score, depth int) (eval.Score, rank) {
	for _, r := range c.ranks[:n] {
		prefetch(w.table.bucket(c.board(r)))
	}
	for _, r := range c.ranks[:n] {
		if known := w.table.find(c.board(r)); -known.upper() >= beta && known.covers(effort{depth - 1, w.confidence}) {
			return -known.upper(), r
		}
	}
	return -infinity, tried
}
