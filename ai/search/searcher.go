// Package search finds the best moves of a position: by selective alpha-beta over a learned
// evaluation, deepened until it reaches the end of the game and becomes an exact solver.
package search

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"othello/ai/eval"
	"othello/core"
)

// Limits says how much to search. The zero value solves the position, however long that takes.
type Limits struct {
	// Lines is how many of the best moves get a value; at least one does.
	Lines int
	// Depth is the most moves to look ahead.
	Depth int
	// SolveEmpties lifts Depth from positions with at most this many empty squares.
	SolveEmpties int
	// Doubt leaves out that many of the highest confidences, so that an ending is searched only selectively.
	Doubt Confidence
	// Without is a set of moves to leave out. It must spare one.
	Without core.Bitboard
	// OutcomeFirst proves who wins before it proves by how much.
	OutcomeFirst bool
	// Nodes is the most work to do, give or take a few thousand nodes.
	Nodes int64
	// Time stops the search wherever it is.
	Time time.Duration
	// Enough is the time after which no deeper pass begins.
	Enough time.Duration
	// TableBytes is the size to which the table may grow, and stay, if the search gets long.
	TableBytes int
	// Heartbeat is how often to report even if nothing has improved.
	Heartbeat time.Duration
}

// Line is a move, what is expected to follow it, and its value.
type Line struct {
	// Moves starts with the move itself, and includes passes.
	Moves []core.Square
	// Score is the final lead expected for the side to move.
	Score eval.Score
	// Depth is the number of moves looked ahead. At the number of empty squares, it reached the end.
	Depth      int
	Confidence Confidence
}

// Exact reports whether the score is proved, and so is the line's place among all the moves.
// The lines of a result become exact together, and only then is the position solved.
func (l Line) Exact() bool { return l.Confidence == Certain }

// Result is the state of a search.
type Result struct {
	Position core.Position
	// Lines has the best move first. A forced pass is a move, and so is the pass of a finished game.
	Lines   []Line
	Outcome Outcome
	Nodes   int64
	Elapsed time.Duration
	// Cancelled says that the context ended before a limit was met. The lines then hold a legal
	// move, but may rest on next to no search: they are not an answer to keep.
	Cancelled bool
}

// Best is the first line.
func (r Result) Best() Line { return r.Lines[0] }

// Move is the best move.
func (r Result) Move() core.Square { return r.Lines[0].Moves[0] }

// Searcher runs one search at a time, and keeps what it learns for the next.
type Searcher struct {
	workers []*worker
	table   table

	limits    Limits
	began     time.Time
	cancelled func() bool
	stopped   atomic.Bool

	_     [64]byte // keeps the counter off the cache line of stopped
	nodes atomic.Int64
}

// layTables fills the solver's tables, which a program that never searches need not wait for.
var layTables = sync.OnceFunc(func() {
	layStars()
	layEdges()
})

var sharedCutRules = sync.OnceValue(newCutRules)

// New makes a searcher with a transposition table of the given size.
func New(network *eval.Network, threads, tableBytes int) *Searcher {
	layTables()
	s := &Searcher{table: newTable(tableBytes)}
	for range max(threads, 1) {
		s.workers = append(s.workers, &worker{searcher: s, network: network, table: &s.table, rules: sharedCutRules()})
	}
	return s
}

// Forget makes the searcher as good as new. On one thread and without a time limit,
// a new searcher gives the same result for the same question on every computer.
func (s *Searcher) Forget() {
	clear(s.table.buckets)
	for _, w := range s.workers {
		clear(w.cache[:])
	}
}

// Search deepens until a limit is met, the position is solved or ctx ends, and always has a move.
// If report is not nil, it is called on this goroutine with each improved result.
func (s *Searcher) Search(ctx context.Context, p core.Position, limits Limits, report func(Result)) Result {
	s.limits, s.began, s.cancelled = limits, time.Now(), func() bool { return ctx.Err() != nil }
	s.table.age++
	s.nodes.Store(0)
	s.stopped.Store(false)

	var helpers sync.WaitGroup
	for _, w := range s.workers[1:] {
		helpers.Go(func() {
			w.helpWhile(nil, func() bool { return !s.stopped.Load() })
			w.poll()
		})
	}
	r := newRoot(s.workers[0], p, report)
	r.leads = r
	cancelled := !r.deepen() && ctx.Err() != nil
	r.leads = nil
	s.stopped.Store(true)
	helpers.Wait()
	s.workers[0].poll()
	result := r.result()
	result.Cancelled = cancelled
	return result
}
