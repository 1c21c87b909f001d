package outside

import (
	"bytes"
	"slices"
	"strings"
	"sync"
	"unicode"
)

const (
	// An engine floods its output when it writes more than this between two commands.
	floodLines, floodBytes = 100_000, 8 << 20
	// longestLine is the part of a line that is read.
	longestLine = 1 << 10
	keptLines   = 20
)

// transcript is the last lines of a conversation. It is safe for concurrent use.
type transcript struct {
	mutex sync.Mutex
	ring  [keptLines]struct{ mark, text string }
	added int
	// lines and bytes count what the engine has written since the last command.
	lines, bytes int
}

const sentMark, outputMark, errorMark = "> ", "< ", "! "

func (t *transcript) add(mark, text string) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	line := &t.ring[t.added%keptLines]
	line.mark, line.text = mark, text
	t.added++
	if mark == sentMark {
		t.lines, t.bytes = 0, 0
	}
}

// floods counts a piece of output, and reports whether there has been too much.
func (t *transcript) floods(output []byte) bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.lines += bytes.Count(output, []byte{'\n'})
	t.bytes += len(output)
	return t.lines > floodLines || t.bytes > floodBytes
}

func (t *transcript) last() []string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	var lines []string
	for i := max(t.added-keptLines, 0); i < t.added; i++ {
		line := t.ring[i%keptLines]
		lines = append(lines, line.mark+excerpt(line.text))
	}
	return slices.Clip(lines)
}

// lineWriter cuts one of an engine's streams into lines, which keep their indents, and drops the empty ones.
// It never blocks, so neither does the engine.
type lineWriter struct {
	log     *transcript
	onLine  func(string)
	onFlood func()
	partial []byte
}

func (w *lineWriter) Write(output []byte) (int, error) {
	for piece := range bytes.Lines(output) {
		w.partial = append(w.partial, piece[:min(len(piece), longestLine-len(w.partial))]...)
		if piece[len(piece)-1] == '\n' {
			w.flush()
		}
	}
	if w.log.floods(output) {
		w.flush()
		w.onFlood()
	}
	return len(output), nil
}

func (w *lineWriter) flush() {
	if line := strings.TrimRightFunc(strings.TrimPrefix(string(w.partial), "\ufeff"), unicode.IsSpace); line != "" {
		w.onLine(line)
	}
	w.partial = w.partial[:0]
}
