package playtab

import (
	"slices"

	"fyne.io/fyne/v2"

	"othello/ai/coach/ladder"
	"othello/core"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

// showCards has the welcome and the ladder up only between games.
func (t *Tab) showCards() {
	game := t.Game()
	level, _, againstLevel := ladder.Opponent(game.Seats)
	own := againstLevel && game.Record.Origin == core.Played
	fresh := own && len(game.Root().Children()) == 0
	newcomer := fresh && !game.Record.Steered && !t.Settings.Welcomed && len(t.Settings.Record) == 0
	if next, offered := ladder.After(game); offered && game.Finished() {
		level = next
	}
	look.SetVisible(t.welcome, newcomer)
	look.SetVisible(t.ladder, fresh && !newcomer || own && game.Finished() && game.Current() == game.End())
	look.SetVisible(t.listCard, game.Current().Last().Number() > 0 || t.Analysis.On)
	look.SetVisible(t.Status, !t.ending.covering())
	look.SetVisible(t.speed.row, t.Session.People() == 0 && !t.resultOnShow().Known)
	t.ladder.show(t.Settings, level)
	t.speed.show(t.Settings.WatchPace)
}

func (t *Tab) showButtons() {
	watching, ended := t.Session.People() == 0, t.resultOnShow().Known
	look.SetVisible(t.undo, !watching && !ended)
	look.SetVisible(t.hint, !watching && !ended)
	look.SetVisible(t.pause, watching && !ended)
	look.SetVisible(t.step, watching && !ended)
	look.SetVisible(t.review, ended)
	look.SetVisible(t.rematch, ended && !t.ending.covering() && t.Game().Record.Origin == core.Played)
	if t.Session.Waiting() {
		t.pause.SetText(text.T("Resume"))
	} else {
		t.pause.SetText(text.T("Pause"))
	}
	taken := t.welcome.Visible() || t.ending.covering() || t.warned() || t.Status.Notice().Button != ""
	t.review.SetBright(!taken)
	t.pause.SetBright(t.Session.Waiting())
	t.newGame.SetBright(!taken && !ended && (!watching || !t.Session.Waiting()))
}

func (t *Tab) newWelcome() fyne.CanvasObject {
	learn := t.Set.Button(t.Learn, nil)
	learn.SetBright(true)
	stronger := look.NewButton(text.T("Choose a stronger opponent"), func() { t.Set.Do(t.NewGame) })
	return look.NewCard(look.Stack(look.Gap, look.NewLabel(text.T("New to Othello?"), look.Heading),
		look.Buttons(learn), look.Buttons(stronger)), 12)
}

// Speeds are the times for a move between two bots, in milliseconds.
func Speeds() []look.Option[int] {
	return []look.Option[int]{
		{Value: 1800, Label: text.T("Slow")}, {Value: 700, Label: text.T("Normal")}, {Value: 300, Label: text.T("Fast")}, {Value: 30, Label: text.T("Fastest")},
	}
}

type speedChoice struct {
	row  *fyne.Container
	list *look.Select
	pace int
}

func newSpeedChoice(set func(int)) *speedChoice {
	s := &speedChoice{}
	s.list = look.NewSelect(&s.pace, func() { set(s.pace) }, Speeds()...)
	s.row = look.Beside(1, look.Pad(look.NewLabel(text.T("Speed"), look.Body.Whole()), 8, 0), s.list)
	return s
}

func (s *speedChoice) show(pace int) {
	if i := slices.IndexFunc(Speeds(), func(o look.Option[int]) bool { return o.Value == pace }); i >= 0 && pace != s.pace {
		s.pace, s.list.Selected = pace, s.list.Options[i]
		s.list.Refresh()
	}
}
