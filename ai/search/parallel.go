package search

import (
	"math/bits"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"othello/ai/eval"
)

// split is a null-window node whose first move has failed, so that the rest probably must all be
// searched. Its owner offers them, and idle workers take one at a time ("young brothers wait").
type split struct {
	scoutNode
	children *children
	// ranks has the moves in order, up to count.
	ranks      [maxChildren]rank
	count      int
	parent     *split
	confidence Confidence
	// settled is set once a move has reached beta.
	settled atomic.Bool
	// busy counts the moves being searched.
	busy atomic.Int32

	mu       sync.Mutex
	next     int
	best     eval.Score
	bestRank rank
	// searched has a bit for each of ranks that was not given up.
	searched uint64
}

// The smallest nodes that are worth handing over.
const shareDepth, shareEmpties = 7, tableEmpties

func (w *worker) worthSharing(empties, depth int) bool {
	return len(w.searcher.workers) > 1 && (depth >= shareEmpties || depth < empties && depth >= shareDepth)
}

// scoutNext tests the next move of a principal node against floor. With helpers it tests them all
// until one beats floor, and returns the best.
func (w *worker) scoutNext(q *queue, floor eval.Score, empties, depth int) (eval.Score, rank) {
	node := scoutNode{beta: floor + 1, depth: depth}
	if q.left > 1 && w.worthSharing(empties, depth) {
		return w.share(node, q, empties, -infinity)
	}
	r := w.takePromising(q)
	return w.scoutChild(node, q.board(r), 0), r
}

// share searches the moves left in a queue, with whoever is free to help, until one reaches beta.
// Those that are then still open go back into the queue.
func (w *worker) share(node scoutNode, q *queue, empties int, best eval.Score) (eval.Score, rank) {
	s, next := &w.splits[empties%64], q.count-q.left
	for place := next; place < q.count; place++ {
		s.ranks[place] = w.takePromising(q)
	}
	s.mu.Lock()
	s.scoutNode, s.children, s.count, s.parent, s.confidence = node, q.children, q.count, w.within, w.confidence
	s.next, s.best, s.bestRank, s.searched = next, best, s.ranks[next], 0
	s.settled.Store(false)
	s.mu.Unlock()

	w.offered.Or(1 << empties)
	for w.searchOneOf(s, nil) {
	}
	w.offered.And(^uint64(1 << empties))
	w.helpWhile(s, func() bool { return s.busy.Load() > 0 })
	for place := next; place < q.count && s.best >= s.beta; place++ {
		if s.searched>>place&1 == 0 {
			q.putBack(s.ranks[place])
		}
	}
	return s.best, s.bestRank
}

// searchOneOf searches the next move of s, if one is left and s lies below ancestor.
func (w *worker) searchOneOf(s, ancestor *split) bool {
	s.mu.Lock()
	i := s.next
	if i >= s.count || !s.isBelow(ancestor) {
		s.mu.Unlock()
		return false
	}
	s.next++
	s.busy.Add(1)
	s.mu.Unlock()

	within, confidence := w.within, w.confidence
	w.within, w.confidence = s, s.confidence
	score := w.scoutChild(s.scoutNode, s.children.board(s.ranks[i]), i)
	interrupted := w.interrupted()
	w.within, w.confidence = within, confidence

	s.mu.Lock()
	// A second move to reach beta stays open: its score is only a lower bound.
	if !interrupted && s.best < s.beta {
		if s.searched |= 1 << i; score > s.best {
			s.best, s.bestRank = score, s.ranks[i]
		}
	}
	if interrupted || score >= s.beta {
		s.next = s.count
	}
	s.settled.Store(s.best >= s.beta)
	s.mu.Unlock()
	s.busy.Add(-1)
	return true
}

// isBelow holds for every split when ancestor is nil.
func (s *split) isBelow(ancestor *split) bool {
	for s != ancestor && s != nil {
		s = s.parent
	}
	return s == ancestor
}

// helpWhile takes moves from other workers. An owner that waits for its helpers works only below
// its own node, which frees them sooner and leaves its own stack alone.
func (w *worker) helpWhile(ancestor *split, waiting func() bool) {
	// Waking a thread takes longer than most waits last, so a worker spins for some milliseconds first.
	const spinsPerYield, spinsBeforeSleep = 1 << 16, 1 << 22
	for idle := 1; waiting(); idle++ {
		switch {
		case w.helpOnce(ancestor):
			idle = 0
		case idle > spinsBeforeSleep:
			time.Sleep(50 * time.Microsecond)
		case idle%spinsPerYield == 0:
			runtime.Gosched()
		}
	}
}

// helpOnce prefers the node nearest the root, whose moves are the largest jobs.
func (w *worker) helpOnce(ancestor *split) bool {
	for _, owner := range w.searcher.workers {
		for offered := owner.offered.Load(); offered != 0 && owner != w; {
			empties := bits.Len64(offered) - 1
			if w.searchOneOf(&owner.splits[empties], ancestor) {
				return true
			}
			offered &^= 1 << empties
		}
	}
	return false
}
