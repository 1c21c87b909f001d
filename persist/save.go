package persist

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/natefinch/atomic"
)

// WriteFile replaces a file in one step, so that a failure or a crash leaves the old one whole.
// It writes through a symbolic link, keeps an existing file's permissions, and refuses a read-only
// file. The error is an *fs.PathError that names path.
func WriteFile(path string, data []byte) error {
	err := save(path, data)
	if err == nil {
		return nil
	}
	// The system's error may name the temporary file, which means nothing to the user.
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return &fs.PathError{Op: "write", Path: path, Err: err}
}

func save(path string, data []byte) error {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return replace(linkTarget(path), data, nil)
	case err != nil:
		return err
	case !IsFile(old.Mode()):
		// A device or a pipe must stay what it is, and a folder gives the right error.
		return os.WriteFile(path, data, 0o666)
	case old.Mode().Perm()&0o222 == 0:
		return fs.ErrPermission
	}
	return replace(linkTarget(path), data, old)
}

// linkTarget follows symbolic links, even to a file that does not exist yet.
func linkTarget(path string) string {
	target, err := os.Readlink(path)
	if err != nil {
		return path
	}
	if !filepath.IsAbs(target) {
		// Not filepath.Join, which would resolve ".." without regard to linked folders.
		folder, _ := filepath.Split(path)
		target = folder + target
	}
	return linkTarget(target)
}

// replace makes its own temporary file, since atomic.WriteFile ignores the umask for a new file
// and flattens errors to text.
func replace(path string, data []byte, old fs.FileInfo) error {
	folder, _ := filepath.Split(path)
	temporary := folder + "." + rand.Text() + ".tmp"
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // Some file systems have no permissions to keep.
	}
	if _, err = file.Write(data); err == nil {
		err = Sync(file)
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary)
		return err
	}
	syncFolder(folder + ".")
	return nil
}

// Sync is file.Sync, and no failure on the network shares that cannot do it.
func Sync(file *os.File) error {
	if err := file.Sync(); !errors.Is(err, errors.ErrUnsupported) && !errors.Is(err, syscall.EINVAL) {
		return err
	}
	return nil
}

// rename waits some two seconds in all for a file that another program holds.
func rename(from, to string) error {
	for wait := 5 * time.Millisecond; ; wait *= 2 {
		if err := atomic.ReplaceFile(from, to); !mayBeHeld(err) || wait > 2*time.Second {
			return err
		}
		time.Sleep(wait)
	}
}

// syncFolder makes a rename outlast a power cut, on the systems that can sync a folder.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}
