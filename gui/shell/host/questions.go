package host

import (
	"fyne.io/fyne/v2"

	"othello/core"
	"othello/gui/dialogs/details"
	"othello/gui/dialogs/modal"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

// askWhichSide is a banner, since the game can be looked at without an answer.
func (h *Host) askWhichSide(game *core.Game) {
	answer := func(label string, mine core.Sides) look.Answer {
		return look.Answer{Label: label, Do: func() {
			h.Notify(look.Notice{})
			h.setDetails(details.Details{Info: game.Info, Mine: mine})
		}}
	}
	var names []string
	for _, c := range core.Colors {
		if game.Info.Names[c] != "" {
			names = append(names, text.T("%s: %s", text.Color(c), text.Plain(game.Info.Names[c], 24)))
		}
	}
	h.Notify(look.Notice{
		Title: text.T("Which side was yours?"), Body: look.Dotted(names...),
		Answers: []look.Answer{
			answer(text.Color(core.Black), core.Sides{core.Black: true}), answer(text.Color(core.White), core.Sides{core.White: true}),
			answer(text.T("Neither"), core.Sides{}),
		},
	})
}

// AskDetails opens the Game details dialog.
func (h *Host) AskDetails() { details.Show(h.Dialogs, h.Session.Game(), h.setDetails) }

func (h *Host) setDetails(d details.Details) {
	game := h.Session.Game()
	if d == details.Of(game) {
		return
	}
	if d.Mine != game.Record.Mine || d.Mine != (core.Sides{}) && d.Info.Names != game.Info.Names {
		h.Store.Settings.Claim(d.Info.Names, game.Record.Mine, d.Mine)
		h.Store.SaveSettings()
	}
	h.Session.Annotate(func(g *core.Game) { g.Info, g.Record.Mine = d.Info, d.Mine })
	if game.Seats == [2]core.Seat{} {
		h.Session.Pause()
		h.Session.ChangeSeats(h.Seat(game))
	}
}

// AskResign makes sure, since the game cannot be taken up again.
func (h *Host) AskResign() {
	question := text.T("The game ends here, as a loss.")
	if h.Session.People() == 2 {
		question = text.Resigns(h.Session.Resigner())
	}
	h.Dialogs.Show(modal.Dialog{
		Title: text.T("Resign this game?"), Content: look.NewParagraph(question), Size: fyne.NewSize(420, 0),
		Confirm: text.T("Resign"), OnConfirm: h.Session.Resign,
	})
}
