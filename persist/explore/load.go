package explore

import (
	"context"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// The limits on one load. Files that hold no games count, and so do copies of a game and damaged ones.
const (
	MaxFiles = 200_000
	MaxGames = 3_000_000
)

// maxReaders bounds memory, since a file takes several times its size while it is read.
const maxReaders = 4

// Load reads files, and folders with all below them. What cannot be read becomes one of the index's
// Problems, and the rest loads. Unless progress is nil, it gets the part done, from 0 to 1, at most
// once for each per cent and from any goroutine. The error is the context's, or a Problem for a limit.
func Load(ctx context.Context, paths []string, progress func(done float64)) (*Index, error) {
	return new(Index).Reload(ctx, paths, progress)
}

// Reload is Load, but takes from x the files whose size and time have not changed.
func (x *Index) Reload(ctx context.Context, paths []string, progress func(done float64)) (*Index, error) {
	w := walker{folders: map[string]bool{}}
	for _, path := range paths {
		if err := w.visit(ctx, path, true); err != nil {
			return nil, err
		}
	}
	// A file that is both chosen and in a chosen folder is read once, as chosen.
	slices.SortStableFunc(w.sources, func(a, b source) int { return strings.Compare(a.path, b.path) })
	var sources []source
	for _, s := range w.sources {
		if last := len(sources) - 1; last >= 0 && sources[last].path == s.path {
			sources[last].chosen = sources[last].chosen || s.chosen
		} else {
			sources = append(sources, s)
		}
	}
	files, err := x.readChanged(ctx, sources, newMeter(sources, progress))
	if err != nil {
		return nil, err
	}
	problems := w.problems
	for _, f := range files {
		if f.problem != nil {
			problems = append(problems, *f.problem)
		}
	}
	return newIndex(files, append(problems, foldersWithoutGames(paths, files, problems)...)), nil
}

func (x *Index) readChanged(ctx context.Context, sources []source, m *meter) ([]*file, error) {
	earlier := map[string]*file{}
	for _, f := range x.orEmpty().files {
		// A file that could not be read may have been locked, so it is tried again.
		if f.problem == nil || f.problem.Trouble == PartlyDamaged {
			earlier[f.path] = f
		}
	}
	unchanged := func(s source) *file {
		if f := earlier[s.path]; f != nil && f.size == s.size && f.modified.Equal(s.modified) && f.chosen == s.chosen {
			return f
		}
		return nil
	}
	if err := checkGameCount(ctx, sources, unchanged); err != nil {
		return nil, err
	}
	files := make([]*file, len(sources))
	var taken, games atomic.Int64
	readers, ctx := errgroup.WithContext(ctx)
	for range min(runtime.GOMAXPROCS(0), maxReaders) {
		readers.Go(func() error {
			k := newPacker()
			for i := int(taken.Add(1)) - 1; i < len(sources) && ctx.Err() == nil; i = int(taken.Add(1)) - 1 {
				s, progress := sources[i], m.track(sources[i])
				f := unchanged(s)
				if f == nil {
					f = readFile(ctx, s, k, progress)
				}
				files[i] = f
				progress(1)
				if games.Add(int64(len(f.games))) > MaxGames {
					return Problem{Trouble: TooManyGames, Path: s.path, Count: MaxGames}
				}
			}
			return ctx.Err()
		})
	}
	return files, readers.Wait()
}

// foldersWithoutGames finds the chosen folders that gave neither a game nor a problem.
func foldersWithoutGames(paths []string, files []*file, problems []Problem) (empty []Problem) {
	accounted := map[string]bool{}
	account := func(path string) {
		for path = filepath.Clean(path); !accounted[path]; path = filepath.Dir(path) {
			accounted[path] = true
		}
	}
	for _, f := range files {
		if len(f.games) > 0 || f.chosen {
			account(f.path)
		}
	}
	for _, p := range problems {
		account(p.Path)
	}
	for _, path := range paths {
		// Clean keeps the last separator only of a root, and Dir gives one to that of a network share.
		if !accounted[filepath.Clean(path+string(filepath.Separator))] {
			empty = append(empty, Problem{Trouble: NoGames, Path: path})
		}
	}
	return empty
}
