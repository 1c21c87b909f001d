package ai

import "othello/core"

// adviserLevel gives sound hints without a long wait.
const adviserLevel Level = 10

// Seat is the level's name in a game.
func (l Level) Seat() core.Seat { return core.Seat(l.String()) }

// SeatLevel is the level that plays a bot's seat. A name that we do not know plays as DefaultLevel.
func SeatLevel(seat core.Seat) Level {
	if level, ok := ParseLevel(string(seat)); ok {
		return level
	}
	return DefaultLevel
}

// Adviser is the bot that gives hints, and moves for a person who asks.
func (e *Engine) Adviser() Bot { return e.Bot(adviserLevel) }
