//go:build unix

package home_test

import (
	"errors"
	"os"
	"os/exec"
	"syscall"
	"testing"

	"othello/core/coretest"
	"othello/persist"
	"othello/persist/home"
)

func TestGamesThatTheDiskRefusedAreWrittenOnceItHasRoom(t *testing.T) {
	if os.Getenv("OTHELLO_TEST_ALONE") == "" { // the limit would fall on the log that go test keeps, too
		alone := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		alone.Env = append(os.Environ(), "OTHELLO_TEST_ALONE=1")
		if output, err := alone.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		return
	}
	dir, game := t.TempDir(), coretest.Game(t, coretest.WipeOut)
	kept := func() int {
		files, err := home.Matches(dir)
		must(t, err)
		file, err := persist.ReadFile(t.Context(), files[0].Path, nil)
		if must(t, err); len(files) != 1 || file.SkippedCount > 0 {
			t.Fatalf("%d files, and %d broken games", len(files), file.SkippedCount)
		}
		return len(file.Games)
	}
	log := home.NewMatchLog(dir)
	must(t, log.Add(game))

	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	data, _, _ := persist.Encode(persist.GGF, game)
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: uint64(len(data) * 3 / 2), Max: limit.Max}))
	refusals := []error{log.Add(game), log.Add(game), log.Flush()}
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
	for _, err := range refusals {
		if !errors.Is(err, syscall.EFBIG) || kept() != 1 {
			t.Fatalf("a full disk gives %v, and holds %d games", err, kept())
		}
	}
	if must(t, log.Flush()); kept() != 3 {
		t.Errorf("%d games were kept", kept())
	}
}
