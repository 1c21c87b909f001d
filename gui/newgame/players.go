package newgame

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"othello/ai"
	"othello/core"
	"othello/gui/look"
	"othello/gui/modal"
	"othello/gui/text"
)

// longestName is more than any name, and keeps a file's nonsense from filling the field.
const longestName = 200

// ShowPlayers asks who is to play each colour of the game from now on, and under what name.
func ShowPlayers(dialogs *modal.Stack, game *core.Game, apply func(seats [2]core.Seat, names [2]string)) {
	seats, names := game.Seats, game.Info.Names
	rows := look.Stack(look.Gap)
	for _, c := range core.Colors {
		name := dialogs.NewEntry(text.T("Name (optional)"))
		name.SetText(text.Plain(names[c], longestName))
		name.OnChanged = func(typed string) { names[c] = strings.TrimSpace(typed) }
		who := seatSelect(&seats[c], append([]core.Seat{core.Person}, botSeats()...))
		rows.Add(look.Field(text.Color(c), look.Row(look.Gap, 0, who, name)))
	}
	dialogs.Show(modal.Dialog{
		Title: text.T("Players"), Content: look.Pad(rows, 0, 4), Size: fyne.NewSize(dialogWidth, 0),
		Confirm: text.T("Apply"), OnConfirm: func() { apply(seats, names) },
	})
}

func botSeats() (seats []core.Seat) {
	for _, level := range ai.Levels() {
		seats = append(seats, level.Seat())
	}
	return seats
}

func seatLabel(seat core.Seat) string {
	if seat == core.Person {
		return text.T("Person")
	}
	level := ai.SeatLevel(seat)
	return text.Level(level) + " · " + text.Group(level)
}

func seatSelect(seat *core.Seat, choices []core.Seat) *widget.Select {
	labels := make([]string, len(choices))
	for i, choice := range choices {
		labels[i] = seatLabel(choice)
	}
	list := widget.NewSelect(labels, func(label string) {
		*seat = choices[slices.Index(labels, label)]
	})
	list.Selected = seatLabel(*seat)
	return list
}
