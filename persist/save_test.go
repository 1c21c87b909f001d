//go:build unix

package persist

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// checkFile also demands that the folder holds this many entries, and so no temporary file.
func checkFile(t *testing.T, path, content string, mode fs.FileMode, entries int) {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	stat, err := os.Lstat(path)
	must(t, err)
	files, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	if string(data) != content || stat.Mode() != mode || len(files) != entries {
		t.Errorf("got %q with mode %v among %v; want %q with mode %v", data, stat.Mode(), files, content, mode)
	}
}

func TestNewFileFollowsTheUmask(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o027))
	path := filepath.Join(t.TempDir(), strings.Repeat("é", 120)+".othello")
	must(t, WriteFile(path, []byte("new")))
	checkFile(t, path, "new", 0o640, 1)
}

func TestSavingThroughALinkKeepsLinkAndPermissions(t *testing.T) {
	folder := t.TempDir()
	target, link := putFile(t, folder, "game", "old"), filepath.Join(folder, "link")
	must(t, os.Chmod(target, 0o604))
	must(t, os.Symlink("game", link))
	must(t, WriteFile(link, []byte("new")))
	checkFile(t, target, "new", 0o604, 2)

	defer syscall.Umask(syscall.Umask(0o022))
	must(t, os.Remove(target))
	must(t, WriteFile(link, []byte("again")))
	checkFile(t, target, "again", 0o644, 2)
}

func TestReadOnlyFileIsKept(t *testing.T) {
	path := putFile(t, t.TempDir(), "game", "old")
	must(t, os.Chmod(path, 0o444))
	if err := WriteFile(path, []byte("new")); !errors.Is(err, fs.ErrPermission) {
		t.Errorf("got %v", err)
	}
	checkFile(t, path, "old", 0o444, 1)
}

func TestWriteThatFailsHalfwayLeavesTheOldFile(t *testing.T) {
	path := putFile(t, t.TempDir(), "game", "old")
	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: megabyte, Max: limit.Max}))
	err := WriteFile(path, make([]byte, 2*megabyte))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
	if !errors.Is(err, syscall.EFBIG) || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v", err)
	}
	checkFile(t, path, "old", 0o600, 1)
}

func TestBadPathsAreErrors(t *testing.T) {
	folder := t.TempDir()
	loop := filepath.Join(folder, "loop")
	must(t, os.Symlink("loop", loop))
	for path, want := range map[string]error{
		folder: syscall.EISDIR, loop: syscall.ELOOP, filepath.Join(folder, "missing", "game"): fs.ErrNotExist,
	} {
		if err := WriteFile(path, nil); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", path, err, want)
		}
	}
}
