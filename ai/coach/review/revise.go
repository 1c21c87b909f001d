package review

import (
	"context"
	"slices"

	"othello/ai"
	"othello/core"
)

// Revision replaces a move's review with a deeper analysis of its position, and carries the change back.
type Revision struct {
	// nodes and found run from that move towards the first.
	nodes []*core.Node
	found []finding
}

// NewRevision is false unless the move has a review, and the analysis has a deeper value for every move.
// Call it on the goroutine that owns the game.
func NewRevision(n *core.Node, analysis []ai.Line) (r Revision, deeper bool) {
	p := n.Parent().Position()
	old := Move{Before: p, MoveReview: n.Review}
	if n.Review == nil || len(analysis) < p.Moves().Count() || slices.ContainsFunc(analysis, func(l ai.Line) bool { return trust(l) <= trust(old.Lines()[0]) }) {
		return r, false
	}
	played := analysis[slices.IndexFunc(analysis, func(l ai.Line) bool { return l.Moves[0] == n.Move() })]
	r = Revision{[]*core.Node{n}, []finding{{p, forecast(played), forecast(analysis[0]), workOf(played, old.Effort)}}}
	for n = n.Parent().Played(); n.Review != nil; n = n.Parent().Played() {
		f := finding{before: n.Parent().Position(), played: n.Review.Played, rival: n.Review.Best, work: *n.Review}
		r.nodes, r.found = append(r.nodes, n), append(r.found, f)
	}
	return r, true
}

// Run reports the changed reviews, as a Job does.
func (r Revision) Run(ctx context.Context, engine *ai.Engine, report func(*core.Node, *core.MoveReview)) error {
	var next *Move
	for i, f := range r.found {
		m := f.review(next)
		if i > 0 && m.Played.Value == f.played.Value {
			break
		}
		if m = m.Explained(ctx, engine); ctx.Err() != nil {
			break
		}
		report(r.nodes[i], m.MoveReview)
		next = &m
	}
	return ctx.Err()
}
