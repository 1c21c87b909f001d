package ai

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Level is a built-in bot: a strength from 1 to MaxLevel, or one of the three classic bots.
type Level int

const (
	// DefaultLevel stands in where nothing names a level.
	DefaultLevel Level = 3
	// MaxLevel is full strength.
	MaxLevel Level = 12
)

// The classic bots, which do not look ahead and break ties at random.
const (
	// Random plays any legal move.
	Random Level = MaxLevel + 1 + iota
	// Greedy flips the most discs.
	Greedy
	// Centre flips the most discs from within c3-f6, else takes a corner, else flips the most.
	Centre
)

// Levels lists the numbered levels from the weakest, and then the classic bots.
func Levels() []Level {
	var levels []Level
	for l := Level(1); l <= Centre; l++ {
		levels = append(levels, l)
	}
	return levels
}

// ParseLevel reads what String writes, in either case.
func ParseLevel(name string) (Level, bool) {
	levels := Levels()
	i := slices.IndexFunc(levels, func(l Level) bool { return strings.EqualFold(l.String(), name) })
	if i < 0 {
		return 0, false
	}
	return levels[i], true
}

func (l Level) String() string {
	switch l {
	case Random:
		return "random"
	case Greedy:
		return "greedy"
	case Centre:
		return "centre"
	default:
		return strconv.Itoa(int(l))
	}
}

// UnmarshalText is ParseLevel for flags.
func (l *Level) UnmarshalText(name []byte) error {
	level, ok := ParseLevel(string(name))
	if !ok {
		return fmt.Errorf("%q is not a level: use 1 to %v, %v, %v or %v", name, MaxLevel, Random, Greedy, Centre)
	}
	*l = level
	return nil
}
