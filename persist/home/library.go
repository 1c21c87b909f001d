package home

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"othello/core"
	"othello/persist"
)

// Library is a folder of .othello files, one for each game played or edited.
type Library struct{ dir string }

// LibraryIn is the library of a data folder.
func LibraryIn(dir string) Library { return Library{filepath.Join(dir, "library")} }

// Folder is where the files are. It does not exist until there is one.
func (l Library) Folder() string { return l.dir }

// Stored is one game of the library.
type Stored struct {
	persist.Entry
	Path  string
	Saved time.Time
}

// Add stores a game. The file is named after its content, so storing a game again changes nothing.
func (l Library) Add(game *core.Game) (path string, err error) {
	game = game.Clone()
	game.GoTo(game.Root().Last())
	data, _, err := persist.Encode(persist.Othello, game)
	if err != nil {
		return "", err
	}
	sum := sha256.Sum256(data)
	path = filepath.Join(l.dir, fmt.Sprintf("%s-%x%s", dateInName(game.Info.Date), sum[:8], persist.Othello.Extension()))
	if stored, err := os.ReadFile(path); err == nil && slices.Equal(stored, data) {
		return path, nil
	} else if err == nil {
		// Someone has changed that file since, so it is another game now.
		path = strings.TrimSuffix(path, persist.Othello.Extension()) + "-" + timestamp() + persist.Othello.Extension()
	}
	return path, write(path, data)
}

// dateInName lets a file manager sort the library. A date from a file could hold anything.
func dateInName(date string) string {
	if _, err := time.Parse(time.DateOnly, date); err == nil {
		return date
	}
	return "game"
}

// List reads every game, newest first, and names the files that it could not read.
func (l Library) List(ctx context.Context) (games []Stored, unreadable []string, err error) {
	files, err := os.ReadDir(l.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, err
	}
	files = slices.DeleteFunc(files, func(f fs.DirEntry) bool {
		return !strings.EqualFold(filepath.Ext(f.Name()), persist.Othello.Extension())
	})
	games = make([]Stored, len(files))
	var readers errgroup.Group
	workers := runtime.GOMAXPROCS(0)
	for worker := range workers {
		readers.Go(func() error {
			for i := worker; i < len(files) && ctx.Err() == nil; i += workers {
				games[i] = l.read(ctx, files[i])
			}
			return ctx.Err()
		})
	}
	if err := readers.Wait(); err != nil {
		return nil, nil, err
	}
	games = slices.DeleteFunc(games, func(g Stored) bool {
		if g.Saved.IsZero() {
			unreadable = append(unreadable, g.Path)
		}
		return g.Saved.IsZero()
	})
	slices.SortFunc(games, func(a, b Stored) int { return cmp.Or(b.Saved.Compare(a.Saved), strings.Compare(b.Path, a.Path)) })
	return games, unreadable, nil
}

// read leaves Saved zero for a file that it cannot read.
func (l Library) read(ctx context.Context, file fs.DirEntry) Stored {
	stored := Stored{Path: filepath.Join(l.dir, file.Name())}
	info, err := file.Info()
	if err != nil {
		return stored
	}
	if collection, err := persist.ReadFile(ctx, stored.Path, nil); err == nil {
		stored.Entry, stored.Saved = collection.Games[0], info.ModTime()
	}
	return stored
}

// Delete removes a game, and returns the function that puts it back as it was.
func (Library) Delete(game Stored) (undo func() error, err error) {
	data, err := os.ReadFile(game.Path)
	if err != nil {
		return nil, err
	}
	return func() error {
		if err := write(game.Path, data); err != nil {
			return err
		}
		return os.Chtimes(game.Path, game.Saved, game.Saved)
	}, os.Remove(game.Path)
}
