package newgame

import (
	"math/rand/v2"
	"time"

	"othello/ai/starts"
	"othello/core"
	"othello/persist/home"
)

// Game is a new game as the settings describe it.
func Game(settings home.Settings) *core.Game {
	choice := settings.NewGame
	seats := [2]core.Seat{core.Person, core.Person}
	favoured := core.Black
	switch {
	case choice.Bots == 2:
		seats = choice.Watched
	case choice.Bots == 0:
	case choice.Side == home.SideWhite || (choice.Side == home.SideRandom && rand.IntN(2) == 0):
		seats[core.Black], favoured = settings.Level, core.White
	default:
		seats[core.White] = settings.Level
	}
	var control core.TimeControl
	if choice.Minutes > 0 {
		control = core.TimeControl{Main: time.Duration(choice.Minutes) * time.Minute, Increment: time.Duration(max(choice.IncrementSeconds, 0)) * time.Second}
	}
	game := starts.Game(opening(choice, favoured), seats, control)
	game.Record.Steered = choice.Start.Repertoire && choice.Bots == 1
	if choice.Bots == 0 {
		game.Info.Names = choice.Names
	}
	return game
}

// opening gives any handicap to the favoured side.
func opening(choice home.NewGame, favoured core.Color) core.Line {
	if choice.Start.Opening {
		return starts.Opening()
	}
	start := starts.Handicap(favoured, max(choice.Start.Corners, 0))
	if choice.Start.Mirrored {
		start = core.MirroredStart()
	}
	if choice.WhiteFirst && choice.Start.AnyoneBegins() {
		start = start.WithTurn(core.White)
	}
	return core.Line{Start: start}
}
