package review

import (
	"context"
	"slices"
	"sync"

	"othello/ai"
	"othello/core"
)

// Job is the moves of a line that still need a review.
type Job struct {
	effort Effort
	// tasks runs from the last move to the first.
	tasks []task
}

type task struct {
	node   *core.Node
	before core.Position
	move   core.Square
	// next is the review of the following move, if it has one that stays. chained says that the task before makes it.
	next    *Move
	chained bool
	// sibling is the review of the move that a variation replaces, whose best move holds for both.
	sibling *core.MoveReview
}

// NewJob lists the moves from the start to end that have no review of this effort.
// Call it on the goroutine that owns the game.
func NewJob(end *core.Node, effort Effort) Job {
	job := Job{effort: effort}
	var following task
	for _, n := range slices.Backward(end.Path()) {
		switch {
		case n.IsPass():
		case effort.covers(n):
			following = task{next: &Move{Before: n.Parent().Position(), MoveReview: n.Review}}
		default:
			t := task{node: n, before: n.Parent().Position(), move: n.Move(), next: following.next, chained: following.chained}
			if first := n.Parent().Children()[0]; effort.covers(first) {
				t.sibling = first.Review
			}
			job.tasks, following = append(job.tasks, t), task{chained: true}
		}
	}
	return job
}

// Len is the number of moves to review.
func (j Job) Len() int { return len(j.tasks) }

// stretches cuts the tasks into runs that each share a table: the proved moves, those searched to the
// end, and the rest by tens. The cuts do not depend on the threads, and so neither do the reviews.
func (j Job) stretches() (runs [][]task) {
	last := -1
	for _, t := range j.tasks {
		empties := t.before.Empties().Count()
		part, limits := 2+empties/10, j.effort.limits(empties)
		if limits.Depth == 0 {
			part = min(int(limits.Doubt), 1)
		}
		if part != last {
			runs, last = append(runs, nil), part
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], t)
	}
	return runs
}

// Run reviews on the engine's threads, roughly from the last move to the first, and fails only if ctx ends.
// It never touches the game: report gets each review, one at a time and on any goroutine, and the
// game's owner stores it in the node's Review. A job that was stopped goes on from what was stored.
func (j Job) Run(ctx context.Context, engine *ai.Engine, report func(*core.Node, *core.MoveReview)) error {
	var workers sync.WaitGroup
	threads := make(chan struct{}, engine.Threads())
	// Each stretch is searched by itself, and then waits for the later one, whose values it carries back.
	later := make(chan *Move, 1)
	later <- nil
	for _, stretch := range j.stretches() {
		threads <- struct{}{}
		from, to := later, make(chan *Move, 1)
		later = to
		workers.Go(func() {
			found := j.search(ctx, engine, stretch)
			<-threads
			next := <-from
			for i := 0; i < len(stretch) && ctx.Err() == nil; i++ {
				m := found[i].review(stretch[i].following(next)).Explained(ctx, engine)
				if next = &m; ctx.Err() == nil {
					report(stretch[i].node, m.MoveReview)
				}
			}
			to <- next
		})
	}
	workers.Wait()
	return ctx.Err()
}

// following is the review of the next move, given the latest that the job has made.
func (t task) following(latest *Move) *Move {
	if t.chained {
		return latest
	}
	return t.next
}

func (j Job) search(ctx context.Context, engine *ai.Engine, stretch []task) (found []finding) {
	if ctx.Err() != nil {
		return nil
	}
	s := newProbe(ctx, engine, j.effort, stretch[len(stretch)-1].before)
	var latest *Move
	for i := 0; i < len(stretch) && ctx.Err() == nil; i++ {
		t := stretch[i]
		f := s.examine(t.before, t.move, t.following(latest))
		if t.sibling != nil && !f.work.Exact {
			if f.rival = t.sibling.Best; f.rival.Moves[0] == t.move {
				f.played = f.rival
			}
		}
		found = append(found, f)
		m := found[i].review(t.following(latest))
		latest = &m
	}
	return found
}
