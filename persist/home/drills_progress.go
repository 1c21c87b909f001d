package home

import (
	"slices"
	"time"
)

// FinishLesson marks a lesson as done.
func (p *Progress) FinishLesson(id string) {
	if !slices.Contains(p.Lessons, id) {
		p.Lessons = append(p.Lessons, id)
	}
}

// TryPuzzle records the first answer to a puzzle, and the rating that came of it.
func (p *Progress) TryPuzzle(id uint32, solved bool, rating int) {
	const remembered = 400
	p.Rating, p.Tried, p.Seen = rating, p.Tried+1, append(p.Seen[max(0, len(p.Seen)+1-remembered):], id)
	if solved {
		p.Puzzles["rated"]++
	}
}

// Solved is the number of puzzles solved, of every kind.
func (p Progress) Solved() (solved int) {
	for _, count := range p.Puzzles {
		solved += count
	}
	return solved
}

// date numbers the day that a time has in its own zone.
func date(t time.Time) int {
	year, month, dayOfMonth := t.Date()
	return int(time.Date(year, month, dayOfMonth, 0, 0, 0, 0, time.UTC).Unix() / int64(day/time.Second))
}

// SolvedOn reports whether the daily puzzle of a time's date has been solved.
func (p Progress) SolvedOn(t time.Time) bool {
	return slices.ContainsFunc(p.Days, func(solved time.Time) bool { return date(solved) == date(t) })
}

// SolveDaily records that the puzzle which was set at some time has been solved.
func (p *Progress) SolveDaily(set time.Time) {
	if !p.SolvedOn(set) {
		p.Days = append(p.Days, set.Truncate(time.Second))
	}
}

// DaysInARow is the streak of daily puzzles. It lasts until the end of the day after the latest.
func (p Progress) DaysInARow(now time.Time) (streak int) {
	days := slices.SortedFunc(slices.Values(p.Days), func(a, b time.Time) int { return date(b) - date(a) })
	// Someone who has flown west may have solved tomorrow's, but a later one was solved under a wrong clock.
	days = slices.DeleteFunc(days, func(solved time.Time) bool { return date(solved) > date(now)+2 })
	for later := now; streak < len(days) && follows(later, days[streak]); streak++ {
		later = days[streak]
	}
	return streak
}

// follows reports whether no day lies between two times: by their own dates, or by the clock of either place.
// So a date that a traveller skips breaks no streak.
func follows(later, earlier time.Time) bool {
	return min(date(later)-date(earlier), date(later.In(earlier.Location()))-date(earlier), date(later)-date(earlier.In(later.Location()))) <= 1
}
