package arenatab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"othello/ai/match"
	"othello/core"
	"othello/gui/dialogs/modal"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

// matchForm is the New match dialog.
type matchForm struct {
	*Tab
	choice  home.Match
	players *fyne.Container
	total   *look.Label
}

func (t *Tab) askMatch() {
	f := &matchForm{Tab: t, choice: t.Store.Settings.Match, players: container.NewGridWithColumns(4), total: look.NewLabel("", look.Body)}
	f.choice.Players = slices.Clone(f.choice.Players)
	var counts []look.Option[int]
	for _, count := range []int{2, 10, 20, 50, 100, 400, 1000, 10000} {
		counts = append(counts, look.Option[int]{Value: count, Label: text.Count(count)})
	}
	terms := look.Row(look.Gap, 0,
		look.Field(text.T("Games for each pair"), look.NewSelect(&f.choice.Games, f.count, counts...)),
		look.Field(text.T("Time for each side"), look.NewSelect(&f.choice.Clock, nil, clocks()...)))
	f.listPlayers()
	t.Dialogs.Show(modal.Dialog{
		Title: text.T("New match"), Size: fyne.NewSize(640, 470),
		Content: look.Column(1, look.NewLabel(text.T("Players"), look.Caption), container.NewVScroll(look.Stack(0, f.players)), terms, f.total),
		Extras:  []fyne.CanvasObject{look.NewButton(t.Actions.Engines.Label, f.editEngines)},
		Confirm: text.T("Start"), Accept: f.accept, OnConfirm: func() {
			t.Store.Settings.Match = f.choice
			t.Store.SaveSettings()
			t.Stage.Notices.Clear()
			t.Stage.Select(t)
		},
	})
}

func clocks() []look.Option[string] {
	return []look.Option[string]{
		{Label: text.T("No clock")},
		{Value: "1s", Label: text.Seconds(1)},
		{Value: "3s", Label: text.Seconds(3)},
		{Value: "10s", Label: text.Seconds(10)},
		{Value: "1m", Label: text.Minutes(1)},
		{Value: "1m+1s", Label: text.Minutes(1) + " + " + text.Seconds(1)},
		{Value: "5m", Label: text.Minutes(5)},
		{Value: "5m+2s", Label: text.Minutes(5) + " + " + text.Seconds(2)},
	}
}

// editEngines enters a new engine in the match too.
func (f *matchForm) editEngines() {
	known := f.Roster.Seats()
	f.Roster.ShowEngines(f.Dialogs, f.Post, func() {
		f.Store.SaveSettings()
		added := slices.DeleteFunc(f.Roster.Seats(), func(s core.Seat) bool { return slices.Contains(known, s) })
		f.choice.Players, known = append(f.choice.Players, added...), f.Roster.Seats()
		f.listPlayers()
	})
}

func (f *matchForm) listPlayers() {
	const longestName = 16
	seats := f.Roster.Seats()
	ticked := make([]bool, len(seats))
	gather := func() {
		f.choice.Players = nil
		for i, seat := range seats {
			if ticked[i] {
				f.choice.Players = append(f.choice.Players, seat)
			}
		}
		f.count()
	}
	f.players.Objects = nil
	for i, seat := range seats {
		ticked[i] = slices.Contains(f.choice.Players, seat)
		f.players.Add(look.NewCheck(text.Plain(text.Bot(seat), longestName), &ticked[i], gather))
	}
	gather()
	f.players.Refresh()
}

func (f *matchForm) config() match.Config {
	config := match.Config{Games: f.choice.Games, Event: text.T("Arena")}
	config.Clock, _ = core.ParseTimeControl(f.choice.Clock) // empty is no clock
	for _, seat := range f.choice.Players {
		config.Players = append(config.Players, f.Roster.Entrant(seat))
	}
	return config
}

func (f *matchForm) count() {
	switch config := f.config(); {
	case len(config.Players) < 2:
		f.total.SetText(text.T("Tick at least two players."))
	case config.Total() > match.MaxGames:
		f.total.SetText(text.T("A match has at most %d games.", match.MaxGames))
	default:
		f.total.SetText(text.T("In all: %s", text.Games(config.Total())))
	}
}

func (f *matchForm) accept() bool {
	config := f.config()
	if config.Validate() != nil {
		return false
	}
	err := f.start(config)
	if err != nil {
		f.total.SetText(text.Error(err))
	}
	return err == nil
}
