package newgame

import (
	"fyne.io/fyne/v2"

	"othello/core"
	"othello/gui/dialogs/details"
	"othello/gui/dialogs/modal"
	"othello/gui/dialogs/roster"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

// ShowPlayers asks who is to play each colour of the game from now on, and under what name.
func ShowPlayers(dialogs *modal.Stack, bots *roster.Roster, seats [2]core.Seat, names [2]string, apply func(seats [2]core.Seat, names [2]string)) {
	rows := look.Stack(look.Gap)
	for _, c := range core.Colors {
		name := details.TextField(text.T("Name (optional)"), &names[c])
		who := look.NewSelect(&seats[c], nil, append([]look.Option[core.Seat]{{Value: core.Person, Label: text.T("Person")}}, bots.Options()...)...)
		rows.Add(look.Field(text.Color(c), look.Row(look.Gap, 0, who, name)))
	}
	dialogs.Show(modal.Dialog{
		Title: text.T("Players"), Content: look.Pad(rows, 0, 4), Size: fyne.NewSize(dialogWidth, 0),
		Confirm: text.T("Apply"), OnConfirm: func() { apply(seats, names) },
	})
}
