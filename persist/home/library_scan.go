package home

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"othello/core"
	"othello/persist"
)

// List looks at every file, and has every game, newest first. It names the files that it could not read.
func (l *Library) List(ctx context.Context) (games []Stored, unreadable []string, err error) {
	if err := l.Scan(ctx); err != nil {
		return nil, nil, err
	}
	all, unreadable, err := l.Games(ctx)
	slices.SortFunc(all, NewestFirst)
	for _, game := range all {
		games = append(games, *game)
	}
	return games, unreadable, err
}

// Games is a quick List in no order. Until the next Scan, it may miss what an editor has changed within a file.
func (l *Library) Games(ctx context.Context) (games []*Stored, unreadable []string, err error) {
	err = l.catchUp(ctx)
	x := l.index
	x.locked(func() {
		games, unreadable = slices.AppendSeq(make([]*Stored, 0, len(x.byPath)), maps.Values(x.byPath)), x.unreadable
	})
	return games, unreadable, err
}

// catchUp scans only if another program has been at the folder.
func (l *Library) catchUp(ctx context.Context) error {
	l.opening.Do(l.openIndex)
	mark, current := l.mark(), false
	if l.index.locked(func() { current = l.index.matches == mark }); current {
		return nil
	}
	return l.Scan(ctx)
}

// Scan brings the index up to date. It reads only the files whose size or time has changed.
func (l *Library) Scan(ctx context.Context) error {
	l.opening.Do(l.openIndex)
	mark, known := l.mark(), l.index.files()
	paths, err := l.paths()
	if err != nil {
		return err
	}
	var unreadable []string
	var noting sync.Mutex
	err = inParallel(ctx, len(paths), func(i int) {
		path, old := paths[i], known[paths[i]]
		game, err := readStored(ctx, path, old)
		if ctx.Err() == nil && game != old {
			l.index.replace(path, old, game)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			noting.Lock()
			defer noting.Unlock()
			unreadable = append(unreadable, path)
		}
	})
	if err != nil {
		return err
	}
	for _, path := range paths {
		delete(known, path)
	}
	for path, gone := range known {
		l.index.replace(path, gone, nil)
	}
	slices.Sort(unreadable)
	l.index.locked(func() { l.index.matches, l.index.unreadable = mark, unreadable })
	return nil
}

// paths has the game files, in no order.
func (l *Library) paths() (paths []string, err error) {
	folder, err := os.Open(l.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer func() { _ = folder.Close() }()
	names, err := folder.Readdirnames(-1)
	for _, name := range names {
		if isGameFile(name) {
			paths = append(paths, l.dir+string(filepath.Separator)+name)
		}
	}
	return paths, err
}

// readStored returns old, which may be nil, if that still describes the file.
func readStored(ctx context.Context, path string, old *Stored) (*Stored, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if old != nil && info.ModTime().Equal(old.Saved) && info.Size() == old.Size {
		return old, nil
	}
	file, err := persist.ReadFile(ctx, path, nil)
	if err != nil {
		return nil, err
	}
	e := &file.Games[0]
	complete(&e.Record, path)
	return &Stored{Info: e.Info, Seats: e.Seats, Record: e.Record, Line: e.Line, End: e.End, Path: path, Size: info.Size(), Saved: info.ModTime()}, nil
}

// Examine reads games, and keeps in the index what find makes of each. It gets nil for a file that cannot be read.
func (l *Library) Examine(ctx context.Context, games []*Stored, find func(*core.Game) Findings) error {
	return inParallel(ctx, len(games), func(i int) {
		examined := *games[i]
		game, _ := examined.Read()
		examined.Findings = find(game)
		l.index.replace(examined.Path, games[i], &examined)
	})
}

// inParallel fails only if ctx ends.
func inParallel(ctx context.Context, count int, do func(i int)) error {
	var group errgroup.Group
	workers := runtime.GOMAXPROCS(0)
	for worker := range workers {
		group.Go(func() error {
			for i := worker; i < count && ctx.Err() == nil; i += workers {
				do(i)
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}
