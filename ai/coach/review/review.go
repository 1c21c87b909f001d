// Package review grades the moves of a game and says why the bad ones are bad.
// Searching makes a core.MoveReview for each move. All the rest is derived from reviews, at once.
package review

import (
	"context"
	"math"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"othello/ai"
	"othello/core"
)

// Effort is how hard a review searches. The same effort always gives the same reviews.
type Effort struct {
	// Depth is the number of moves to look ahead, at least two.
	Depth int
	// Recheck is the greater depth for a second look at a move that seems bad, or zero for none.
	Recheck int
	// ExactFrom is the number of empty squares from which moves are solved.
	ExactFrom int
}

// The efforts on offer.
var (
	Quick = Effort{Depth: 16, Recheck: 18, ExactFrom: 20}
	Deep  = Effort{Depth: 24, Recheck: 26, ExactFrom: 24}
)

// covers reports whether a move's review took at least this effort.
func (e Effort) covers(n *core.Node) bool {
	v := n.Review
	return v != nil && (v.Exact || v.Depth >= e.Depth && n.Parent().Position().Empties().Count() > e.ExactFrom)
}

// Job is the moves of a line that still need a review.
type Job struct {
	effort Effort
	tasks  []task
}

type task struct {
	node   *core.Node
	before core.Position
	move   core.Square
}

// NewJob lists the moves from the start to end that have no review of this effort.
// Call it on the goroutine that owns the game.
func NewJob(end *core.Node, effort Effort) Job {
	if p := end.Position(); p.Over() && effort.ExactFrom < Deep.ExactFrom {
		// A game that ends with squares to spare has as many of its last moves solved.
		effort.ExactFrom = min(effort.ExactFrom+p.Empties().Count(), Deep.ExactFrom)
	}
	job := Job{effort: effort}
	for _, n := range end.Path() {
		if !n.IsPass() && !effort.covers(n) {
			job.tasks = append(job.tasks, task{n, n.Parent().Position(), n.Move()})
		}
	}
	return job
}

// Len is the number of moves to review.
func (j Job) Len() int { return len(j.tasks) }

// Run reviews on the engine's threads, roughly from the first move to the last, and fails only if ctx ends.
// It never touches the game: report gets each review, one at a time and on any goroutine, and the
// game's owner stores it in the node's Review.
func (j Job) Run(ctx context.Context, engine *ai.Engine, report func(*core.Node, *core.MoveReview)) error {
	var workers errgroup.Group
	workers.SetLimit(engine.Threads())
	var reporting sync.Mutex
	for _, t := range j.tasks {
		workers.Go(func() error {
			m, err := Judge(ctx, engine, t.before, t.move, j.effort)
			if err == nil {
				reporting.Lock()
				defer reporting.Unlock()
				report(t.node, m.MoveReview)
			}
			return err
		})
	}
	return workers.Wait()
}

// Judge reviews one move. The error is a *core.IllegalMove, or that of ctx.
func Judge(ctx context.Context, engine *ai.Engine, p core.Position, played core.Square, effort Effort) (Move, error) {
	p = p.Settled()
	if _, err := p.Play(played); err != nil {
		return Move{}, err
	}
	m, err := newProbe(engine, p, effort.Depth, effort.ExactFrom).judge(ctx, played)
	if err == nil && !m.Exact && effort.Recheck > effort.Depth && m.Grade() >= Inaccuracy {
		return newProbe(engine, p, effort.Recheck, effort.ExactFrom).judge(ctx, played)
	}
	return m, err
}

// probe values the moves of one position, all to the same horizon.
// It uses no book, and no table that an earlier search has filled.
type probe struct {
	engine   *ai.Engine
	position core.Position
	depth    int
	exact    bool
}

func newProbe(engine *ai.Engine, p core.Position, depth, exactFrom int) probe {
	depth = max(depth, 2)
	if empties := p.Empties().Count(); empties <= max(depth, exactFrom) {
		return probe{engine, p, empties, true}
	}
	return probe{engine, p, depth, false}
}

func (s probe) judge(ctx context.Context, played core.Square) (Move, error) {
	line := s.engine.AnalyzeRepeatably(ctx, s.position, ai.Limits{Depth: s.depth}, nil).Best()
	best := forecast(line.Moves, line.Score)
	if best.Moves[0] == played {
		return s.compare(best, best), ctx.Err()
	}
	if !s.exact {
		// A selective search values a move a little differently from the root, so both go the same way.
		best = s.value(ctx, best.Moves[0])
	}
	return s.compare(s.value(ctx, played), best), ctx.Err()
}

func (s probe) value(ctx context.Context, move core.Square) core.Forecast {
	after, _ := s.position.Play(move)
	reply := s.engine.AnalyzeRepeatably(ctx, after, ai.Limits{Depth: s.depth - 1}, nil).Best()
	return forecast(append([]core.Square{move}, reply.Moves...), -reply.Score)
}

// compare counts the played move as the best if nothing better was found.
func (s probe) compare(played, best core.Forecast) Move {
	if played.Value >= best.Value || s.mirrored(played.Moves[0], best.Moves[0]) {
		best = played
	}
	return Move{Before: s.position, MoveReview: &core.MoveReview{Played: played, Best: best, Depth: s.depth, Exact: s.exact}}
}

// mirrored reports whether a symmetry of the position makes two moves the same.
func (s probe) mirrored(a, b core.Square) bool {
	for y := range core.Symmetry(8) {
		if a.Transform(y) == b && s.position.Transform(y) == s.position {
			return true
		}
	}
	return false
}

func forecast(moves []core.Square, score ai.Score) core.Forecast {
	squares := slices.DeleteFunc(slices.Clone(moves), func(s core.Square) bool { return s == core.Pass })
	return core.Forecast{Moves: squares, Value: tenths(min(max(score.Discs(), -64), 64))}
}

// tenths rounds, and never gives a negative zero.
func tenths(discs float64) float64 { return float64(int(math.Round(10*discs))) / 10 }

// Current reports whether every move up to end has a stored review that needs no redoing. It does not search.
func Current(end *core.Node) bool { return NewJob(end, Quick).Len() == 0 }
