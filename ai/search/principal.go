package search

import (
	"othello/ai/eval"
	"othello/core"
)

// variation is a line of play, passes included.
type variation struct {
	moves  [2 * 64]core.Square
	length int
}

// set makes the line a move and then the rest. A nil line is one that nobody wants.
func (v *variation) set(move core.Square, rest *variation) {
	if v != nil {
		v.moves[0], v.length = move, 1+copy(v.moves[1:], rest.moves[:rest.length])
	}
}

// principal is the search for a value between alpha and beta, and for the line that gives it.
// A result outside that window is a bound.
func (w *worker) principal(b board, alpha, beta eval.Score, depth int, line *variation) eval.Score {
	var rest *variation
	if line != nil {
		rest, line.length = &w.lines[b.empties()%64][min(b.moves, 1)], 0
	}
	empties := b.empties()
	depth = min(depth, empties)
	switch {
	case depth == 0:
		return w.leaf(b)
	case b.moves == 0:
		next := b.passed()
		if next.moves == 0 {
			return b.finalScore()
		}
		score := -w.principal(next, -beta, -alpha, depth, rest)
		line.set(core.Pass, rest)
		return score
	case depth == 1 && line == nil:
		return w.lastPly(b, beta, empties)
	case w.interrupted():
		return 0
	}
	w.nodes++

	q, hint := w.newQueue(b, empties, depth, (alpha+beta)/2), w.table.find(b).move()
	q.ceiling = q.preference.worth(int(2 * infinity))
	best, move := -infinity, core.Pass
	for q.left > 0 && best < beta {
		var r rank
		var score eval.Score
		first, floor := q.left == q.count, max(alpha, best)
		switch {
		case !first:
			score, r = w.scoutNext(&q, floor, empties, depth)
		case b.moves.Has(hint):
			r = q.take(b, hint)
		default:
			r = w.takePromising(&q)
		}
		if first || score > floor && score < beta {
			score = -w.principal(q.board(r), -beta, -floor, depth-1, rest)
		}
		if score > floor {
			move = q.square(b, r)
			line.set(move, rest)
		}
		best = max(best, score)
	}
	if w.interrupted() {
		return 0
	}
	lower, upper := best, best
	if best <= alpha {
		lower = -infinity
	}
	if best >= beta {
		upper = infinity
	}
	w.table.store(b, newRecord(lower, upper, move, effort{depth, w.confidence}))
	return best
}
