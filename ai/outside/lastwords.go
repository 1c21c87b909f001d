package outside

import (
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var complaint = regexp.MustCompile(`(?i)error|exception|panic|fatal|fail|cannot|can't|unable|not found|no such|assert`)

// lastWords picks, from the last lines that an engine wrote besides its replies, the one that best
// says why it stopped: a complaint on either stream, or else the end of its error stream.
func lastWords(lines []string) string {
	var last string
	for _, line := range slices.Backward(lines) {
		words, isError := strings.CutPrefix(line, errorMark)
		words = strings.TrimPrefix(words, outputMark)
		switch {
		case strings.HasPrefix(words, "at "): // a line of a stack trace
		case complaint.MatchString(words):
			return words
		case isError && last == "":
			last = words
		}
	}
	return last
}

// stoppedBy is the failure of an engine that ended by itself.
func stoppedBy(state *os.ProcessState, remarks []string) *Failure {
	const windowsFaults = 0xc0000000 // and the -1 of a signal is above them too
	switch words := lastWords(remarks); {
	case words != "":
		return newFailure(Complained, words)
	case uint32(state.ExitCode()) >= windowsFaults:
		return newFailure(Crashed, "")
	}
	return newFailure(Exited, strconv.Itoa(state.ExitCode()))
}

func (f *Failure) isStop() bool {
	return f.Cause == Complained || f.Cause == Crashed || f.Cause == Exited
}
