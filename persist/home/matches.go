package home

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"othello/core"
	"othello/persist"
)

const matchTimeLayout = "2006-01-02-1504-"

// MatchFolder holds a file for each match that was run in the window.
func MatchFolder(dir string) string { return filepath.Join(dir, "matches") }

// MatchFile is a match that was kept.
type MatchFile struct {
	Path string
	// Began is the local time, to the minute.
	Began time.Time

	modified time.Time
}

// Matches lists the matches that were kept, the latest first.
func Matches(dir string) (files []MatchFile, err error) {
	entries, err := os.ReadDir(MatchFolder(dir))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		name := entry.Name()
		info, err := entry.Info()
		if err != nil || info.IsDir() || info.Size() == 0 || !strings.HasSuffix(name, persist.GGF.Extension()) {
			continue
		}
		began, err := time.ParseInLocation(matchTimeLayout, name[:min(len(name), len(matchTimeLayout))], time.Local)
		if err != nil { // it has been renamed
			began = info.ModTime()
		}
		files = append(files, MatchFile{filepath.Join(MatchFolder(dir), name), began, info.ModTime()})
	}
	slices.SortFunc(files, func(a, b MatchFile) int {
		if a.Began.Equal(b.Began) {
			return b.modified.Compare(a.modified)
		}
		return b.Began.Compare(a.Began)
	})
	return files, err
}

// MatchLog is the file of one match. It grows by a game at a time, so a crash loses at most the last.
// What the disk refuses is tried again with each later game, and by Flush.
type MatchLog struct {
	dir   string
	began time.Time
	// path is empty until there is a file, of which written bytes are whole games.
	path      string
	written   int64
	unwritten []byte
}

// NewMatchLog touches no disk. The file is named after the time.
func NewMatchLog(dir string) *MatchLog { return &MatchLog{dir: dir, began: time.Now()} }

// Add appends a game.
func (l *MatchLog) Add(game *core.Game) error {
	data, _, err := persist.Encode(persist.GGF, game)
	if err != nil {
		return err
	}
	l.unwritten = append(l.unwritten, data...)
	return l.write(false)
}

// Flush returns once every game is on the disk.
func (l *MatchLog) Flush() error {
	if l.path == "" && len(l.unwritten) == 0 {
		return nil
	}
	return l.write(true)
}

func (l *MatchLog) write(sync bool) error {
	file, err := l.open()
	if err != nil {
		return err
	}
	if _, err = file.WriteAt(l.unwritten, l.written); err != nil {
		_ = file.Truncate(l.written) // If half a game stays, the next write covers it.
	} else if sync {
		err = persist.Sync(file)
	}
	if err = errors.Join(err, file.Close()); err == nil {
		l.written, l.unwritten = l.written+int64(len(l.unwritten)), nil
	}
	return err
}

func (l *MatchLog) open() (*os.File, error) {
	if l.path != "" {
		return os.OpenFile(l.path, os.O_WRONLY, 0)
	}
	if err := os.MkdirAll(MatchFolder(l.dir), 0o700); err != nil {
		return nil, err
	}
	file, err := os.CreateTemp(MatchFolder(l.dir), l.began.Format(matchTimeLayout)+"*"+persist.GGF.Extension())
	if err == nil {
		l.path = file.Name()
	}
	return file, err
}
