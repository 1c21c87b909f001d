package search

import (
	"cmp"
	"slices"
	"time"

	"othello/ai/eval"
	"othello/core"
)

// candidate is a move at the root, with its latest value.
type candidate struct {
	Line
	after board
}

// root is the top of one search. Its first few candidates are the best, in order.
type root struct {
	*worker
	position   core.Position
	candidates []candidate
	wanted     int
	rest       variation
	report     func(Result)
}

// newRoot values every move at depth one, so that there is an answer however soon it is wanted.
func newRoot(w *worker, p core.Position, report func(Result)) *root {
	r := &root{worker: w, position: p, report: report, candidates: make([]candidate, 0, p.Moves().Count()+1)}
	add := func(move core.Square, next core.Position) {
		after := newBoard(next.Mover, next.Opponent)
		r.candidates = append(r.candidates, candidate{Line{Moves: []core.Square{move}, Score: -w.leaf(after), Depth: 1}, after})
	}
	for s := range p.Moves().All() {
		next, _ := p.Play(s)
		add(s, next)
	}
	if len(r.candidates) == 0 {
		add(core.Pass, p.Passed())
	}
	sortCandidates(r.candidates)
	r.wanted = min(max(w.searcher.limits.Lines, 1), len(r.candidates))
	return r
}

func sortCandidates(candidates []candidate) {
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.Score, a.Score) })
}

func (r *root) result() Result {
	result := Result{Position: r.position, Nodes: r.searcher.nodes.Load() + r.nodes, Elapsed: time.Since(r.searcher.began)}
	for _, c := range r.candidates[:r.wanted] {
		result.Lines = append(result.Lines, c.Line)
	}
	return result
}

func (r *root) publish() {
	if r.report != nil {
		r.report(r.result())
	}
}

// deepen reports whether it ended without being stopped.
func (r *root) deepen() bool {
	limits := r.searcher.limits
	r.publish()
	for pass := range passes(r.position, limits) {
		if limits.Enough > 0 && time.Since(r.searcher.began) >= limits.Enough {
			break
		}
		if !r.searchPass(pass) {
			return false
		}
		if pass.confidence == Certain {
			r.markProved()
		}
	}
	return true
}

// markProved waits for the end of the exact pass: until then a move not yet tried may be better.
func (r *root) markProved() {
	for i := range r.wanted {
		r.candidates[i].Confidence = Certain
	}
	r.publish()
}

// line is what a pass can say before it has finished.
func (e effort) line(moves []core.Square, score eval.Score) Line {
	return Line{moves, score, e.depth, min(e.confidence, NearlyCertain)}
}

// searchPass values the leading candidates, and then tests whether any other beats the last of them.
// It reports whether it finished.
func (r *root) searchPass(pass effort) bool {
	r.confidence = pass.confidence
	for i := range r.candidates {
		c, floor := r.candidates[i], -infinity
		if i >= r.wanted {
			floor = r.candidates[r.wanted-1].Score
			score := -r.scout(c.after, -floor, c.depthAfter(pass))
			if r.interrupted() {
				return false
			}
			if score <= floor {
				continue
			}
			// Should time run out now, this move is still the better one.
			c.Line = pass.line(c.Moves[:1], score)
		}
		finished := r.value(&c, floor, pass)
		if c.Score > floor && (finished || i >= r.wanted) {
			r.candidates[i] = c
			r.place(i)
			r.publish()
		}
		if !finished {
			return false
		}
	}
	return true
}

// place moves the i-th candidate up past the leaders that it beats.
func (r *root) place(i int) {
	for ; i > 0 && (i >= r.wanted || r.candidates[i].Score > r.candidates[i-1].Score); i-- {
		r.candidates[i], r.candidates[i-1] = r.candidates[i-1], r.candidates[i]
	}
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
