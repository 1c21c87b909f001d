package core

import (
	"strings"
	"time"
)

// TimeControl is each side's time for a game, and what every move adds. The zero value is no clock.
type TimeControl struct{ Main, Increment time.Duration }

// longestTime keeps sums of times far from overflowing.
const longestTime = 1000 * time.Hour

// ParseTimeControl reads "3s" or "5m+2s".
func ParseTimeControl(text string) (TimeControl, bool) {
	first, second, incremented := strings.Cut(text, "+")
	if !incremented {
		second = "0"
	}
	main, mainErr := time.ParseDuration(first)
	increment, incrementErr := time.ParseDuration(second)
	if mainErr != nil || incrementErr != nil || main <= 0 || increment < 0 || max(main, increment) > longestTime {
		return TimeControl{}, false
	}
	return TimeControl{main, increment}, true
}

// Timed reports whether there is a clock at all.
func (t TimeControl) Timed() bool { return t.Main > 0 }

// String is what ParseTimeControl reads, and empty for no clock.
func (t TimeControl) String() string {
	short := func(d time.Duration) string { return strings.Replace(d.String(), "m0s", "m", 1) }
	switch {
	case !t.Timed():
		return ""
	case t.Increment == 0:
		return short(t.Main)
	}
	return short(t.Main) + "+" + short(t.Increment)
}

// Clock is the time that each side has left.
type Clock struct {
	TimeControl
	Left [2]time.Duration
}

// NewClock gives both sides their full time.
func NewClock(t TimeControl) Clock { return Clock{t, [2]time.Duration{t.Main, t.Main}} }

// Low reports whether a side is down to its last tenth, but at least ten seconds and at most a minute.
func (c Clock) Low(side Color) bool {
	return c.Timed() && c.Left[side] <= min(max(c.Main/10, 10*time.Second), time.Minute)
}

// Fallen is the side that has run out of time, if one has.
func (c Clock) Fallen() (Color, bool) {
	if c.Left[White] <= 0 {
		return White, c.Timed()
	}
	return Black, c.Left[Black] <= 0 && c.Timed()
}
