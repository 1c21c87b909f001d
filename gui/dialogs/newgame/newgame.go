// Package newgame has the dialogs that choose who plays: New game, and Players.
package newgame

import (
	"fyne.io/fyne/v2"

	"othello/ai"
	"othello/ai/coach/ladder"
	"othello/ai/starts"
	"othello/core"
	"othello/gui/dialogs/modal"
	"othello/gui/dialogs/roster"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

const dialogWidth = 580

// Show asks what game to play, starting from the last answers, and passes on the new ones.
func Show(dialogs *modal.Stack, bots *roster.Roster, settings home.Settings, start func(home.Settings)) {
	choice := &settings.NewGame
	var update func()
	var shown *modal.Shown
	changed := func() { update(); shown.Fit() }

	style, record := look.NewLabel("", look.Body), look.NewLabel("", look.Caption)
	againstBot := look.Stack(look.Gap,
		look.Field(text.T("Opponent"), look.NewSelect(&settings.Level, changed, bots.Options()...)),
		look.Stack(2, style, record),
		look.Field(text.T("Your side"), look.NewChoice(&choice.Side, nil,
			look.Option[home.Side]{Value: home.SideBlack, Label: text.T("Black")},
			look.Option[home.Side]{Value: home.SideWhite, Label: text.T("White")},
			look.Option[home.Side]{Value: home.SideRandom, Label: text.T("Random side")})))
	twoBots := look.Row(look.Gap, 0,
		look.Field(text.T("Black"), look.NewSelect(&choice.Watched[core.Black], nil, bots.Options()...)),
		look.Field(text.T("White"), look.NewSelect(&choice.Watched[core.White], nil, bots.Options()...)))
	players := look.NewChoice(&choice.Bots, changed,
		look.Option[int]{Value: 1, Label: text.T("Against a bot")},
		look.Option[int]{Value: 0, Label: text.T("Two people")},
		look.Option[int]{Value: 2, Label: text.T("Two bots")})
	first := look.NewSelect(&choice.WhiteFirst, nil,
		look.Option[bool]{Label: text.T("Black")}, look.Option[bool]{Value: true, Label: text.T("White")})
	increment := look.NewSelect(&choice.IncrementSeconds, nil, amounts(text.T("None"), text.Seconds, 1, 2, 3, 5, 10, 30)...)
	update = func() {
		look.SetVisible(againstBot, choice.Bots == 1)
		look.SetVisible(twoBots, choice.Bots == 2)
		look.SetEnabled(first, !choice.Start.Opening)
		look.SetEnabled(increment, choice.Minutes > 0)
		style.SetText(text.Style(settings.Level))
		record.SetText(recordLine(settings))
	}
	content := look.Pad(look.Stack(look.Gap, players, againstBot, twoBots,
		look.Row(look.Gap, 0,
			look.Field(text.T("Start from"), look.NewSelect(&choice.Start, changed, startOptions()...)),
			look.Field(text.T("First move"), first)),
		look.Row(look.Gap, 0,
			look.Field(text.T("Time for each side"), look.NewSelect(&choice.Minutes, changed, amounts(text.T("No clock"), text.Minutes, 1, 3, 5, 10, 15, 20, 30)...)),
			look.Field(text.T("Added for each move"), increment)),
	), 0, 4)
	update()
	shown = dialogs.Show(modal.Dialog{
		Title: text.T("New game"), Size: fyne.NewSize(dialogWidth, 0), Content: content,
		Confirm: text.T("Start"), OnConfirm: func() { start(settings) },
	})
}

func amounts(none string, name func(int) string, values ...int) []look.Option[int] {
	options := []look.Option[int]{{Label: none}}
	for _, value := range values {
		options = append(options, look.Option[int]{Value: value, Label: name(value)})
	}
	return options
}

func startOptions() []look.Option[home.Start] {
	options := []look.Option[home.Start]{
		{Label: text.T("Standard")},
		{Value: home.Start{Mirrored: true}, Label: text.T("Mirrored")},
		{Value: home.Start{Opening: true}, Label: text.T("A random balanced opening")},
	}
	for corners := 1; corners <= starts.MaxHandicap; corners++ {
		label := text.N(corners, "A handicap of %d corner", "A handicap of %d corners", corners)
		options = append(options, look.Option[home.Start]{Value: home.Start{Corners: corners}, Label: label})
	}
	return options
}

// recordLine gives the chosen level's rating, the person's record against it, and the level to try.
func recordLine(settings home.Settings) string {
	level, isLevel := ai.ParseLevel(string(settings.Level))
	if !isLevel {
		return ""
	}
	line := text.Rating(level)
	if tally := settings.Record[settings.Level]; tally.Games() > 0 {
		line += " · " + text.T("You: %d won, %d drawn, %d lost", tally.Wins, tally.Draws, tally.Losses)
	}
	if next, suggested := ladder.Suggested(settings.Record); suggested && next != level {
		line += " · " + text.T("Suggested: level %d", int(next))
	}
	return line
}
