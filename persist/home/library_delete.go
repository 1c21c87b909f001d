package home

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"othello/core"
)

const (
	// binFolder has a folder for each deletion, until it is binTime old.
	binFolder = "deleted"
	binTime   = 7 * 24 * time.Hour
	// deletedAtOnce takes a fraction of a second, for which the lock is held.
	deletedAtOnce = 500
)

// Delete moves games out of the library, and returns the function that puts them back.
// After an error, that puts back the ones that had gone.
func (l *Library) Delete(games ...Stored) (undo func() error, err error) {
	bin := filepath.Join(l.beside(binFolder), timestamp())
	var gone []Stored
	before := map[string]bool{}
	_ = l.catchUp(context.Background()) // any trouble shows in the move
	for _, game := range l.index.files() {
		before[game.Record.ID] = true
	}
	undo = func() error { return l.restore(bin, gone, before) }
	if err := os.MkdirAll(bin, 0o700); err != nil {
		return undo, err
	}
	for some := range slices.Chunk(games, deletedAtOnce) {
		moved, err := l.moveTo(bin, some)
		if gone = append(gone, moved...); err != nil {
			return undo, err
		}
		time.Sleep(2 * lockInterval)
	}
	return undo, nil
}

func (l *Library) moveTo(bin string, games []Stored) (moved []Stored, err error) {
	unlock, err := l.lock()
	if err != nil {
		return nil, err
	}
	defer unlock()
	for _, game := range games {
		if err := os.Rename(game.Path, filepath.Join(bin, filepath.Base(game.Path))); err == nil {
			moved = append(moved, game)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return moved, err
		}
		l.index.set(game.Path, nil)
	}
	return moved, nil
}

// restore can be called again after a failure.
func (l *Library) restore(bin string, games []Stored, before map[string]bool) error {
	for some := range slices.Chunk(games, batchSize) {
		err := l.batch(context.Background(), func(writes *errgroup.Group) {
			writes.SetLimit(1) // two of them may go into one entry
			for _, game := range some {
				writes.Go(func() error { return l.takeBack(filepath.Join(bin, filepath.Base(game.Path)), game, before) })
			}
		})
		if err != nil {
			return err
		}
	}
	_ = os.Remove(bin)
	return nil
}

// takeBack merges a game into any entry that it has been given meanwhile, by being played on or added again.
// before has the IDs of the entries beside which it had one of its own.
func (l *Library) takeBack(binned string, was Stored, before map[string]bool) error {
	if _, err := os.Lstat(binned); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	twin := l.index.withID(was.Record.ID)
	if twin == nil {
		twin = l.index.endingIn(was.End, func(s *Stored) bool {
			return !before[s.Record.ID] && s.Record.Origin != core.Played && isRecordOf(s, was.Info, was.Line)
		})
	}
	if twin != nil {
		game, err := (&Stored{Path: binned}).Read()
		if err == nil {
			err = l.amend(twin.Path, absorbing(game))
		}
		if err != nil {
			return err
		}
		return os.Remove(binned)
	}
	if free, err := setAside(was.Path, errAnotherGame); !free {
		return err
	}
	if err := os.Rename(binned, was.Path); err != nil {
		return err
	}
	game, _ := readStored(context.Background(), was.Path, &was) // the next scan names one that cannot be read
	l.index.set(was.Path, game)
	return nil
}

// emptyBin removes for good what was deleted long ago.
func (l *Library) emptyBin() {
	deletions, _ := os.ReadDir(l.beside(binFolder)) // no folder, nothing to remove
	for _, deletion := range deletions {
		if info, err := deletion.Info(); err == nil && time.Since(info.ModTime()) > binTime {
			_ = os.RemoveAll(filepath.Join(l.beside(binFolder), deletion.Name()))
		}
	}
}
