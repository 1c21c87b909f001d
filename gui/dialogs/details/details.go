// Package details is the dialog for what a game's record says: who played, where, when and how it ended.
package details

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"othello/core"
	"othello/gui/dialogs/modal"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

// Details are what the user may correct.
type Details struct {
	Info core.Info
	Mine core.Sides
}

// Of is a game's details as they stand.
func Of(game *core.Game) Details { return Details{game.Info, game.Record.Mine} }

// Show asks for a game's details.
func Show(dialogs *modal.Stack, game *core.Game, apply func(Details)) {
	was := Of(game)
	d := was
	players := game.Record.Players([2]string{}, game.Seats)
	field := func(label, placeholder string, value *string) fyne.CanvasObject {
		return look.Field(label, TextField(placeholder, value))
	}
	name := func(c core.Color) fyne.CanvasObject {
		placeholder := text.T("Name (optional)")
		if players[c].Bot != core.Unseated {
			placeholder = text.Player(players, c)
		}
		return field(text.Color(c), placeholder, &d.Info.Names[c])
	}
	mine := look.NewChoice(&d.Mine, nil,
		look.Option[core.Sides]{Value: core.Sides{core.Black: true}, Label: text.Color(core.Black)},
		look.Option[core.Sides]{Value: core.Sides{core.White: true}, Label: text.Color(core.White)},
		look.Option[core.Sides]{Value: core.Sides{true, true}, Label: text.T("Both")},
		look.Option[core.Sides]{Label: text.T("Neither")})
	result := resultChoice(&d.Info.Result, game)
	content := look.Stack(look.Gap,
		look.Row(look.Gap, 0, name(core.Black), name(core.White)),
		look.Row(look.Gap, 0, field(text.T("Event"), "", &d.Info.Event), field(text.T("Round"), "", &d.Info.Round)),
		look.Row(look.Gap, 0, field(text.T("Date"), text.T("YYYY-MM-DD"), &d.Info.Date), look.Field(text.T("Result"), result)))
	if standing := game.Record.Standing; standing == core.Counts || standing == core.Counted {
		result.Disable() // the record depends on it, and on the side
	} else {
		content.Add(look.Field(text.T("Your side"), mine))
	}
	if standing := text.Standing(game); standing != "" {
		content.Add(look.NewLabel(standing, look.Caption))
	}
	dialogs.Show(modal.Dialog{
		Title: text.T("Game details"), Content: look.Pad(content, 0, 4), Size: fyne.NewSize(580, 0),
		Confirm: text.T("Apply"), OnConfirm: func() {
			if d.Info.Result == was.Info.Result { // a bot's flag may have fallen meanwhile
				d.Info.Result = game.Info.Result
			}
			apply(d)
		},
	})
}

// longestValue is more than any name, and keeps a file's nonsense from filling a field.
const longestValue = 200

// TextField edits a text from a file. It leaves the value as it is, however long, unless the user types.
func TextField(placeholder string, value *string) *look.Entry {
	entry := look.NewEntry(placeholder)
	entry.SetText(text.Plain(*value, longestValue))
	entry.OnChanged = func(typed string) { *value = strings.TrimSpace(typed) }
	return entry
}

// resultChoice offers nothing else for a game that ended on the board.
func resultChoice(result *core.Result, game *core.Game) *look.Select {
	end := game.End().Position()
	results := []core.Result{{}}
	if !end.Over() {
		for _, how := range []core.Ending{core.AsRecorded, core.Resigned, core.OutOfTime} {
			results = append(results, core.LostBy(core.White, how), core.LostBy(core.Black, how))
		}
		results = append(results, core.Result{Known: true})
	}
	if core.Outcome(*result, end).Ending == core.OnTheBoard {
		results[0] = *result
	} else if !slices.Contains(results, *result) {
		results = append(results, *result)
	}
	var options []look.Option[core.Result]
	for _, r := range results {
		options = append(options, look.Option[core.Result]{Value: r, Label: text.Result(r, end)})
	}
	choice := look.NewSelect(result, nil, options...)
	look.SetEnabled(choice, len(options) > 1)
	return choice
}
