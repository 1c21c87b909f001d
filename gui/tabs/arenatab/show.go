package arenatab

import (
	"othello/ai/match"
	"othello/core"
	"othello/gui/shell/stage"
	"othello/gui/text"
	"othello/gui/widgets/board"
	"othello/gui/widgets/look"
	"othello/gui/widgets/sides"
)

// Show is for the stage.
func (t *Tab) Show() stage.Scene {
	begun := t.shown() != nil
	look.SetVisible(t.welcome, !begun)
	look.SetVisible(t.running, begun)
	look.SetVisible(t.engines, !begun)
	look.SetVisible(t.export, begun && !t.Running())
	look.SetVisible(t.newMatch, !t.Running())
	look.SetVisible(t.stop, t.Running())
	look.SetVisible(t.pause, t.Running() && !t.paused())
	look.SetVisible(t.resume, t.paused())
	look.SetVisible(t.watch, t.Running() && !t.run.timed)
	look.SetVisible(t.bar, t.earlier == nil)
	if !begun {
		return stage.Scene{View: board.ViewOf(core.Start())}
	}
	if t.Running() && !t.polling.Busy() {
		t.polling.After(pollInterval, t.Stage.Refresh)
	}
	look.SetVisible(t.unsaved, t.earlier == nil && t.run.unsaved != nil)
	t.results.show(t.shown())
	if t.earlier != nil {
		return t.showEarlier()
	}
	t.showProgress()
	return t.showLive(t.run.Live()[0])
}

// shown is the match on the page, if there is one.
func (t *Tab) shown() *match.Results {
	switch {
	case t.earlier != nil:
		return t.earlier.Results
	case t.run != nil:
		return t.run.Results
	}
	return nil
}

// showEarlier leaves the board as the match did: at the end of its last game.
func (t *Tab) showEarlier() stage.Scene {
	games := t.earlier.Games()
	t.progress.SetText(look.Dotted(t.earlier.date, text.Games(len(games))))
	if len(games) == 0 {
		return t.showLive(match.Live{})
	}
	last := games[len(games)-1]
	return t.showLive(match.Live{Number: last.Number, Names: last.Names, Position: last.Line.End(), Last: core.Pass})
}

func (t *Tab) showProgress() {
	done, total := t.run.Progress()
	line := text.T("%d of %d games", done, total)
	switch {
	case t.paused():
		line = look.Dotted(text.T("Paused"), line)
	case done == total:
		line = look.Dotted(text.T("Finished"), text.Games(total))
	case !t.Running():
		line = look.Dotted(text.T("Stopped"), line)
	}
	t.progress.SetText(line)
	t.bar.Fill(0, float64(done)/float64(total))
}

func (t *Tab) showLive(live match.Live) stage.Scene {
	if live.Number == 0 {
		live.Position, live.Last = core.Start(), core.Pass
	}
	t.cards.Set(live.Position, func(c core.Color) sides.Side {
		side := sides.Side{Name: live.Names[c], State: text.Color(c)}
		if live.Clock.Timed() {
			side.Clock = text.Clock(live.Clock.Left[c])
		}
		return side
	})
	view := board.ViewOf(live.Position)
	view.Last = live.Last.Bit()
	oneMoveOn := live.Number == t.drawn.Number && live.Position.Empties().Count() == t.drawn.Position.Empties().Count()-1
	t.drawn = live
	return stage.Scene{View: view, Still: !oneMoveOn}
}
