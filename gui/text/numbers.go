package text

import (
	"fmt"
	"math"
	"time"
)

// Lead is a number of discs, rounded and signed.
func Lead(discs float64) string {
	switch whole := int(math.Round(discs)); {
	case whole > 0:
		return fmt.Sprintf("+%d", whole)
	case whole < 0:
		return fmt.Sprintf("–%d", -whole) // a dash, since Fyne's font has no minus sign
	}
	return "0"
}

// Count is a number, with its thousands marked.
func Count(n int) string { return printer.Sprint(n) }

// Percent is a share from 0 to 1.
func Percent(share float64) string { return T("%d%%", int(math.Round(100*share))) }

// Clock is the time left, rounded up so that it reads zero only when it is gone.
func Clock(left time.Duration) string {
	seconds := int((max(left, 0) + time.Second - 1) / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Minutes is a time for a clock.
func Minutes(count int) string { return N(count, "%d minute", "%d minutes", count) }

// Seconds is a time for a clock.
func Seconds(count int) string { return N(count, "%d second", "%d seconds", count) }

// Games counts games.
func Games(count int) string { return N(count, "%d game", "%d games", count) }
