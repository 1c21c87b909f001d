package search

import (
	"othello/ai/eval"
	"othello/core"
)

// infinity is beyond every score.
const infinity = eval.MaxScore + 2*eval.Disc

const (
	// tableEmpties is the smallest ending that uses the shared table and the network.
	tableEmpties = 12
	// The smallest nodes that ask the table about their children.
	lookAheadDepth, lookAheadEmpties = 4, 13
	// From reduceDepth, the moves after the first reduceAfter are tried two moves less deep.
	reduceDepth, reduceAfter = 4, 2
)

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
		if score, cut := w.probCut(b, beta, empties, depth); cut {
			return score
		}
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
	if score, cut := w.probCut(b, beta, empties, depth); cut {
		return score
	}
	hint := known.move()
	if depth == empties && known.effort().depth < depth {
		hint = core.Pass // The best move of a midgame search is seldom the cheapest to prove.
	}
	best, move := w.scoutMoves(b, beta, empties, depth, hint)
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
		reached = fewReach(b, target)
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
	q := w.newQueue(b, empties, depth, beta)
	if depth < empties && depth >= lookAheadDepth || depth == empties && empties >= lookAheadEmpties {
		if score, r := w.lookAhead(q.children, q.count, beta, depth); score >= beta {
			return score, q.square(b, r)
		}
	}
	node, best, bestRank := scoutNode{beta, depth, depth < empties}, -infinity, tried
	if b.moves.Has(hint) {
		bestRank = q.take(b, hint)
		if best = w.scoutChild(node, q.board(bestRank), 0); best >= beta {
			return best, hint
		}
	}
	for w.setCeiling(&q, b); q.left > 0 && best < beta; {
		place := q.count - q.left
		// Where some move is expected to succeed, a second gets its try before the rest are shared.
		if place > 0 && q.left > 1 && w.worthSharing(empties, depth) && (place > 1 || w.leaf(b) < beta-2*eval.Disc) {
			best, bestRank = w.share(node, &q, empties, best)
			break
		}
		r := w.takePromising(&q)
		if score := w.scoutChild(node, q.board(r), place); score > best {
			best, bestRank = score, r
		}
	}
	return best, q.square(b, bestRank)
}

// scoutNode is what the moves of a null-window node have in common.
type scoutNode struct {
	beta      eval.Score
	depth     int
	reducible bool
}

// scoutChild searches the move that has a place in the order. A late one must first succeed at a lower depth.
func (w *worker) scoutChild(node scoutNode, child board, place int) eval.Score {
	if node.reducible && place >= reduceAfter && node.depth >= reduceDepth {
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
