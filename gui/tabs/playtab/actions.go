package playtab

import (
	"context"
	"sync/atomic"

	"fyne.io/fyne/v2"

	"othello/ai/coach/review"
	"othello/core"
	"othello/core/play"
	"othello/gui/shell/action"
	"othello/gui/text"
	"othello/persist/home"
)

// Actions are what can be done to the game in play. They apply only while the tab is on show.
type Actions struct {
	Undo, Redo, Hint, MoveForMe, MoveNow, Step *action.Action
	// Pause holds the bots and the clock, or lets them go on.
	Pause *action.Action
}

func (t *Tab) newActions() Actions {
	s := t.Session
	act := func(label string, shortcut fyne.Shortcut, enabled func() bool, run func()) *action.Action {
		return t.Stage.Action(t, label, shortcut, enabled, run)
	}
	canAdvise := func() bool { return s.PersonsTurn() && !s.Thinking() }
	var redo fyne.Shortcut = &fyne.ShortcutRedo{}
	if t.Set.OnMac {
		redo = action.ShiftCommand(fyne.KeyZ)
	}
	pause := act(text.T("Pause"), action.Command(fyne.KeyP), func() bool { return s.BotsTurn() || s.Ticking() || s.Waiting() }, func() {
		if s.Waiting() {
			s.Resume()
		} else {
			s.Pause()
		}
	})
	pause.Checked = func() bool { return t.Stage.Page() == t && s.Waiting() }
	return Actions{
		Undo:      act(text.T("Undo"), &fyne.ShortcutUndo{}, s.CanUndo, s.Undo),
		Redo:      act(text.T("Redo"), redo, s.CanRedo, s.Redo),
		Hint:      act(text.T("Hint"), action.Command(fyne.KeyI), canAdvise, func() { s.AskHint(t.adviser()) }),
		MoveForMe: act(text.T("Move for me"), action.Command(fyne.KeyG), canAdvise, func() { s.MoveFor(t.Engine.Adviser()) }),
		MoveNow:   act(text.T("Move now"), action.Command(fyne.KeyJ), t.canHurry, s.MoveNow),
		Pause:     pause,
		Step:      act(text.T("Step"), action.Command(fyne.KeyT), s.BotsTurn, s.Step),
	}
}

// canHurry is false for an outside engine, which has no move until it has finished.
func (t *Tab) canHurry() bool {
	_, isEngine := home.EngineName(t.Session.Seats()[t.Game().Position().Turn])
	return t.Session.Thinking() && !isEngine
}

// hint carries the reason for a hint from the goroutine that finds it.
type hint struct{ atomic.Pointer[positionHint] }

type positionHint struct {
	position core.Position
	review.Hint
}

func (h *hint) about(p core.Position) review.Hint {
	if found := h.Load(); found != nil && found.position == p {
		return found.Hint
	}
	return review.Hint{}
}

// adviser agrees with any deeper review or analysis. It is too brief to be worth hurrying, and has no answer if it is.
func (t *Tab) adviser() play.Player {
	known := t.Analysis.Known(t.Game().Current())
	return play.PlayerFunc(func(ctx context.Context, turn play.Turn) (core.Square, error) {
		found, err := review.Suggest(context.WithoutCancel(ctx), t.Engine, turn.End(), known...)
		if err == nil {
			t.hintFound.Store(&positionHint{turn.End(), found})
		}
		return found.Square, err
	})
}
