package search

import (
	"cmp"
	"slices"
	"time"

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
	outcome    Outcome
	rest       variation
	report     func(Result)
	// reported is the time of the last report.
	reported time.Duration
}

// newRoot values every move at depth one, so that there is an answer however soon it is wanted.
func newRoot(w *worker, p core.Position, report func(Result)) *root {
	r := &root{worker: w, position: p, report: report, candidates: make([]candidate, 0, p.Moves().Count()+1)}
	add := func(move core.Square, next core.Position) {
		after := newBoard(next.Mover, next.Opponent)
		r.candidates = append(r.candidates, candidate{Line{Moves: []core.Square{move}, Score: -w.leaf(after), Depth: 1}, after})
	}
	for s := range (p.Moves() &^ w.searcher.limits.Without).All() {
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
	result := Result{Position: r.position, Outcome: r.outcome, Nodes: r.searcher.nodes.Load() + r.nodes, Elapsed: time.Since(r.searcher.began)}
	for _, c := range r.candidates[:r.wanted] {
		result.Lines = append(result.Lines, c.Line)
	}
	return result
}

func (r *root) publish() {
	if r.report != nil {
		result := r.result()
		r.reported = result.Elapsed
		r.report(result)
	}
}

// nodesPerByte sizes the table by the work done so far. The next pass may be ten times that,
// and a table costs no more than 1% of the time until it has had twenty nodes for each byte.
const nodesPerByte = 2

// deepen reports whether it ended without being stopped.
func (r *root) deepen() bool {
	limits := r.searcher.limits
	r.publish()
	for pass := range passes(r.position, limits) {
		if limits.Enough > 0 && time.Since(r.searcher.began) >= limits.Enough {
			break
		}
		// Growing cannot be interrupted, but takes only a small part of the time spent so far.
		if limits.Time == 0 || time.Since(r.searcher.began) < limits.Time/2 {
			r.table.grow(int(min(r.searcher.nodes.Load()/nodesPerByte, int64(limits.TableBytes))))
		}
		if pass.confidence == Certain && limits.OutcomeFirst && !r.proveOutcome() || !r.searchPass(pass) {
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
