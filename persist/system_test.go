package persist

import (
	"errors"
	"io/fs"
	"os"
	"testing"
	"time"
)

func TestCloudFilesAreFilesAndDevicesAreNot(t *testing.T) {
	for mode, want := range map[fs.FileMode]bool{
		0o666: true, fs.ModeIrregular | 0o666: true, fs.ModeIrregular | fs.ModeDir: false, fs.ModeNamedPipe: false, fs.ModeDevice: false,
	} {
		if IsFile(mode) != want {
			t.Errorf("%v: %v", mode, !want)
		}
	}
}

// On Windows the open file stops the first renames.
func TestSavingWaitsForAScannerToLetGo(t *testing.T) {
	path := putFile(t, t.TempDir(), "game", "old")
	scanner, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	closed := make(chan error)
	time.AfterFunc(100*time.Millisecond, func() { closed <- scanner.Close() })
	err = errors.Join(WriteFile(path, []byte("new")), <-closed)
	if data, _ := os.ReadFile(path); err != nil || string(data) != "new" {
		t.Errorf("the file holds %q: %v", data, err)
	}
}
