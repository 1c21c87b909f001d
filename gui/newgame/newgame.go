// Package newgame has the dialogs that choose who plays: New game, and Players.
package newgame

import (
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"othello/ai"
	"othello/core"
	"othello/gui/look"
	"othello/gui/modal"
	"othello/gui/text"
	"othello/persist/home"
)

const dialogWidth = 520

// Game is a new game as the settings describe it.
func Game(settings home.Settings) *core.Game {
	choice := settings.NewGame
	start := core.Start()
	if choice.Mirrored {
		start = core.MirroredStart()
	}
	if choice.WhiteFirst {
		start = start.WithTurn(core.White)
	}
	game := core.NewGame(start)
	game.Seats = [2]core.Seat{core.Person, core.Person}
	switch {
	case choice.Bots == 2:
		game.Seats = [2]core.Seat{ai.SeatLevel(choice.Watched[core.Black]).Seat(), ai.SeatLevel(choice.Watched[core.White]).Seat()}
	case choice.Bots == 0:
	case choice.Side == home.SideWhite || (choice.Side == home.SideRandom && rand.IntN(2) == 0):
		game.Seats[core.Black] = ai.SeatLevel(settings.Level).Seat()
	default:
		game.Seats[core.White] = ai.SeatLevel(settings.Level).Seat()
	}
	return game
}

// Show asks what game to play, starting from the last answers, and passes on the new ones.
func Show(dialogs *modal.Stack, settings home.Settings, start func(home.Settings)) {
	choice := &settings.NewGame
	againstBot := look.Stack(look.Gap,
		look.Field(text.T("Level"), seatSelect(&settings.Level, botSeats())),
		look.Field(text.T("Your side"), look.NewChoice(&choice.Side, nil,
			look.Option[home.Side]{Value: home.SideBlack, Label: text.T("Black")},
			look.Option[home.Side]{Value: home.SideWhite, Label: text.T("White")},
			look.Option[home.Side]{Value: home.SideRandom, Label: text.T("Random side")})))
	twoBots := look.Stack(look.Gap,
		look.Field(text.T("Black"), seatSelect(&choice.Watched[core.Black], botSeats())),
		look.Field(text.T("White"), seatSelect(&choice.Watched[core.White], botSeats())))
	var shown *modal.Shown
	showOpponents := func() {
		look.SetVisible(againstBot, choice.Bots == 1)
		look.SetVisible(twoBots, choice.Bots == 2)
	}
	showOpponents()
	players := look.NewChoice(&choice.Bots, func() { showOpponents(); shown.Fit() },
		look.Option[int]{Value: 1, Label: text.T("Against a bot")},
		look.Option[int]{Value: 0, Label: text.T("Two people")},
		look.Option[int]{Value: 2, Label: text.T("Two bots")})
	first := look.NewChoice(&choice.WhiteFirst, nil,
		look.Option[bool]{Label: text.T("Black")}, look.Option[bool]{Value: true, Label: text.T("White")})
	discs := look.NewChoice(&choice.Mirrored, nil,
		look.Option[bool]{Label: text.T("Standard")}, look.Option[bool]{Value: true, Label: text.T("Mirrored")})
	shown = dialogs.Show(modal.Dialog{
		Title: text.T("New game"), Size: fyne.NewSize(dialogWidth, 0),
		Content: look.Pad(look.Stack(look.Gap,
			look.Field(text.T("Players"), players), againstBot, twoBots,
			look.Field(text.T("First move"), first), look.Field(text.T("Starting discs"), discs)), 0, 4),
		Confirm: text.T("Start"), OnConfirm: func() { start(settings) },
	})
}
