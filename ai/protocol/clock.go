package protocol

import (
	"strconv"
	"strings"
	"time"

	"othello/ai"
)

// parseTime reads [[hours:]minutes:]seconds, with fractions. Beyond a year, all times are alike.
func parseTime(text string) (time.Duration, bool) {
	const year = 365 * 24 * 3600
	var seconds float64
	for part := range strings.SplitSeq(strings.TrimSpace(text), ":") {
		n, err := strconv.ParseFloat(part, 64)
		if err != nil || !(n >= 0) {
			return 0, false
		}
		seconds = min(60*seconds+n, year)
	}
	return time.Duration(seconds * float64(time.Second)), true
}

// parseClock reads GGF's main/increment/grace. With no time at all, there is no clock.
func parseClock(text string) ai.Clock {
	main, _ := parseTime(field(text, 0))
	increment, _ := parseTime(field(text, 1))
	if main == 0 {
		main = increment
	}
	return ai.Clock{Running: main > 0, Left: main, Increment: increment}
}

// field is one of the parts between slashes, up to any comma, or empty if there are too few.
func field(text string, index int) string {
	parts := strings.SplitN(text, "/", index+2)
	if index >= len(parts) {
		return ""
	}
	part, _, _ := strings.Cut(parts[index], ",")
	return strings.TrimSpace(part)
}

// charge takes a move's time off a clock.
func charge(c *ai.Clock, spent time.Duration) { c.Left = max(c.Left-spent, 0) + c.Increment }
