package search

import (
	"sync/atomic"
	"time"

	"othello/ai/eval"
)

// worker is one thread's share of a search. It holds all the memory that a node needs,
// indexed by the node's empty squares.
type worker struct {
	children [64]children
	// lines has two for each depth, since a pass leaves the empty squares as they were.
	lines     [64][2]variation
	cache     [1 << cacheBits]cacheEntry
	estimates [1 << estimateBits]uint64

	searcher   *Searcher
	network    *eval.Network
	table      *table
	rules      *cutRules
	confidence Confidence
	// nodes counts those visited since the last poll.
	nodes int64
	// leads is the search in hand for the worker on the caller's goroutine, and nil for the others.
	leads *root
	// within is the innermost shared node that the worker is searching below.
	within *split

	_ [64]byte // keeps what other workers read off the cache line of nodes
	// offered has a bit set for each of splits that has moves to hand out.
	offered atomic.Uint64
	splits  [64]split
}

// pollNodes is about a tenth of a millisecond of work.
const pollNodes = 2048

// interrupted reports whether the work in hand is no longer wanted.
func (w *worker) interrupted() bool {
	if w.nodes >= pollNodes {
		w.poll()
	}
	for s := w.within; s != nil; s = s.parent {
		if s.settled.Load() {
			return true
		}
	}
	return w.searcher.stopped.Load()
}

// poll hands in the node count and checks the limits. It reads the clock itself,
// because a timer may fire late while every processor is busy.
func (w *worker) poll() {
	s := w.searcher
	total := s.nodes.Add(w.nodes)
	w.nodes = 0
	if s.limits.Nodes > 0 && total >= s.limits.Nodes || s.limits.Time > 0 && time.Since(s.began) >= s.limits.Time || s.cancelled() {
		s.stopped.Store(true)
	}
	if w.leads != nil && s.limits.Heartbeat > 0 && time.Since(s.began) >= w.leads.reported+s.limits.Heartbeat {
		w.leads.publish()
	}
}
