//go:build unix

package gui

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// stall puts a pipe in a file's place, so that writing it hangs. The function lets one write through.
func stall(t *testing.T, path string) (release func()) {
	_ = os.Remove(path)
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	return func() {
		moved := path + ".pipe"
		pipe, err := os.Open(path) // which waits for the writer
		if err != nil || os.Rename(path, moved) != nil {
			t.Fatal(err)
		}
		defer func() { _ = pipe.Close() }()
		_, _ = io.Copy(io.Discard, pipe)
	}
}

func TestPlayGoesOnWhileTheDiskHangs(t *testing.T) {
	u := launch(t, t.TempDir(), "")
	u.waitForSaves()
	autosave := filepath.Join(u.dir, "current.othello")
	releaseAutosave := stall(t, autosave)
	u.click("f5")
	u.waitForBots()
	u.clickAnyMove()
	u.waitForBots()
	played := u.session.Game().MainLine().Transcript()
	releaseAutosave()
	u.store.Keep(u.session.Game()) // the pipe may have swallowed more than one write
	if u.waitForSaves(); len(played) != 8 || !strings.Contains(read(t, autosave), played) {
		t.Errorf("%s is saved as %s", played, read(t, autosave))
	}
}
