package gui

import (
	"fyne.io/fyne/v2"

	"othello/core"
	"othello/gui/action"
	"othello/gui/playtab"
	"othello/gui/text"
)

// buttonActions are the actions that have a button as well as a menu item.
func (w *window) buttonActions() playtab.Actions {
	session := w.session
	goTo := func(label string, key fyne.KeyName, enabled func() bool, place func(*core.Game) *core.Node) *action.Action {
		return &action.Action{Label: label, Key: key, Enabled: enabled, Run: func() { session.GoTo(place(session.Game())) }}
	}
	return playtab.Actions{
		First:   goTo(text.T("First position"), fyne.KeyHome, session.CanUndo, (*core.Game).Root),
		Back:    goTo(text.T("Previous move"), fyne.KeyLeft, session.CanUndo, func(g *core.Game) *core.Node { return g.Current().Previous() }),
		Forward: goTo(text.T("Next move"), fyne.KeyRight, session.CanRedo, func(g *core.Game) *core.Node { return g.Current().Next() }),
		Last:    goTo(text.T("Last position"), fyne.KeyEnd, session.CanRedo, func(g *core.Game) *core.Node { return g.Current().Last() }),
		Undo:    &action.Action{Label: text.T("Undo"), Shortcut: &fyne.ShortcutUndo{}, Enabled: session.CanUndo, Run: session.Undo},
		Hint: &action.Action{
			Label: text.T("Hint"), Shortcut: action.Command(fyne.KeyI), Enabled: w.canAdvise,
			Run: func() { session.AskHint(w.engine.Adviser()) },
		},
		NewGame: &action.Action{Label: text.T("New game"), Shortcut: action.Command(fyne.KeyN), Run: w.askNewGame},
		Pause: &action.Action{
			Label: text.T("Pause"), Shortcut: action.Command(fyne.KeyP), Run: session.Pause,
			Enabled: func() bool { return session.BotsTurn() && !session.Waiting() },
		},
		Resume:  &action.Action{Label: text.T("Resume"), Shortcut: action.ShiftCommand(fyne.KeyP), Enabled: session.Waiting, Run: session.Resume},
		Step:    &action.Action{Label: text.T("Step"), Shortcut: action.Command(fyne.KeyT), Enabled: session.BotsTurn, Run: session.Step},
		Rematch: &action.Action{Label: text.T("Rematch"), Run: w.restart},
		Players: &action.Action{Label: text.T("Players…"), Run: w.askPlayers},
	}
}

func (w *window) canAdvise() bool { return w.session.PersonsTurn() && !w.session.Thinking() }

func (w *window) hasMoves() bool { return w.session.Game().Root().Next() != nil }

// nextVariation is the last of the other moves tried in place of the latest one, or nil.
// Following it makes it the first, so that repeating this visits them all.
func (w *window) nextVariation() *core.Node {
	turn := w.session.Game().Current().Previous()
	if turn == nil || len(turn.Children()) < 2 {
		return nil
	}
	return turn.Children()[len(turn.Children())-1]
}
