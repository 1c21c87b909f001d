package explore

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"othello/persist"
)

// source is a file as it was found. While it stays the same, the file need not be read again.
type source struct {
	path     string
	size     int64
	modified time.Time
	// chosen says that the user named the file, and not just a folder above it.
	chosen bool
}

// walker lists the files under some paths.
type walker struct {
	sources  []source
	problems []Problem
	// folders holds the real paths of those entered, since links can form a loop.
	folders map[string]bool
	visited int
}

func (w *walker) visit(ctx context.Context, path string, chosen bool) error {
	if w.visited++; w.visited > MaxFiles {
		return Problem{Trouble: TooManyFiles, Path: filepath.Dir(path), Count: MaxFiles}
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		if chosen || hasGameExtension(path) {
			w.problems = append(w.problems, failure(path, err))
		}
	case info.IsDir():
		return w.enter(ctx, path)
	case chosen || persist.IsFile(info.Mode()):
		w.sources = append(w.sources, source{path, info.Size(), info.ModTime(), chosen})
	}
	return ctx.Err()
}

func (w *walker) enter(ctx context.Context, folder string) error {
	entries, err := w.unseenEntries(folder)
	if err != nil {
		w.problems = append(w.problems, failure(folder, err))
	}
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		if err := w.visit(ctx, filepath.Join(folder, entry.Name()), false); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (w *walker) unseenEntries(folder string) ([]fs.DirEntry, error) {
	target, err := filepath.EvalSymlinks(folder)
	if err != nil { // as on some network and cloud drives, which can be read all the same
		target = folder
	}
	if w.folders[target] {
		return nil, nil
	}
	w.folders[target] = true
	return os.ReadDir(folder)
}
