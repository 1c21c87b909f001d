package home

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"othello/core"
	"othello/persist"
)

// lockPatience is far longer than another copy takes to save.
const lockPatience = 10 * time.Second

// Training is the file of the person's Progress. Each change locks it, reads it afresh and saves it,
// so that copies of the app keep each other's changes, and returns the progress as it then stands.
// With an *Unreadable whose file could be set aside, the change was made to an empty progress.
type Training struct{ path string }

// TrainingIn is the training of a data folder.
func TrainingIn(dir string) Training { return Training{filepath.Join(dir, "training.json")} }

// Load always returns progress to run with. The error is an *Unreadable.
func (t Training) Load() (Progress, error) {
	if unlock, err := t.lock(); err == nil { // a read-only disk can still be read
		defer unlock()
	}
	progress, _, err := t.read()
	return progress, err
}

// Add stores drills, due at once. A position that is already there keeps its drill and its schedule.
func (t Training) Add(now time.Time, drills ...Drill) (Progress, error) {
	return t.change(func(p *Progress) error {
		if i := slices.IndexFunc(drills, func(d Drill) bool { return !d.sound() }); i >= 0 {
			return fmt.Errorf("the moves of a drill do not fit its position, %v", drills[i].Position)
		}
		for _, d := range drills {
			if !p.Has(d.Position) {
				d.Added, d.Due, d.Streak = now, now, 0
				p.Drills = append(p.Drills, d)
			}
		}
		return nil
	})
}

// Answer records a right or wrong answer to the drill of a position, if it is still there.
func (t Training) Answer(now time.Time, position core.Position, right bool) (Progress, error) {
	return t.change(func(p *Progress) error {
		if i := p.index(position); i >= 0 {
			p.Drills[i].answer(right, now)
		}
		return nil
	})
}

// FinishLesson marks a lesson as done.
func (t Training) FinishLesson(id string) (Progress, error) {
	return t.change(func(p *Progress) error {
		if !slices.Contains(p.Lessons, id) {
			p.Lessons = append(p.Lessons, id)
		}
		return nil
	})
}

// SolvePuzzle counts one more endgame puzzle of a difficulty.
func (t Training) SolvePuzzle(difficulty string) (Progress, error) {
	return t.change(func(p *Progress) error {
		p.Puzzles[difficulty]++
		return nil
	})
}

func (t Training) change(edit func(*Progress) error) (Progress, error) {
	unlock, err := t.lock()
	if err != nil {
		progress, _, _ := t.read()
		return progress, err
	}
	defer unlock()
	progress, free, unreadable := t.read()
	if !free {
		return progress, unreadable
	}
	if err = edit(&progress); err == nil {
		err = t.save(progress)
	}
	return progress, errors.Join(unreadable, err)
}

func (t Training) lock() (unlock func(), err error) {
	dir := filepath.Dir(t.path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(dir, ".training.lock"))
	if _, err := lock.TryLockContext(ctx, 2*time.Millisecond); err != nil {
		return nil, fmt.Errorf("locking %s: %w", t.path, err)
	}
	return func() { _ = lock.Unlock() }, nil
}

// read sets a damaged file aside, and reports whether the path may be written. A newer release's
// file stays where that release will look for it.
func (t Training) read() (progress Progress, free bool, err error) {
	data, err := os.ReadFile(t.path)
	if err == nil {
		if progress, err = decodeProgress(data); err == nil {
			return progress, true, nil
		}
	}
	progress = Progress{Puzzles: map[string]int{}}
	if errors.Is(err, fs.ErrNotExist) {
		return progress, true, nil
	}
	if fault, ok := errors.AsType[*persist.Fault](err); ok && fault.Cause == persist.NewerVersion {
		return progress, false, &Unreadable{t.path, err}
	}
	free, err = setAside(t.path, err)
	return progress, free, err
}

func (t Training) save(progress Progress) error {
	data, err := encodeProgress(progress)
	if err != nil {
		return err
	}
	return write(t.path, data)
}
