package home

import (
	"errors"
	"os"
	"sync"

	"othello/core"
)

// Keeper writes the autosave, the library and the settings in the background, in the order asked.
// One goroutine calls its methods.
type Keeper struct {
	library  Library
	slot     *slot
	onResult func(error)

	mutex sync.Mutex
	idle  *sync.Cond
	jobs  []job
	busy  bool

	// unfiled holds the games that the library could not take yet. Only the writer uses it.
	unfiled []filing
}

type jobKind uint8

const (
	otherJob jobKind = iota
	autosaveJob
)

type job struct {
	kind jobKind
	run  func() error
}

type filing struct {
	game    *core.Game
	shelf   *Shelf
	replace bool
}

// Shelf is the place in the library of one game, which may be stored several times as it grows.
type Shelf struct{ path string }

// NewShelf is for the game that was opened from a file of the library. For any other, the path is empty.
func NewShelf(path string) *Shelf { return &Shelf{path} }

// NewKeeper claims an autosave file and returns the game in it, or nil. The error is an
// *Unreadable, and the keeper works in spite of it. onResult hears, on another goroutine,
// whether each batch of writes succeeded.
func NewKeeper(dir string, onResult func(error)) (*Keeper, *core.Game, error) {
	k := &Keeper{library: LibraryIn(dir), slot: claimSlot(dir), onResult: onResult}
	k.idle = sync.NewCond(&k.mutex)
	game, err := k.slot.load()
	k.queue(otherJob, func() error {
		sweep(dir)
		return rescueSlots(dir, k.library)
	})
	return k, game, err
}

// Autosave stores the game in progress.
func (k *Keeper) Autosave(game *core.Game) {
	game = game.Clone()
	k.queue(autosaveJob, func() error { return errors.Join(k.fileWaiting(), k.slot.save(game)) })
}

// Archive stores a game in the library. With replace, its earlier state on the shelf then goes.
func (k *Keeper) Archive(game *core.Game, shelf *Shelf, replace bool) {
	entry := filing{game.Clone(), shelf, replace}
	k.queue(otherJob, func() error {
		k.unfiled = append(k.unfiled, entry)
		err := k.fileWaiting()
		if err != nil {
			k.slot.strand() // the next autosave would overwrite the only copy on disk
		}
		return err
	})
}

func (k *Keeper) fileWaiting() error {
	for ; len(k.unfiled) > 0; k.unfiled = k.unfiled[1:] {
		entry := k.unfiled[0]
		path, err := k.library.Add(entry.game)
		if err != nil {
			return err
		}
		if earlier := entry.shelf.path; entry.replace && earlier != "" && earlier != path {
			_ = os.Remove(earlier) // at worst the library lists both
		}
		entry.shelf.path = path
	}
	return nil
}

// SaveSettings stores the settings.
func (k *Keeper) SaveSettings(file *SettingsFile, settings Settings) {
	changes := file.changes(settings)
	k.queue(otherJob, func() error { return file.merge(changes) })
}

// Flush waits until everything asked for so far is on disk, or has failed. Any goroutine may call it.
func (k *Keeper) Flush() {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	for k.busy {
		k.idle.Wait()
	}
}

// Close finishes writing and frees the autosave file. No launch would resume the game of
// a further copy, so that goes to the library.
func (k *Keeper) Close() error {
	k.Flush()
	err := k.fileWaiting()
	if !k.slot.isFirst() {
		err = errors.Join(err, k.slot.moveTo(k.library))
	}
	return errors.Join(err, k.slot.lock.Unlock())
}

// queue adds a job. It replaces a last job of the same kind, which it would only overwrite.
func (k *Keeper) queue(kind jobKind, run func() error) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if last := len(k.jobs) - 1; last >= 0 && kind != otherJob && k.jobs[last].kind == kind {
		k.jobs = k.jobs[:last]
	}
	k.jobs = append(k.jobs, job{kind, run})
	if !k.busy {
		k.busy = true
		go k.work()
	}
}

func (k *Keeper) work() {
	for jobs := k.take(); len(jobs) > 0; jobs = k.take() {
		var failure error
		for _, j := range jobs {
			failure = errors.Join(failure, j.run())
		}
		k.onResult(failure)
	}
}

func (k *Keeper) take() (jobs []job) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	jobs, k.jobs = k.jobs, nil
	if len(jobs) == 0 {
		k.busy = false
		k.idle.Broadcast()
	}
	return jobs
}
