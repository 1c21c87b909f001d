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
		return w.evaluate(b)
	}
	if next := b.passed(); next.moves != 0 {
		return -w.evaluate(next)
	}
	return b.finalScore()
}

const estimateBits = 14

// evaluate remembers recent values, as ordering, ProbCut and the next pass all ask for the same ones.
// An entry is 48 bits of the hash above the value.
func (w *worker) evaluate(b board) eval.Score {
	hash := b.hash()
	entry := &w.estimates[hash>>(64-estimateBits)]
	if *entry>>16 != hash<<16>>16 {
		*entry = hash<<16 | uint64(uint16(w.network.Evaluate(b.mover, b.opponent)))
	}
	return eval.Score(int16(*entry))
}

// lastPly is a search of depth one, which stops at the first move to reach beta.
func (w *worker) lastPly(b board, beta eval.Score, empties int) eval.Score {
	c, n, best := &w.children[empties%64], b.moves.Count(), -infinity
	c.expand(b, &leafCosts)
	for range n {
		if best = max(best, -w.leaf(c.board(c.takeCheapest(n)))); best >= beta {
			break
		}
	}
	return best
}
