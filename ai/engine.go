// Package ai is the computer player: an Engine that searches, and the bots that play on it.
package ai

import (
	"context"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"othello/ai/eval"
	"othello/ai/search"
	"othello/core"
)

// The terms of a search.
type (
	// Limits says how much to search. The zero value solves the position.
	Limits = search.Limits
	// Result holds the best lines of the position that it names.
	Result = search.Result
	// Line is a move, what is expected to follow it, and its value.
	Line = search.Line
	// Score is a lead for the side to move, in fractions of a Disc.
	Score = eval.Score
)

// Disc is a lead of one disc.
const Disc = eval.Disc

const (
	deepTableBytes, lightTableBytes = 64 << 20, 1 << 20
	// handover is ample for a cancelled search to end.
	handover = 50 * time.Millisecond
	// idleTime is how long the large table is kept unused.
	idleTime = 3 * time.Minute
)

// Engine searches positions. It is safe for concurrent use.
type Engine struct {
	threads  int
	bookless bool
	// deep holds the large searcher while no search has it.
	deep chan deepSearcher
	// light holds small searchers with one thread.
	light sync.Pool
}

// deepSearcher is zero until it is needed, and again once it has been idle.
type deepSearcher struct {
	*search.Searcher
	expiry *time.Timer
}

// Option changes a new Engine.
type Option func(*Engine)

// WithThreads sets how many threads a search may use. By default, or below one, it uses every core.
func WithThreads(n int) Option {
	return func(e *Engine) {
		if n > 0 {
			e.threads = n
		}
	}
}

// WithBook says whether the highest levels use the opening book, as they do by default.
func WithBook(used bool) Option { return func(e *Engine) { e.bookless = !used } }

// NewEngine returns at once: the engine takes memory only when it searches.
func NewEngine(options ...Option) *Engine {
	e := &Engine{threads: runtime.GOMAXPROCS(0), deep: make(chan deepSearcher, 1)}
	for _, option := range options {
		option(e)
	}
	e.deep <- deepSearcher{}
	e.light.New = func() any { return search.New(eval.Trained(), 1, lightTableBytes) }
	return e
}

// Analyze searches a position on all the engine's threads, until a limit is met, the position is
// solved or ctx ends. It always has a move. If report is not nil, it gets each improved result, on
// the calling goroutine. While another call keeps the threads, this one is AnalyzeRepeatably.
func (e *Engine) Analyze(ctx context.Context, p core.Position, limits Limits, report func(Result)) Result {
	began := time.Now()
	deep, free := e.takeDeep(ctx, limits.Time)
	if limits.Time > 0 {
		limits.Time = max(limits.Time-time.Since(began), time.Nanosecond)
	}
	if !free {
		return e.AnalyzeRepeatably(ctx, p, limits, report)
	}
	defer e.putDeep(deep)
	return deep.Search(ctx, p, limits, report)
}

// AnalyzeRepeatably is Analyze on one thread with a small, fresh table. Unless time limits it,
// it gives the same result every time and on every computer. Many calls can run at once.
func (e *Engine) AnalyzeRepeatably(ctx context.Context, p core.Position, limits Limits, report func(Result)) Result {
	s := e.light.Get().(*search.Searcher)
	defer e.light.Put(s)
	s.Forget()
	return s.Search(ctx, p, limits, report)
}

// Prepare unpacks the weights and claims and clears the large table, so that the next search
// starts at full speed and owes nothing to earlier ones.
func (e *Engine) Prepare(ctx context.Context) {
	if deep, free := e.takeDeep(ctx, 0); free {
		deep.Forget()
		e.putDeep(deep)
	}
}

// takeDeep waits only briefly, and for no more than a quarter of a time limit.
func (e *Engine) takeDeep(ctx context.Context, limit time.Duration) (deep deepSearcher, free bool) {
	patience := handover
	if limit > 0 {
		patience = min(patience, limit/4)
	}
	select {
	case deep = <-e.deep:
	default:
		select {
		case deep = <-e.deep:
		case <-ctx.Done():
			return deep, false
		case <-time.After(patience):
			return deep, false
		}
	}
	if deep.Searcher == nil {
		deep = deepSearcher{search.New(eval.Trained(), e.threads, deepTableBytes), time.AfterFunc(idleTime, e.dropDeep)}
	}
	return deep, true
}

func (e *Engine) putDeep(deep deepSearcher) {
	deep.expiry.Reset(idleTime)
	e.deep <- deep
}

func (e *Engine) dropDeep() {
	select {
	case <-e.deep:
		e.deep <- deepSearcher{}
		debug.FreeOSMemory()
	default: // It is in use, and putDeep will set the timer again.
	}
}
