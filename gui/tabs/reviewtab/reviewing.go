package reviewtab

import (
	"context"
	"time"

	"othello/ai"
	"othello/ai/coach/drill"
	"othello/ai/coach/review"
	"othello/core"
	"othello/gui/shell/task"
	"othello/gui/text"
	"othello/persist/home"
)

// redrawInterval spares the window a frame for each of the many reviews that come at once.
const redrawInterval = 100 * time.Millisecond

// reviewing is the review under way, or the last one.
type reviewing struct {
	*task.Slot
	game *core.Game
	// line is the end of the line that it is of.
	line        *core.Node
	done, total int
	unsaved     bool
	// revising takes a deeper analysis into the review.
	revising *task.Slot
}

func (r *reviewing) share() float64 { return float64(r.done) / float64(max(r.total, 1)) }

// Reviewing reports whether a review is under way.
func (t *Tab) Reviewing() bool { return t.reviewing.Busy() }

// finished reports whether the game's review has had its last pass.
func (t *Tab) finished() bool { return review.NewJob(t.Game().End(), t.Effort).Len() == 0 }

// startReview reviews those moves of the line on show that lack a review of this effort, after a first pass at once.
func (t *Tab) startReview(effort review.Effort) {
	r := &t.reviewing
	r.Stop()
	r.revising.Stop()
	r.unsaved = r.unsaved && r.game == t.Game()
	r.game, r.line = t.Game(), t.Place().Last()
	if r.done, r.total = 0, review.NewJob(r.line, effort).Len(); r.total == 0 {
		return
	}
	refine := func() {
		job := review.NewJob(r.line, effort)
		r.done = r.total - job.Len()
		t.work(r.Slot, job.Run, t.stopReview)
	}
	if effort.Depth <= review.Glance.Depth {
		refine()
		return
	}
	t.work(r.Slot, review.NewJob(r.line, review.Glance).Run, refine)
}

// work stores the reviews that a job or a revision reports, and then goes on.
func (t *Tab) work(slot *task.Slot, run func(context.Context, *ai.Engine, func(*core.Node, *core.MoveReview)) error, then func()) {
	r := &t.reviewing
	slot.Run(func(w task.Work) func() {
		var drawn time.Time
		_ = run(w, t.Engine, func(n *core.Node, v *core.MoveReview) { // it fails only once it is stopped
			redraw := time.Since(drawn) >= redrawInterval
			if redraw {
				drawn = time.Now()
			}
			w.Report(func() {
				if n.Review, r.unsaved = v, true; v.Effort > review.Glance.Depth {
					r.done++
				}
				if redraw {
					t.Stage.Refresh()
				}
			})
		})
		return func() { then(); t.Stage.Refresh() }
	})
}

// revise replaces the reviews of the moves from a place once its analysis has gone deeper.
func (t *Tab) revise(at *core.Node) {
	if t.Reviewing() || t.reviewing.revising.Busy() {
		return
	}
	for _, n := range at.Children() {
		if revision, deeper := review.NewRevision(n, t.Analysis.Rested(at.Position())); deeper {
			t.work(t.reviewing.revising, revision.Run, t.stopReview)
			return
		}
	}
}

// stopReview saves the reviews so far with the game, and sends the person's mistakes to Train.
func (t *Tab) stopReview() {
	r := &t.reviewing
	r.Stop()
	r.revising.Stop()
	if r.unsaved && r.game == t.Game() {
		r.unsaved = false
		t.drillOwnMistakes()
		t.Session.NoteReview()
	}
}

// drilled is the state of a game whose mistakes have been sent to Train.
type drilled struct {
	game     *core.Game
	side     core.Color
	mistakes int
}

func (t *Tab) drillOwnMistakes() {
	side, own := t.Game().Record.Mine.Only()
	if now := (drilled{t.Game(), side, len(t.mistakesOf(side))}); own && now != t.drilled && t.finished() {
		t.drilled = now
		t.drill(side)
	}
}

func (t *Tab) mistakesOf(side core.Color) (mistakes []review.Move) {
	game := t.Game()
	for _, n := range review.Summarize(game, game.End()).Mistakes {
		if m, _ := review.Of(game, n); n.Mover() == side {
			mistakes = append(mistakes, m)
		}
	}
	return mistakes
}

// drill stores only what the review has found. Train searches for the other right answers before it asks.
func (t *Tab) drill(side core.Color) {
	game, now := t.Game(), time.Now()
	drills := drill.FromGame(game, side, text.DrillTitle(game))
	if len(drills) > 0 {
		t.Store.Train(func(p *home.Progress) { p.Add(now, drills...) })
	}
}
