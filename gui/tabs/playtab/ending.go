package playtab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"othello/ai/coach/ladder"
	"othello/core"
	"othello/gui/shell/task"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/gui/widgets/sides"
)

// ending is the card that covers the board when a game has just ended, with one next step.
type ending struct {
	tab     *Tab
	waiting *task.Slot
	// at is the end of the game that it is for, and nil once it is dismissed.
	at    *core.Node
	cover fyne.CanvasObject
	next  func()
	// last is the latest game that has ended on this board.
	last *core.Game
}

func newEnding(t *Tab) *ending { return &ending{tab: t, waiting: task.NewSlot(t.Post)} }

func (e *ending) begin() {
	at := e.tab.Game().End()
	e.last = e.tab.Game()
	e.waiting.After(e.tab.EndingDelay, func() {
		if e.tab.Game().Current() == at {
			e.at, e.cover = at, e.build()
			if c := fyne.CurrentApp().Driver().CanvasForObject(e.tab.Stage.Board); c != nil && e.tab.Set.Free() {
				c.Unfocus() // so that Enter takes the next step
			}
			e.tab.Stage.Refresh()
		}
	})
}

func (e *ending) stop() {
	e.waiting.Stop()
	e.at, e.cover = nil, nil
}

func (e *ending) dismiss() {
	e.stop()
	e.tab.Stage.Refresh()
}

func (e *ending) covering() bool { return e.at == e.tab.Game().Current() && e.tab.Game().Finished() }

// show is what lies over the board, or nil. Going anywhere else in the game dismisses the ending.
func (e *ending) show() fyne.CanvasObject {
	if !e.covering() {
		e.at, e.cover = nil, nil
	}
	return e.cover
}

func (e *ending) typedKey(key fyne.KeyName) bool {
	switch {
	case !e.covering():
		return false
	case key == fyne.KeyEscape:
		e.dismiss()
	case look.IsEnter(key):
		e.next()
	default:
		return false
	}
	return true
}

func (e *ending) build() fyne.CanvasObject {
	t := e.tab
	game := t.Game()
	result, players, end := game.Result(), game.Players(), game.Position()
	title := look.Style{Size: 28, Bold: true, Color: look.ColorAccentText, Align: fyne.TextAlignCenter}
	content := look.Stack(look.Gap,
		look.NewLabel(text.Outcome(result, players), title),
		container.NewCenter(container.NewHBox(
			sides.NewCounter(core.Black, end.Count(core.Black)), look.Pad(look.NewLabel("–", look.Heading), 10, 0), sides.NewCounter(core.White, end.Count(core.White)))))
	for _, remark := range e.remarks() {
		content.Add(look.Flush(&widget.Label{Text: remark, Wrapping: fyne.TextWrapWord, Alignment: fyne.TextAlignCenter}))
	}
	flat := func(label string, do func()) *look.Button {
		button := look.NewButton(label, do)
		button.Importance = widget.LowImportance
		return button
	}
	label, review := text.T("Review this game"), func() { t.Set.Do(t.Review) }
	others := look.Buttons(flat(t.Rematch.Label, func() { t.Set.Do(t.Rematch) }))
	e.next = review
	if level, offered := ladder.After(game); offered {
		others.Objects = append([]fyne.CanvasObject{flat(label, review)}, others.Objects...)
		label, e.next = text.T("Play level %d", int(level)), func() { t.PlayLevel(level) }
	}
	content.Add(look.Pad(look.Stack(4, look.Buttons(look.Primary(label, e.next)), others), 0, 2))
	corner := container.NewVBox(container.NewHBox(layout.NewSpacer(), look.IconButton(theme.CancelIcon(), text.T("Close"), e.dismiss)))
	card := look.NewCard(container.NewStack(look.Pad(content, 18, 12), corner), 4)
	return newCover(card, e.dismiss)
}

// remarks say how the game ended, unless the discs do, and what it means for the record.
func (e *ending) remarks() (remarks []string) {
	game, settings := e.tab.Game(), e.tab.Settings
	if result := game.Result(); result.Ending != core.OnTheBoard {
		remarks = append(remarks, text.Ending(result, game.Players(), game.Position()))
	}
	if note := e.tab.uncountedNote(); note != "" {
		return append(remarks, note)
	}
	if last := len(settings.Counted) - 1; last >= 0 && settings.Counted[last].ID == game.Record.ID {
		if counted := settings.Counted[last]; counted.Lead > 0 && settings.Record[counted.Level].Wins == 1 {
			remarks = append(remarks, text.T("Your first win against %s.", text.Bot(counted.Level)))
		}
		rating, _ := ladder.Rating(settings.Record, settings.Counted)
		gain, rated := ladder.Gain(settings.Record, settings.Counted)
		if !rated {
			gain = 0
		}
		remarks = append(remarks, text.T("%s.", text.OwnRating(rating, gain)))
	}
	return remarks
}
