// Package review grades the moves of a game and says why the bad ones are bad.
// Searching makes a core.MoveReview for each move. All the rest is derived from reviews, at once.
package review

import (
	"context"

	"othello/ai"
	"othello/core"
)

// Effort is how hard a review searches. The same effort always gives the same reviews.
type Effort struct {
	// Depth is the number of moves to look ahead, at least two.
	Depth int
	// Recheck is the greater depth for a second look at a move that seems bad, or zero for none.
	Recheck int
	// ExactFrom is the number of empty squares from which moves are solved, and SelectiveFrom the
	// larger one from which they are searched to the end selectively.
	ExactFrom, SelectiveFrom int
}

// The efforts on offer.
var (
	// Glance judges a move in some milliseconds. It is the first pass of a review.
	Glance = Effort{Depth: 8, ExactFrom: 16}
	// Quick is the standard review.
	Quick = Effort{Depth: 18, Recheck: 20, ExactFrom: 24, SelectiveFrom: 30}
	Deep  = Effort{Depth: 24, Recheck: 26, ExactFrom: 27, SelectiveFrom: 34}
)

// nearlyProved is how many moves before the proved ones are searched at the highest confidence short of proof.
const nearlyProved = 2

// limits is the search of a position with so many empty squares.
func (e Effort) limits(empties int) ai.Limits {
	switch depth := max(e.Depth, 2); {
	case empties <= max(e.ExactFrom, depth):
		return ai.Limits{}
	case empties > e.SelectiveFrom:
		return ai.Limits{Depth: depth}
	case empties <= e.ExactFrom+nearlyProved:
		return ai.Limits{Doubt: 1}
	}
	return ai.Limits{Doubt: 3}
}

// covers reports whether a move's review took at least this effort, or could not gain by it.
func (e Effort) covers(n *core.Node) bool {
	v := n.Review
	return v != nil && v.Effort > 0 && (v.Exact || v.Effort >= e.Depth && n.Parent().Position().Empties().Count() > e.ExactFrom)
}

// Current reports whether every move up to end has a stored review that needs no redoing. It does not search.
func Current(end *core.Node) bool { return NewJob(end, Quick).Len() == 0 }

// Judge reviews one move, by itself. The error is a *core.IllegalMove, or that of ctx.
func Judge(ctx context.Context, engine *ai.Engine, p core.Position, played core.Square, effort Effort) (Move, error) {
	p = p.Settled()
	if _, err := p.Play(played); err != nil {
		return Move{}, err
	}
	m := newProbe(ctx, engine, effort, p).examine(p, played, nil).review(nil)
	return m.Explained(ctx, engine), ctx.Err()
}
