package persist

import (
	"os"
	"strings"
)

// TypedPath reads a path as people type or paste one: perhaps in quotes, and with ~ for their home folder.
func TypedPath(typed string) string {
	path := strings.TrimSpace(typed)
	if last := len(path) - 1; last > 0 && path[0] == path[last] && (path[0] == '"' || path[0] == '\'') {
		path = path[1:last]
	}
	if rest, found := strings.CutPrefix(path, "~"); found && (rest == "" || os.IsPathSeparator(rest[0])) {
		if home, err := os.UserHomeDir(); err == nil {
			return home + rest
		}
	}
	return path
}
