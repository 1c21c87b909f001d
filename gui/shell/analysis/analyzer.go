// Package analysis values every legal move of the position on show, and shows the best line.
package analysis

import (
	"time"

	"othello/ai"
	"othello/core"
	"othello/gui/shell/stage"
	"othello/gui/shell/task"
	"othello/gui/text"
	"othello/gui/widgets/board"
)

const (
	// settleTime is when a search stops, so that an open window does not keep a laptop hot.
	settleTime = 6 * time.Second
	// glanceDepth gives fair values at once, and leaves the cores to other work.
	glanceDepth = 6
	// redrawInterval is the least time between two showings of a search that is still going.
	redrawInterval = 120 * time.Millisecond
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
	// lead is the latest that was known, which the bar keeps until there is another.
	lead float64
}

type question struct {
	position core.Position
	glance   bool
}

type finding struct {
	ai.Result
	settled bool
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

// Watch searches a position, unless that is done or under way. A glance is only a short search.
func (a *Analyzer) Watch(p core.Position, glance bool) {
	if a.question == (question{p, glance}) {
		return
	}
	a.Stop()
	a.question = question{p, glance}
	if p.Over() || a.known[p].settled {
		return
	}
	a.searching.Run(func(w task.Work) func() {
		last := a.search(w, p, glance)
		return func() { a.remember(last) }
	})
}

func (a *Analyzer) search(w task.Work, p core.Position, glance bool) finding {
	tell := func(result ai.Result) { w.Report(func() { a.remember(finding{Result: result}) }) }
	first := a.engine.AnalyzeRepeatably(w, p, ai.Limits{Lines: everyMove, Depth: glanceDepth}, nil)
	if glance {
		return finding{Result: first}
	}
	tell(first)
	select { // someone who holds an arrow key has gone on by now
	case <-w.Done():
		return finding{Result: first}
	case <-time.After(redrawInterval):
	}
	var told time.Time
	limits := ai.Limits{Lines: everyMove, Time: settleTime, Enough: settleTime / 2}
	return finding{settled: true, Result: a.engine.Analyze(w, p, limits, func(result ai.Result) {
		if time.Since(told) >= redrawInterval && result.Best().Depth > glanceDepth {
			told = time.Now()
			tell(result)
		}
	})}
}

// Searching reports whether the values may still change.
func (a *Analyzer) Searching() bool { return a.searching.Busy() }

func (a *Analyzer) remember(found finding) {
	old, seen := a.known[found.Position]
	if seen && !found.settled && old.Best().Depth > found.Best().Depth {
		return
	}
	if len(a.known) >= mostRemembered {
		clear(a.known)
	}
	a.known[found.Position] = found
	a.changed()
}

// Best is the best line found so far for a position.
func (a *Analyzer) Best(p core.Position) (ai.Line, bool) {
	found, seen := a.known[p]
	if !seen {
		return ai.Line{}, false
	}
	return found.Best(), true
}

// Annotate adds to a view of a position the values found so far, a ring on the best move, and the bar.
func (a *Analyzer) Annotate(view board.View, p core.Position) stage.Scene {
	if p.Over() {
		a.lead = float64(p.Lead(core.Black))
	} else if found, seen := a.known[p]; seen {
		view.Values = map[core.Square]board.Value{}
		for _, line := range found.Lines {
			view.Values[line.Moves[0]] = board.Value{Text: text.Lead(line.Score.Discs()), Proved: line.Exact()}
		}
		view.Ring = found.Move().Bit()
		if a.lead = found.Best().Score.Discs(); p.Turn == core.White {
			a.lead = -a.lead
		}
	}
	view.Dots = 0 // they would only flicker before the values come
	return stage.Scene{View: view, Gauged: true, BlackLead: a.lead}
}
