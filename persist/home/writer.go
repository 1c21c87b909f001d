package home

import (
	"cmp"
	"errors"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"othello/core"
	"othello/persist"
)

// retryInterval is how soon a failed write is tried again, if nothing else is written first.
const retryInterval = 5 * time.Second

// work is what waits to be written. A later state of a game takes the place of an earlier one.
type work struct {
	settings, training, tidy bool
	openings                 bool
	filings                  []filing
	autosave                 *core.Game
}

// filing is a game for the library. Without create, it only updates an entry.
type filing struct {
	game   *core.Game
	create bool
}

func (w *work) index(id string) int {
	return slices.IndexFunc(w.filings, func(f filing) bool { return f.game.Record.ID == id })
}

func (w *work) file(f filing) {
	if i := w.index(f.game.Record.ID); i >= 0 {
		w.filings[i] = filing{f.game, f.create || w.filings[i].create}
	} else {
		w.filings = append(w.filings, f)
	}
}

// then adds work that was asked for later.
func (w *work) then(later work) {
	w.settings, w.training, w.tidy = w.settings || later.settings, w.training || later.training, w.tidy || later.tidy
	w.openings = w.openings || later.openings
	w.autosave = cmp.Or(later.autosave, w.autosave)
	for _, f := range later.filings {
		w.file(f)
	}
}

// report is how a round of writing went.
type report struct {
	failure    error
	unreadable []error
	progress   *Progress
	openings   *Openings
}

// writer does all the writing of a Store in the background, and keeps what fails until it succeeds.
type writer struct {
	dir      string
	library  *Library
	slot     *slot
	settings *sharedFile[Settings]
	training *sharedFile[Progress]
	openings *sharedFile[Openings]
	tell     func(report)

	latestOpenings atomic.Pointer[Openings]

	mutex sync.Mutex
	done  *sync.Cond
	asked work
	// requests counts the calls of queue, and served those whose work has been tried.
	requests, served int
	failure          error
	retry            *time.Timer
	stopped          bool

	// Only the running goroutine uses these. left is the work that has failed, and tooLarge
	// says why the game on the board can never be saved.
	left     work
	tooLarge error
}

func newWriter(dir string, library *Library, tell func(report)) *writer {
	w := &writer{dir: dir, library: library, slot: claimSlot(dir), settings: settingsIn(dir), training: trainingIn(dir), tell: tell}
	w.openings = openingsIn(dir)
	w.done = sync.NewCond(&w.mutex)
	return w
}

func (w *writer) queue(ask func(*work)) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.stopped {
		return
	}
	ask(&w.asked)
	if w.requests++; w.requests == w.served+1 {
		go w.run()
	}
}

// wait returns once all that has been queued has been tried, with the latest failure.
func (w *writer) wait() error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for goal := w.requests; w.served < goal; {
		w.done.Wait()
	}
	return w.failure
}

func (w *writer) stop() {
	w.mutex.Lock()
	w.stopped = true
	w.mutex.Unlock()
	_ = w.wait()
}

func (w *writer) run() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for w.served < w.requests {
		asked, goal := w.asked, w.requests
		w.asked = work{}
		w.mutex.Unlock()
		w.left.then(asked)
		r := w.write()
		w.tell(r)
		w.mutex.Lock()
		w.served, w.failure = goal, r.failure
		w.done.Broadcast()
	}
	if w.retry != nil {
		w.retry.Stop()
	}
	if w.failure != nil {
		w.retry = time.AfterFunc(retryInterval, func() { w.queue(func(*work) {}) })
	}
}

// write puts the record before the library, and the library before the autosave. So after a crash
// no game is marked as counted or filed that was not.
func (w *writer) write() (r report) {
	left := &w.left
	note := func(unreadable, err error) (failed bool) {
		if unreadable != nil {
			r.unreadable = append(r.unreadable, unreadable)
		}
		r.failure = cmp.Or(r.failure, err)
		return err != nil
	}
	if left.settings {
		_, unreadable, err := w.settings.sync()
		left.settings = note(unreadable, err)
	}
	note(nil, w.writeGames())
	if left.training {
		progress, unreadable, err := w.training.sync()
		left.training, r.progress = note(unreadable, err), &progress
	}
	if left.openings {
		openings, unreadable, err := w.openings.sync()
		left.openings, r.openings = note(unreadable, err), &openings
		w.latestOpenings.Store(r.openings)
	}
	if left.tidy {
		sweep(w.dir)
		sweep(w.library.dir)
		w.library.emptyBin()
		_ = rescueSlots(w.dir, w.library) // they stay where they are, for the next launch
		left.tidy = false
	}
	return r
}

// writeGames tries every game, so that one which cannot be written holds up no other.
func (w *writer) writeGames() (failure error) {
	left := &w.left
	left.filings = slices.DeleteFunc(left.filings, func(f filing) bool {
		err, spare := w.library.put(f.game, f.create), parked(w.dir, f.game.Record.ID)
		switch {
		case err == nil:
			_ = os.Remove(spare.path) // there is one only after a failure
		case isTooLarge(err):
			return true
		case left.autosave != nil && left.autosave.Record.ID != f.game.Record.ID:
			f.game.Record.Unfiled = true
			_ = spare.save(f.game)
		}
		failure = cmp.Or(failure, err)
		return err == nil
	})
	if game := left.autosave; game != nil {
		game.Record.Unfiled = left.index(game.Record.ID) >= 0
		err := w.slot.save(game)
		if w.tooLarge = nil; isTooLarge(err) {
			w.tooLarge, err = err, nil
		}
		if failure = cmp.Or(failure, err); failure == nil {
			left.autosave = nil
		}
	}
	return cmp.Or(failure, w.tooLarge)
}

// isTooLarge reports whether the format refused the game, which no retry will change.
func isTooLarge(err error) bool {
	fault, is := errors.AsType[*persist.Fault](err)
	return is && fault.Cause == persist.TooLarge
}
