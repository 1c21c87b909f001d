// Package home keeps the user's data: settings, the game in progress and the library.
package home

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"othello/persist"
)

// Dir is the folder of the user's data: OTHELLO_HOME, or else the platform's usual place.
func Dir() (string, error) {
	if dir := os.Getenv("OTHELLO_HOME"); dir != "" {
		return filepath.Abs(dir)
	}
	config, err := os.UserConfigDir()
	return filepath.Join(config, "othello"), err
}

const unreadableMark = ".unreadable-"

// Unreadable is the error for one of our own files that could not be used.
// The file has been renamed, so that nothing overwrites it.
type Unreadable struct {
	// KeptAs is where the file is now.
	KeptAs string
	Cause  error
	// Restored says that the file has been written again, as it last was whole.
	Restored bool
}

func (e *Unreadable) Error() string {
	return fmt.Sprintf("%v; the file is kept as %s", e.Cause, e.KeptAs)
}

func (e *Unreadable) Unwrap() error { return e.Cause }

// setAside renames an unreadable file. It reports whether the path is now free to write.
func setAside(path string, cause error) (free bool, err error) {
	if _, err := os.Lstat(path); err != nil {
		return true, nil //nolint:nilerr // there is no file to keep; any other trouble shows in the first write
	}
	extension := filepath.Ext(path)
	aside := strings.TrimSuffix(path, extension) + unreadableMark + timestamp() + extension
	if os.Rename(path, aside) != nil {
		return false, &Unreadable{KeptAs: path, Cause: cause}
	}
	return true, &Unreadable{KeptAs: aside, Cause: cause}
}

func timestamp() string { return time.Now().Format("20060102-150405.000000") }

// write saves a file atomically, making its folder if need be.
func write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return persist.WriteFile(path, data)
}

// sweep removes the temporary files of saves that a crash cut short. A recent one may be another copy's.
func sweep(dir string) {
	files, _ := os.ReadDir(dir) // no folder, nothing to sweep
	for _, file := range files {
		if name := file.Name(); strings.HasPrefix(name, ".") && strings.HasSuffix(name, ".tmp") {
			if info, err := file.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
				_ = os.Remove(filepath.Join(dir, name))
			}
		}
	}
}
