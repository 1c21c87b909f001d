// Package explore indexes collections of games, to tell what was played from a position and by whom.
package explore

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
)

// Index is a set of games, newest first, with none twice. It never changes, so any goroutine may
// query it. A nil *Index is empty.
type Index struct {
	files    []*file
	games    []*game
	problems []Problem
}

// Len is the number of games.
func (x *Index) Len() int { return len(x.orEmpty().games) }

// Problems lists what went wrong while loading. The caller must not change the slice.
func (x *Index) Problems() []Problem { return x.orEmpty().problems }

// Within is the games of one of the files or folders that were loaded, even those that another has too.
func (x *Index) Within(path string) *Index {
	return newIndex(slices.DeleteFunc(slices.Clone(x.orEmpty().files), func(f *file) bool {
		below, err := filepath.Rel(path, f.path)
		return err != nil || !filepath.IsLocal(below)
	}), nil)
}

func (x *Index) orEmpty() *Index {
	if x == nil {
		return &Index{}
	}
	return x
}

func newIndex(files []*file, problems []Problem) *Index {
	// Among games of one date, the file saved last comes first, and a file keeps its own order.
	slices.SortStableFunc(files, func(a, b *file) int {
		return cmp.Or(b.modified.Compare(a.modified), strings.Compare(b.path, a.path))
	})
	games := distinctGames(files)
	// Plain numbers sort several times faster than games do.
	order := make([]uint64, len(games))
	for i, g := range games {
		order[i] = uint64(^g.date)<<32 | uint64(i)
	}
	slices.Sort(order)
	x := &Index{files: files, games: make([]*game, len(games)), problems: problems}
	for i, key := range order {
		x.games[i] = games[uint32(key)]
	}
	return x
}

// distinctGames keeps the first copy of each game.
func distinctGames(files []*file) []*game {
	count := 0
	for _, f := range files {
		count += len(f.games)
	}
	games, seen := make([]*game, 0, count), make(map[uint64]struct{}, count)
	named := namedArchiveGames(files)
	for _, f := range files {
		for i := range f.games {
			g := &f.games[i]
			if _, again := seen[g.identity]; !again && (!f.nameless || !named[g.playHash()]) {
				seen[g.identity] = struct{}{}
				games = append(games, g)
			}
		}
	}
	return games
}

// namedArchiveGames lets a WTHOR file that was copied away from its name files be told for a copy.
func namedArchiveGames(files []*file) map[uint64]bool {
	if !slices.ContainsFunc(files, func(f *file) bool { return f.nameless }) {
		return nil
	}
	named := map[uint64]bool{}
	for _, f := range files {
		if f.archive && !f.nameless {
			for i := range f.games {
				named[f.games[i].playHash()] = true
			}
		}
	}
	return named
}
