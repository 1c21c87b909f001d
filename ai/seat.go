package ai

import (
	"context"

	"othello/core"
	"othello/core/play"
)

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
func (e *Engine) Adviser() play.Player { return e.Player(adviserLevel) }

// Player is a level's bot for a seat. It keeps to the game's clock.
func (e *Engine) Player(l Level) play.Player { return seated{e.Bot(l)} }

type seated struct{ bot Bot }

func (s seated) Choose(ctx context.Context, turn play.Turn) (core.Square, error) {
	p := turn.End()
	if p.Over() {
		return core.Pass, ErrGameOver
	}
	clock := Clock{Running: turn.Clock.Timed(), Left: turn.Clock.Left[p.Turn], Increment: turn.Clock.Increment}
	return s.bot.Think(ctx, p, Terms{Clock: clock, brisk: true}).Moves[0], nil
}
