package home

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"othello/core"
	"othello/persist"
)

// batchSize is how many files are written at once, under one lock. A disk syncs many nearly as fast as one.
const batchSize = 32

// Addition is what came of adding games.
type Addition struct {
	// New has the games that got an entry, and Known counts those that had one.
	New   []Stored
	Known int
}

// Add gives an entry to each game that has none, and merges the others into theirs, by the rules of Recall.
// mine says which sides of a new game are the user's. progress hears how many games are done.
// After an error, the Addition says how far it got.
func (l *Library) Add(ctx context.Context, entries []persist.Entry, mine func(names [2]string) core.Sides, progress func(done int)) (a Addition, err error) {
	began := time.Now().Truncate(time.Millisecond)
	for done := 0; done < len(entries) && err == nil; progress(done) {
		err = l.batch(ctx, func(writes *errgroup.Group) {
			// A game can be found only once it is written, so a batch ends before any that may be in it.
			ids, ends := map[string]bool{}, map[core.Position]bool{}
			for ; done < len(entries) && len(ids) < batchSize; done++ {
				game, end := entries[done].Game(), entries[done].End.Canonical()
				id, twin := l.identify(game)
				if ids[id] || ends[end] {
					break
				}
				ids[id], ends[end] = true, true
				if twin != nil {
					if _, same := turningOf(game.MainLine(), twin.Line); same {
						a.Known++
						writes.Go(func() error { return unlessTooLarge(l.amend(twin.Path, absorbing(game))) })
						continue
					}
					id = core.NewID()
				}
				if welcome(game, id, mine); Belongs(game) {
					path, saved := l.newPath(game), began.Add(time.Duration(done-len(entries))*time.Millisecond)
					a.New = append(a.New, Stored{Path: path})
					writes.Go(func() error { return unlessTooLarge(l.create(path, game, saved)) })
				}
			}
		})
	}
	written := l.index.files()
	a.New = slices.DeleteFunc(a.New, func(s Stored) bool { return written[s.Path] == nil })
	for i := range a.New {
		a.New[i] = *written[a.New[i].Path]
	}
	return a, err
}

// unlessTooLarge lets a game that no file can hold be left out, without holding up the others.
func unlessTooLarge(err error) error {
	if isTooLarge(err) {
		return nil
	}
	return err
}

func welcome(game *core.Game, id string, mine func([2]string) core.Sides) {
	adopt(game, id)
	if game.Record.Origin == core.Opened {
		game.Record.Origin = core.Added
	}
	if game.Record.Mine == (core.Sides{}) && game.Record.Origin != core.Played {
		game.Record.Mine = mine(game.Info.Names)
	}
}

// create sets aside any file in the way, which is one that cannot be read.
func (l *Library) create(path string, game *core.Game, saved time.Time) error {
	if free, err := setAside(path, errAnotherGame); !free {
		return err
	}
	_, err := l.write(path, game, nil, saved)
	return err
}

// absorbing merges in another record of a game.
func absorbing(other *core.Game) func(*core.Game) {
	return func(stored *core.Game) {
		if y, same := turning(other, stored); same {
			merge(stored, other, y)
		}
	}
}

// Amend changes games as their files have them now, and leaves out any that have been deleted.
// change is called on several goroutines. progress hears how many games are done.
func (l *Library) Amend(ctx context.Context, games []*Stored, change func(*core.Game), progress func(done int)) error {
	done := 0
	for some := range slices.Chunk(games, batchSize) {
		err := l.batch(ctx, func(writes *errgroup.Group) {
			for _, game := range some {
				writes.Go(func() error { return unlessTooLarge(l.amend(game.Path, change)) })
			}
		})
		if err != nil {
			return err
		}
		done += len(some)
		progress(done)
	}
	return nil
}

func (l *Library) amend(path string, change func(*core.Game)) error {
	old, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	game, err := decodeStored(old, path)
	if err != nil {
		return err
	}
	before := game.MainLine()
	change(game)
	_, err = l.write(path, game, old, savedAfter(path, before, game))
	return err
}

// batch runs writes under the lock, with the index up to date. It then leaves the lock free for long
// enough that a move on the board does not wait for the next batch.
func (l *Library) batch(ctx context.Context, start func(writes *errgroup.Group)) error {
	defer time.Sleep(2 * lockInterval)
	unlock, err := l.lockUpToDate(ctx)
	if err != nil {
		return err
	}
	defer unlock()
	var writes errgroup.Group
	start(&writes)
	return writes.Wait()
}

// lockUpToDate does any long reading before it takes the lock.
func (l *Library) lockUpToDate(ctx context.Context) (unlock func(), err error) {
	if err := errors.Join(ctx.Err(), l.catchUp(ctx)); err != nil {
		return nil, err
	}
	if unlock, err = l.lock(); err != nil {
		return nil, err
	}
	if err := l.catchUp(ctx); err != nil {
		unlock()
		return nil, err
	}
	return unlock, nil
}
