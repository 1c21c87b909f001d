package ai

import (
	"math"
	"time"

	"othello/core"
)

// Clock is one side's time for the rest of a game.
type Clock struct {
	// Running is false in a game without clocks.
	Running         bool
	Left, Increment time.Duration
	// Floor is the time that each move gets once Left has run out (byo-yomi).
	Floor time.Duration
}

// Terms are limits on a move from outside. The highest level uses all of a clock, and takes up to
// three seconds a move without one. The others can only be made to think less than they would.
type Terms struct {
	Clock Clock
	// Depth is the most moves to look ahead in the midgame, unless it is zero.
	Depth int
	// brisk keeps to three seconds a move however long the clock is, as a person may be waiting.
	brisk bool
}

const (
	// longestThought leaves a loaded machine half a second to keep within three seconds a move.
	longestThought = 2500 * time.Millisecond
	// moveOverhead is kept back for each move still to be sent.
	moveOverhead = 500 * time.Microsecond
	// reserve is kept back for the operating system's hiccups.
	reserve = 10 * time.Millisecond
	// solveBonus is how many more empty squares than its depth a search can solve as quickly.
	solveBonus = 6
)

// DepthLimits is a midgame depth, with the exact ending that takes about as long.
func DepthLimits(depth int) Limits {
	return Limits{Depth: depth, SolveEmpties: depth + min(depth-1, solveBonus)}
}

func (t Terms) limits(p core.Position) Limits {
	limits := DepthLimits(t.Depth)
	limits.Time, limits.Enough = longestThought, longestThought/2
	if t.Clock.Running {
		share, most := t.Clock.budget(p.Empties().Count())
		limits.Time, limits.Enough = most, share*3/5+1
	}
	if t.brisk {
		limits.Time, limits.Enough = min(limits.Time, longestThought), min(limits.Enough, longestThought/2)
	}
	if p.Moves().Count() < 2 {
		limits.Enough = min(limits.Enough/100+1, time.Millisecond)
	}
	return limits
}

// budget divides the time among the moves before the game is solved: later ones cost next to nothing.
// It gives the usual time for this move, and the most.
func (c Clock) budget(empties int) (share, most time.Duration) {
	spare := max(c.Left-reserve-time.Duration(empties/2)*moveOverhead, c.Left/4, time.Microsecond)
	solvedFrom := 20 + 1.1*math.Log(spare.Seconds())
	moves := max((float64(empties)-solvedFrom)/2, 0) + 1.5
	share = time.Duration(float64(spare)/moves) + c.Increment
	return share + c.Floor/2, min(2*share, spare*3/5) + max(c.Floor*4/5-reserve, c.Floor/4)
}
