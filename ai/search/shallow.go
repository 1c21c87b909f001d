package search

import (
	"othello/ai/eval"
	"othello/core"
)

func (b board) finalScore() eval.Score {
	return eval.Score(core.FinalLead(b.mover, b.opponent)) * eval.Disc
}

// leaf is the value of a position at depth zero.
func (w *worker) leaf(b board) eval.Score {
	w.nodes++
	if b.moves != 0 {
		return w.network.Evaluate(b.mover, b.opponent)
	}
	if b.passed().moves != 0 {
		return -w.network.Evaluate(b.opponent, b.mover)
	}
	return b.finalScore()
}

// lastPly is a search of depth one, which stops at the first move to reach beta.
func (w *worker) lastPly(b board, beta eval.Score, empties int) eval.Score {
	c, n, best := &w.children[empties%64], b.moves.Count(), -infinity
	c.expand(b)
	for range n {
		if best = max(best, -w.leaf(c.board(c.takeBest(n)))); best >= beta {
			break
		}
	}
	return best
}
