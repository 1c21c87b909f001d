// Package newgame has the dialogs that choose who plays: New game, and Players.
package newgame

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"othello/ai"
	"othello/core"
	"othello/gui/dialogs/details"
	"othello/gui/dialogs/modal"
	"othello/gui/dialogs/roster"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

const dialogWidth = 580

// form is the dialog. Its two pages, and the three kinds of game, take the same room.
type form struct {
	settings home.Settings
	bots     *roster.Roster
	// classic lists the classic bots among the opponents.
	classic, more bool

	kinds                   [3]*fyne.Container
	main, options           *fyne.Container
	first, increment        *look.Select
	style, record, unusuals *look.Label
	turn                    *look.Button
}

// Show asks what game to play, starting from the last answers, and passes on the new ones.
func Show(dialogs *modal.Stack, bots *roster.Roster, settings home.Settings, start func(home.Settings)) {
	f := &form{
		settings: settings, bots: bots, classic: slices.ContainsFunc(append(settings.NewGame.Watched[:], settings.Level), isClassic),
		style: look.NewLabel("", look.Body), record: look.NewLabel("", look.Caption), unusuals: look.NewLabel("", look.Caption),
	}
	f.main, f.options = f.mainPage(), f.optionsPage()
	f.turn = look.NewButton("", func() {
		f.more = !f.more
		f.update()
	})
	content := look.Pad(look.Pages(f.main, f.options), 0, 4)
	f.update()
	dialogs.Show(modal.Dialog{
		Title: text.T("New game"), Size: fyne.NewSize(dialogWidth, 0), Content: content, Extras: []fyne.CanvasObject{look.Wide(112, f.turn)},
		Confirm: text.T("Start"), OnConfirm: func() { start(f.settings) },
	})
}

func isClassic(seat core.Seat) bool {
	level, isLevel := ai.ParseLevel(string(seat))
	return isLevel && level > ai.MaxLevel
}

func (f *form) mainPage() *fyne.Container {
	choice := &f.settings.NewGame
	choice.Bots = min(max(choice.Bots, 0), 2)
	for i := range f.kinds {
		f.kinds[i] = container.NewStack()
	}
	f.fillKinds()
	return look.Stack(look.Gap,
		look.NewChoice(&choice.Bots, f.update,
			look.Option[int]{Value: 1, Label: text.T("Against a bot")},
			look.Option[int]{Value: 0, Label: text.T("Two people")},
			look.Option[int]{Value: 2, Label: text.T("Two bots")}),
		look.Pages(f.kinds[0], f.kinds[1], f.kinds[2]),
		look.Field(text.T("Time for each side"), look.NewSelect(&choice.Minutes, f.update, amounts(text.T("No clock"), text.Minutes, 1, 3, 5, 10, 15, 20, 30)...)),
		f.unusuals)
}

// fillKinds builds the part of the page for each number of bots.
func (f *form) fillKinds() {
	choice := &f.settings.NewGame
	bots := slices.DeleteFunc(f.bots.Options(), func(o look.Option[core.Seat]) bool { return isClassic(o.Value) && !f.classic })
	bySide := func(control func(core.Color) fyne.CanvasObject) fyne.CanvasObject {
		return look.Stack(look.Gap, look.Field(text.T("Black"), control(core.Black)), look.Field(text.T("White"), control(core.White)))
	}
	for i, kind := range []fyne.CanvasObject{
		bySide(func(c core.Color) fyne.CanvasObject {
			return details.TextField(text.T("Name (optional)"), &choice.Names[c])
		}),
		look.Stack(look.Gap,
			look.Field(text.T("Opponent"), look.NewSelect(&f.settings.Level, f.update, bots...)),
			look.Stack(2, f.style, f.record),
			look.Field(text.T("Your side"), look.NewChoice(&choice.Side, nil,
				look.Option[home.Side]{Value: home.SideBlack, Label: text.T("Black")},
				look.Option[home.Side]{Value: home.SideWhite, Label: text.T("White")},
				look.Option[home.Side]{Value: home.SideRandom, Label: text.T("Random side")}))),
		bySide(func(c core.Color) fyne.CanvasObject { return look.NewSelect(&choice.Watched[c], nil, bots...) }),
	} {
		f.kinds[i].Objects = []fyne.CanvasObject{kind}
		f.kinds[i].Refresh()
	}
}

func (f *form) optionsPage() *fyne.Container {
	choice := &f.settings.NewGame
	f.first = look.NewSelect(&choice.WhiteFirst, f.update,
		look.Option[bool]{Label: text.T("Black")}, look.Option[bool]{Value: true, Label: text.T("White")})
	f.increment = look.NewSelect(&choice.IncrementSeconds, f.update, amounts(text.T("None"), text.Seconds, 1, 2, 3, 5, 10, 30)...)
	return look.Stack(look.Gap,
		look.Field(text.T("Start from"), look.NewSelect(&choice.Start, f.update, startOptions()...)),
		look.Field(text.T("First move"), f.first),
		look.Field(text.T("Added for each move"), f.increment),
		look.NewCheck(text.T("List the classic bots: Random, Greedy and Centre"), &f.classic, func() {
			f.fillKinds()
			f.update()
		}))
}

func (f *form) update() {
	choice := f.settings.NewGame
	for bots, kind := range f.kinds {
		look.SetVisible(kind, bots == choice.Bots)
	}
	look.SetVisible(f.main, !f.more)
	look.SetVisible(f.options, f.more)
	look.SetEnabled(f.first, choice.Start.AnyoneBegins())
	look.SetEnabled(f.increment, choice.Minutes > 0)
	f.style.SetText(text.Style(f.settings.Level))
	f.record.SetText(recordLine(f.settings))
	f.unusuals.SetText(unusualOptions(choice))
	if f.turn.SetText(text.T("More")); f.more {
		f.turn.SetText(text.T("Back"))
	}
}
