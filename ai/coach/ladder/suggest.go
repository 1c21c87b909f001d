package ladder

import (
	"othello/ai"
	"othello/core"
)

// patienceGames is how many more losses than wins make a level too hard for now.
const patienceGames = 3

// Suggested is the level above the highest that the person has beaten, unless that has proved too hard.
// Someone who only loses is sent down a level. It is false while the record says nothing.
func Suggested(record map[core.Seat]core.Tally) (ai.Level, bool) {
	tooHard := func(l ai.Level) bool { return record[l.Seat()].Losses-record[l.Seat()].Wins >= patienceGames }
	for level := ai.MaxLevel; level >= 1; level-- {
		if record[level.Seat()].Wins == 0 {
			continue
		}
		if level == ai.MaxLevel || tooHard(level) || tooHard(level+1) {
			return level, true
		}
		return level + 1, true
	}
	for level := ai.Level(1); level <= ai.MaxLevel; level++ {
		if tooHard(level) {
			return max(level-1, 1), true
		}
	}
	return 0, false
}

// After is the level to offer once a game against another has gone into the record: a higher one
// after a win, and a lower one after anything else.
func After(record map[core.Seat]core.Tally, played ai.Level, won bool) (ai.Level, bool) {
	next, suggested := Suggested(record)
	return next, suggested && played <= ai.MaxLevel && next != played && (next > played) == won
}
