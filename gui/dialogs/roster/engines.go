package roster

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"othello/ai/outside"
	"othello/core"
	"othello/gui/dialogs/modal"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

const dialogWidth = 600

// engineList is the dialog that lists the outside engines.
type engineList struct {
	*Roster
	dialogs *modal.Stack
	post    func(func())
	changed func()
	rows    *fyne.Container
}

// ShowEngines lets the user add, change and remove outside engines. changed hears of each change to the settings.
func (r *Roster) ShowEngines(dialogs *modal.Stack, post func(func()), changed func()) {
	l := &engineList{Roster: r, dialogs: dialogs, post: post, changed: changed, rows: look.Stack(look.Gap)}
	l.list()
	dialogs.Show(modal.Dialog{
		Title: text.T("Outside engines"), Size: fyne.NewSize(dialogWidth, 420),
		Content: look.Column(1,
			look.NewParagraph(text.T("Any program that speaks NBoard or GTP can take a seat in a game or a match.")),
			container.NewVScroll(look.Pad(l.rows, 0, 8))),
		Extras: []fyne.CanvasObject{look.Primary(text.T("Add an engine…"), func() { l.edit(home.Engine{}) })},
	})
}

func (l *engineList) list() {
	l.rows.Objects = nil
	for _, engine := range l.settings.Engines {
		spec, _ := outside.ParseSpec(engine.Player)
		command := text.Plain(cmp.Or(spec.Command, engine.Player), 200)
		l.rows.Add(look.Beside(0,
			look.Stack(2, look.NewLabel(text.Bot(engine.Seat()), look.Heading), look.NewLabel(command, look.Caption)),
			look.IconButton(theme.DocumentCreateIcon(), text.T("Change"), func() { l.edit(engine) }),
			look.IconButton(theme.DeleteIcon(), text.T("Remove"), func() { l.replace(engine) }),
		))
	}
	l.rows.Refresh()
}

// replace takes an engine off the list, and adds any others.
func (l *engineList) replace(old home.Engine, with ...home.Engine) {
	others := slices.DeleteFunc(slices.Clone(l.settings.Engines), func(e home.Engine) bool { return e == old })
	l.settings.Engines = slices.Concat(others, with)
	l.enterInNextMatch(old, with)
	l.retire(old.Seat()) // its next move comes from the new command
	l.changed()
	l.list()
}

// enterInNextMatch ticks a new engine, and keeps the tick of one that is renamed.
func (l *engineList) enterInNextMatch(old home.Engine, with []home.Engine) {
	players := l.settings.Match.Players
	if old != (home.Engine{}) && !slices.Contains(players, old.Seat()) {
		return
	}
	players = slices.DeleteFunc(slices.Clone(players), func(seat core.Seat) bool { return seat == old.Seat() })
	for _, engine := range with {
		players = append(players, engine.Seat())
	}
	l.settings.Match.Players = players
}
