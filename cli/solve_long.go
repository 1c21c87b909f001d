package cli

import (
	"fmt"
	"io"
	"math"
	"time"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"othello/ai"
)

// spareMemory is a quarter of what the computer, or the container, has. If that is unknown, it is nothing.
func spareMemory() int {
	total, _ := memlimit.FromSystem()
	if limit, err := memlimit.FromCgroup(); err == nil {
		total = min(total, limit)
	}
	return int(min(total/4, math.MaxInt))
}

// The wait for the next line of progress is half the time spent, within these bounds.
const shortestSilence, longestSilence = 5 * time.Second, time.Minute

// showProgress says how a long search stands, on a line of its own each time.
func showProgress(out io.Writer, number int) func(ai.Result) {
	next := shortestSilence
	return func(r ai.Result) {
		best := r.Best()
		if r.Elapsed < next || best.Exact() {
			return
		}
		next = r.Elapsed + min(max(r.Elapsed/2, shortestSilence), longestSilence)
		reach := fmt.Sprintf("at depth %d", best.Depth)
		if best.Depth >= r.Position.Empties().Count() {
			reach = fmt.Sprintf("to the end at %d%%", best.Confidence.Percent())
		}
		fmt.Fprintf(out, "%3d. so far %v %+.1f %s, after %v and %d million nodes\n",
			number, r.Move(), best.Score.Discs(), reach, r.Elapsed.Truncate(time.Second), r.Nodes/1e6)
	}
}
