package home

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"othello/core"
	"othello/persist"
)

// Library is a folder of .othello files, one for each game that the user played, added or annotated.
// Any goroutine may call its methods, and all of them may wait for the disk.
type Library struct {
	dir string

	mutex sync.Mutex
	// listed holds the files that have been read, by name.
	listed map[string]Stored
	// seen has, for each game that this copy has had on the board, its file as this copy last knew it.
	seen map[string]version
}

// version is a file, and a digest of what it held.
type version struct {
	path   string
	digest [sha256.Size]byte
}

// LibraryIn is the library of a data folder.
func LibraryIn(dir string) *Library {
	return &Library{dir: filepath.Join(dir, "library"), seen: map[string]version{}}
}

// Folder is where the files are. It does not exist until there is one.
func (l *Library) Folder() string { return l.dir }

// Stored is one game of the library.
type Stored struct {
	persist.Entry
	Path  string
	Saved time.Time

	size int64
}

// List has every game, newest first, and names the files that it could not read.
// It reads only the files that have changed since the last call.
func (l *Library) List(ctx context.Context) (games []Stored, unreadable []string, err error) {
	files, err := os.ReadDir(l.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, err
	}
	files = slices.DeleteFunc(files, func(f fs.DirEntry) bool {
		return !strings.EqualFold(filepath.Ext(f.Name()), persist.Othello.Extension())
	})
	l.mutex.Lock()
	earlier := l.listed
	l.mutex.Unlock()
	games = make([]Stored, len(files))
	var readers errgroup.Group
	workers := runtime.GOMAXPROCS(0)
	for worker := range workers {
		readers.Go(func() error {
			for i := worker; i < len(files) && ctx.Err() == nil; i += workers {
				games[i] = l.read(ctx, files[i], earlier[files[i].Name()])
			}
			return ctx.Err()
		})
	}
	if err := readers.Wait(); err != nil {
		return nil, nil, err
	}
	listed := make(map[string]Stored, len(games))
	games = slices.DeleteFunc(games, func(g Stored) bool {
		if listed[filepath.Base(g.Path)] = g; g.Saved.IsZero() {
			unreadable = append(unreadable, g.Path)
		}
		return g.Saved.IsZero()
	})
	l.mutex.Lock()
	l.listed = listed
	l.mutex.Unlock()
	slices.SortFunc(games, func(a, b Stored) int { return cmp.Or(b.Saved.Compare(a.Saved), strings.Compare(b.Path, a.Path)) })
	return games, unreadable, nil
}

// read leaves Saved zero for a file that it cannot read.
func (l *Library) read(ctx context.Context, file fs.DirEntry, earlier Stored) Stored {
	stored := Stored{Path: filepath.Join(l.dir, file.Name())}
	info, err := file.Info()
	if err != nil {
		return stored
	}
	if info.ModTime().Equal(earlier.Saved) && info.Size() == earlier.size {
		return earlier
	}
	if collection, err := persist.ReadFile(ctx, stored.Path, nil); err == nil {
		stored.Entry, stored.Saved, stored.size = collection.Games[0], info.ModTime(), info.Size()
		complete(&stored.Record, stored.Path)
	}
	return stored
}

var idInName = regexp.MustCompile(`-([0-9a-f]{16})\.othello$`)

// complete gives a record to a file that has none: one of the first release, or one put there by hand.
func complete(record *core.Record, path string) {
	if record.Origin == core.Opened {
		record.Origin = core.Added
	}
	if record.ID != "" {
		return
	}
	if found := idInName.FindStringSubmatch(path); found != nil {
		record.ID = found[1]
	} else {
		record.ID = idOf(filepath.Base(path))
	}
}

func idOf(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

// Delete removes a game, and returns the function that puts it back as it was.
func (l *Library) Delete(game Stored) (undo func() error, err error) {
	if unlock, err := lock(l.dir); err == nil { // a full disk may have no room for a lock
		defer unlock()
	}
	data, err := os.ReadFile(game.Path)
	if err != nil {
		return nil, err
	}
	return func() error {
		if _, err := os.Lstat(game.Path); err == nil {
			return nil // it has been played on since
		}
		if err := write(game.Path, data); err != nil {
			return err
		}
		return os.Chtimes(game.Path, game.Saved, game.Saved)
	}, os.Remove(game.Path)
}
