package ladder

import (
	"slices"

	"othello/ai"
	"othello/core"
)

// FirstLevel is the opponent of a first game.
const FirstLevel ai.Level = 2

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

// heavyLoss is a defeat of 22-42 or worse.
const heavyLoss = 20

// After is the level to play after a finished game against one: the next after a win, and the one
// below after a heavy loss. It is false if there is no such level, and the game is better reviewed.
func After(game *core.Game) (ai.Level, bool) {
	level, person, found := Opponent(game.Seats)
	switch lead := game.Result().LeadOf(person); {
	case !found || level > ai.MaxLevel || game.Record.Origin != core.Played:
		return 0, false
	case lead > 0:
		return level + 1, level < ai.MaxLevel
	default:
		return level - 1, level > 1 && lead <= -heavyLoss
	}
}

// Beaten lists the numbered levels that the user has won against.
func Beaten(record map[core.Seat]core.Tally) []ai.Level {
	return slices.DeleteFunc(ai.Levels()[:ai.MaxLevel], func(l ai.Level) bool { return record[l.Seat()].Wins == 0 })
}
