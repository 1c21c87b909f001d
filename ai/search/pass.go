package search

import (
	"slices"

	"othello/ai/eval"
	"othello/core"
)

// searchPass values the leading candidates, and then tests whether any other beats the last of them.
// It reports whether it finished.
func (r *root) searchPass(pass effort) bool {
	r.confidence = pass.confidence
	for i := range r.wanted {
		if !r.value(&r.candidates[i], -infinity, pass) {
			return false
		}
		r.place(i)
	}
	for q := r.challengers(); q.left > 0; {
		floor := r.candidates[r.wanted-1].Score
		score, best := r.scoutNext(&q, floor, r.position.Empties().Count(), pass.depth)
		if r.interrupted() || score > floor && !r.challenge(q.board(best), score, floor, pass) {
			return false
		}
	}
	return true
}

// challengers is the candidates after the leaders, in their order.
func (r *root) challengers() queue {
	q := queue{children: &r.children[r.position.Empties().Count()%64], weighed: ^uint64(0)}
	q.clearRanks()
	for i, c := range r.candidates[r.wanted:] {
		q.set(i, c.after, i)
		q.count, q.left = i+1, i+1
	}
	return q
}

// challenge values a move that has beaten the last leader, and reports whether it finished.
func (r *root) challenge(after board, score, floor eval.Score, pass effort) bool {
	i := slices.IndexFunc(r.candidates, func(c candidate) bool { return c.after == after })
	// Should time run out now, this move is still the better one.
	c := candidate{pass.line(r.candidates[i].Moves[:1], score), after}
	finished := r.value(&c, floor, pass)
	if c.Score > floor {
		r.candidates[i] = c
		r.place(i)
	}
	return finished
}

// place moves the i-th candidate up past the leaders that it beats, and reports the result.
func (r *root) place(i int) {
	for ; i > 0 && (i >= r.wanted || r.candidates[i].Score > r.candidates[i-1].Score); i-- {
		r.candidates[i], r.candidates[i-1] = r.candidates[i-1], r.candidates[i]
	}
	r.publish()
}

func (c *candidate) depthAfter(pass effort) int {
	if c.Moves[0] == core.Pass {
		return pass.depth
	}
	return pass.depth - 1
}

// aspiration is the first width of a midgame window, on each side.
const aspiration = 5 * eval.Disc / 2

// value searches a candidate in a window around its last score, widened until the score falls
// inside it or at most at floor. It leaves the candidate alone if it is interrupted.
func (r *root) value(c *candidate, floor eval.Score, pass effort) bool {
	depth, guess, width := c.depthAfter(pass), c.Score, aspiration
	if depth < 4 || c.after.empties() < 12 {
		width = 2 * infinity
	} else if depth >= c.after.empties() {
		guess, width = finalCeiling(guess-eval.Disc), 2*eval.Disc
	}
	alpha, beta := max(guess-width, floor), min(guess+width, infinity)
	for {
		score := -r.principal(c.after, -beta, -alpha, depth, &r.rest)
		switch {
		case r.interrupted():
			return false
		case score >= beta:
			alpha, beta = max(alpha, score-width), min(score+width, infinity)
		case score <= alpha && score > floor:
			alpha, beta = max(score-width, floor), min(beta, score+width)
		default:
			c.Line = pass.line(slices.Concat(c.Moves[:1], r.rest.moves[:r.rest.length]), score)
			return true
		}
		width *= 2
	}
}

// line is what a pass can say before it has finished.
func (e effort) line(moves []core.Square, score eval.Score) Line {
	return Line{moves, score, e.depth, min(e.confidence, NearlyCertain)}
}
