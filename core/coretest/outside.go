package coretest

import (
	"os"
	"path/filepath"
	"testing"
)

// OutsideData is a path in the folder of other people's files. Without that the test is skipped.
func OutsideData(t testing.TB, path string) string {
	t.Helper()
	folder := os.Getenv("OTHELLO_TESTDATA")
	if folder == "" {
		t.Skip("OTHELLO_TESTDATA is not set")
	}
	return filepath.Join(folder, path)
}
