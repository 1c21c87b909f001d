// Package analysis values every legal move of the position on show, and shows the best line.
package analysis

import (
	"time"

	"othello/ai"
	"othello/ai/coach/review"
	"othello/core"
	"othello/gui/shell/task"
)

const (
	// settleTime is when a search rests unless it is asked to go on, so that an open window does not keep a laptop hot.
	settleTime = 6 * time.Second
	// glanceDepth gives fair values at once, and leaves the cores to other work.
	glanceDepth = 6
	// redrawInterval is the least time between two showings of a search that is still going.
	redrawInterval = 120 * time.Millisecond
	// longTableBytes is what a search without a limit may take.
	longTableBytes = 512 << 20
	mostRemembered = 2000
	everyMove      = 64
)

// Analyzer searches one position at a time, and remembers what it has found.
type Analyzer struct {
	engine    *ai.Engine
	searching *task.Slot
	changed   func()

	known    map[core.Position]finding
	question question
}

// reach is how far a search may go.
type reach uint8

const (
	glance reach = iota + 1
	settle
	prove
)

type question struct {
	position core.Position
	reach    reach
}

type finding struct {
	lines   []ai.Line
	outcome ai.Outcome
	// rested says that the search has ended, and starts again only when asked.
	rested bool
}

// New makes an idle analyzer. post runs a function on the UI thread, where changed hears of new values.
func New(engine *ai.Engine, post func(func()), changed func()) *Analyzer {
	return &Analyzer{engine: engine, searching: task.NewSlot(post), changed: changed, known: map[core.Position]finding{}}
}

// Stop ends the search under way.
func (a *Analyzer) Stop() {
	a.searching.Stop()
	a.question = question{}
}

// Searching reports whether the values may still change.
func (a *Analyzer) Searching() bool { return a.searching.Busy() }

// watch searches a position, unless that is done or under way.
func (a *Analyzer) watch(p core.Position, r reach) {
	if a.question == (question{p, r}) || a.question == (question{p, prove}) && r != glance {
		return
	}
	a.Stop()
	a.question = question{p, r}
	if p.Over() || a.known[p].rested && r != prove {
		return
	}
	a.searching.Run(func(w task.Work) func() {
		last := a.search(w, p, r)
		return func() { a.remember(last, r != glance) }
	})
}

// hold ends the search, and keeps what it has found as the position's values.
func (a *Analyzer) hold(p core.Position) {
	a.Stop()
	a.remember(ai.Result{Position: p}, true)
}

func (a *Analyzer) search(w task.Work, p core.Position, r reach) ai.Result {
	tell := func(result ai.Result) { w.Report(func() { a.remember(result, false) }) }
	first := a.engine.AnalyzeRepeatably(w, p, ai.Limits{Lines: everyMove, Depth: glanceDepth}, nil)
	if r == glance {
		return first
	}
	tell(first)
	select { // someone who holds an arrow key has gone on by now
	case <-w.Done():
		return first
	case <-time.After(redrawInterval):
	}
	limits := ai.Limits{Lines: everyMove, OutcomeFirst: true, Heartbeat: time.Second, TableBytes: longTableBytes}
	if r == settle {
		limits.Time, limits.Enough, limits.TableBytes = settleTime, settleTime/2, 0
	}
	var told time.Time
	return a.engine.Analyze(w, p, limits, func(result ai.Result) {
		if time.Since(told) >= redrawInterval {
			told = time.Now()
			tell(result)
		}
	})
}

func (a *Analyzer) remember(result ai.Result, rested bool) {
	old := a.known[result.Position]
	if len(a.known) >= mostRemembered {
		clear(a.known)
	}
	a.known[result.Position] = finding{review.Deepest(old.lines, result.Lines), max(old.outcome, result.Outcome), rested}
	a.changed()
}
