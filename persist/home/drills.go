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
	// GameID is that of the game, and Kind the name of the concept behind the mistake. Either may be empty.
	GameID, Kind string
	// Depth is that of the review that found the mistake, or zero if that is not known.
	Depth int
	// Loss is what that review says the mistake cost, in discs, or zero if that is not known.
	Loss float64
	// Checked says that Accepted comes from searches of every move that ran to their end.
	Checked bool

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

// NeedsCheck reports whether the answers must be searched for before the drill is asked.
// Those of an opening are the moves of its line, which no search decides.
func (d Drill) NeedsCheck() bool { return d.Source == FromGame && !d.Checked }

// sound reports whether the drill can be asked and answered.
func (d Drill) sound() bool {
	moves := d.Position.Moves()
	return d.Position.Mover&d.Position.Opponent == 0 && d.Accepted != 0 && d.Accepted&^moves == 0 &&
		(moves &^ d.Accepted).Has(d.Played) && d.Streak >= 0
}

// Progress is how far the person's training has come.
type Progress struct {
	Drills []Drill
	// Lessons has the IDs of the lessons done, and Puzzles counts those solved, by kind.
	Lessons []string
	Puzzles map[string]int
	// Rating is zero until a puzzle has been Tried. Seen has the IDs of the latest ones.
	Rating, Tried int
	Seen          []uint32
	// Counting is the number of moves to count next, or zero at first.
	Counting int
	// Days has the time of each daily puzzle solved, in the zone where that was.
	Days []time.Time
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

// index finds the drill of a position, however the board is turned and whichever colour is to move.
func (p Progress) index(position core.Position) int {
	same := func(q core.Position) core.Position {
		q.Turn = core.Black
		return q.Canonical()
	}
	wanted, empties := same(position), position.Empties().Count()
	return slices.IndexFunc(p.Drills, func(d Drill) bool { return d.Position.Empties().Count() == empties && same(d.Position) == wanted })
}

// Add takes drills, due at once. A position that is already there keeps its schedule, and its drill too
// unless a deeper review has found the same mistake. A drill that cannot be answered is left out.
func (p *Progress) Add(now time.Time, drills ...Drill) {
	for _, d := range drills {
		if !d.sound() {
			continue
		}
		if i := p.index(d.Position); i < 0 {
			d.Added, d.Due, d.Streak = now, now, 0
			p.Drills = append(p.Drills, d)
		} else if old := p.Drills[i]; d.Depth > old.Depth && d.Source == old.Source && d.Position == old.Position && d.Played == old.Played {
			d.Added, d.Due, d.Streak = old.Added, old.Due, old.Streak
			p.Drills[i] = d
		}
	}
}

// Check gives a drill the answers that a finished search found. If the move that was played is one
// of them, it was no mistake, and the drill goes.
func (p *Progress) Check(position core.Position, accepted core.Bitboard) {
	i := slices.IndexFunc(p.Drills, func(d Drill) bool { return d.Position == position })
	if i < 0 {
		return
	}
	if p.Drills[i].Accepted, p.Drills[i].Checked = accepted, true; !p.Drills[i].sound() {
		p.Drills = slices.Delete(p.Drills, i, i+1)
	}
}

// Answer records a right or wrong answer to the drill of a position, if it is still there.
func (p *Progress) Answer(now time.Time, position core.Position, right bool) {
	if i := p.index(position); i >= 0 {
		p.Drills[i].answer(right, now)
	}
}
