package starts

import (
	"time"

	"othello/core"
)

// Game is a new game to be played here, with the moves of a legal line dealt.
func Game(dealt core.Line, seats [2]core.Seat, control core.TimeControl) *core.Game {
	game, _ := core.Replay(dealt)
	game.Seats, game.Clock = seats, core.NewClock(control)
	game.Info = core.Info{Date: time.Now().Format(time.DateOnly), Dealt: len(dealt.Moves)}
	game.Record = core.Record{ID: core.NewID(), Origin: core.Played, Mine: core.People(seats)}
	return game
}

// From is a game that begins where the user chose. Against a bot, the person is to move.
func From(line core.Line, seats [2]core.Seat) *core.Game {
	if person, alone := core.People(seats).Only(); alone && person != line.End().Turn {
		seats[core.Black], seats[core.White] = seats[core.White], seats[core.Black]
	}
	game := Game(line, seats, core.TimeControl{})
	game.Record.ChosenStart = true
	return game
}

// Rematch begins as another game did. An opening that was dealt at random is dealt again.
func Rematch(old *core.Game, seats [2]core.Seat) *core.Game {
	line := old.MainLine()
	line.Moves = line.Moves[:old.Info.Dealt]
	if old.Info.Dealt > 0 && !old.Record.ChosenStart {
		line = Opening()
	}
	game := Game(line, seats, old.Clock.TimeControl)
	game.Record.ChosenStart = old.Record.ChosenStart
	if old.Record.Origin == core.Played && core.People(seats) == core.People(old.Seats) {
		game.Info.Names = old.Info.Names
	}
	return game
}
