package home

import (
	"slices"
	"time"

	"othello/core"
)

// Source is the kind of place that a drill came from.
type Source string

// The sources of drills.
const (
	FromGame    Source = "game"
	FromOpening Source = "opening"
)

// Drill is a position that the person got wrong, to be asked again.
type Drill struct {
	Position core.Position
	// Accepted is the set of right answers, and Played the move that the person made.
	Accepted core.Bitboard
	Played   core.Square
	Source   Source
	// Origin names the game or the opening. It is free text.
	Origin string

	// Added and Due are set when the drill is added. Streak counts right answers since the last wrong one.
	Added, Due time.Time
	Streak     int
}

// The schedule. A rest is a little short of whole days, so that it ends by the same evening.
const (
	retryAfter = 10 * time.Minute
	day, slack = 24 * time.Hour, 4 * time.Hour
)

var restDays = [...]time.Duration{1, 3, 7, 16, 35, 90}

// answer reschedules the drill. A right answer before it is due proves nothing, and changes nothing.
func (d *Drill) answer(right bool, now time.Time) {
	switch {
	case !right:
		d.Streak, d.Due = 0, now.Add(retryAfter)
	case !now.Before(d.Due):
		d.Due = now.Add(restDays[min(d.Streak, len(restDays)-1)]*day - slack)
		d.Streak = min(d.Streak, len(restDays)-1) + 1
	}
}

// sound reports whether the drill can be asked and answered.
func (d Drill) sound() bool {
	moves := d.Position.Moves()
	return d.Position.Mover&d.Position.Opponent == 0 && d.Accepted != 0 && d.Accepted&^moves == 0 &&
		(moves &^ d.Accepted).Has(d.Played) && d.Streak >= 0
}

// Progress is how far the person's training has come.
type Progress struct {
	Drills []Drill
	// Lessons has the IDs of the lessons done, and Puzzles counts those solved by difficulty.
	Lessons []string
	Puzzles map[string]int
}

// Due lists the drills to ask now, the longest overdue first.
func (p Progress) Due(now time.Time) []Drill {
	due := slices.DeleteFunc(slices.Clone(p.Drills), func(d Drill) bool { return d.Due.After(now) })
	slices.SortStableFunc(due, byDue)
	return due
}

// NextDue is when the first drill is or was due. It is false if there are none.
func (p Progress) NextDue() (time.Time, bool) {
	if len(p.Drills) == 0 {
		return time.Time{}, false
	}
	return slices.MinFunc(p.Drills, byDue).Due, true
}

func byDue(a, b Drill) int { return a.Due.Compare(b.Due) }

// Has reports whether there is a drill for a position, however the board is turned and whichever
// colour is to move.
func (p Progress) Has(position core.Position) bool { return p.index(position) >= 0 }

func (p Progress) index(position core.Position) int {
	var images [8]core.Position
	for y := range images {
		images[y] = position.Transform(core.Symmetry(y))
	}
	return slices.IndexFunc(p.Drills, func(d Drill) bool {
		d.Position.Turn = position.Turn
		return slices.Contains(images[:], d.Position)
	})
}
