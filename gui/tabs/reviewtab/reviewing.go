package reviewtab

import (
	"sync"
	"time"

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
}

func (r *reviewing) share() float64 { return float64(r.done) / float64(max(r.total, 1)) }

// Reviewing reports whether a review is under way.
func (t *Tab) Reviewing() bool { return t.reviewing.Busy() }

// startReview reviews those moves of the line on show that lack a review of this effort.
func (t *Tab) startReview(effort review.Effort) {
	r := &t.reviewing
	r.Stop()
	r.unsaved = r.unsaved && r.game == t.Game()
	r.game, r.line = t.Game(), t.Place().Last()
	job := review.NewJob(r.line, effort)
	if r.done, r.total = 0, job.Len(); r.total == 0 {
		return
	}
	r.Run(func(w task.Work) func() {
		var mutex sync.Mutex
		var drawn time.Time
		_ = job.Run(w, t.Engine, func(n *core.Node, v *core.MoveReview) { // it fails only once it is stopped
			mutex.Lock()
			defer mutex.Unlock()
			redraw := time.Since(drawn) >= redrawInterval
			if redraw {
				drawn = time.Now()
			}
			w.Report(func() {
				n.Review, r.unsaved = v, true
				if r.done++; redraw {
					t.Stage.Refresh()
				}
			})
		})
		return func() { t.stopReview(); t.Stage.Refresh() }
	})
}

// stopReview saves the reviews so far with the game, and sends the person's mistakes to Train.
func (t *Tab) stopReview() {
	r := &t.reviewing
	r.Stop()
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
	if now := (drilled{t.Game(), side, len(t.mistakesOf(side))}); own && now != t.drilled {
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
