package ai

import (
	"othello/ai/eval"
	"othello/ai/search"
)

// Threads is how many threads a search may use.
func (e *Engine) Threads() int { return e.threads }

// The terms of an ending.
type (
	// Confidence is how selective a search is.
	Confidence = search.Confidence
	// Outcome is who wins with best play.
	Outcome = search.Outcome
)

// The outcomes, for the side to move.
const (
	Unproved = search.Unproved
	Loss     = search.Loss
	Draw     = search.Draw
	Win      = search.Win
)

// Study is a series of searches on one thread that share a table. The same series gives the same
// results on every computer.
type Study = search.Searcher

// NewStudy begins a series, with a table of its own.
func (*Engine) NewStudy(tableBytes int) *Study { return search.New(eval.Trained(), 1, tableBytes) }
