package reviewtab

import (
	"slices"

	"fyne.io/fyne/v2"

	"othello/ai/coach/review"
	"othello/core"
	"othello/gui/dialogs/comment"
	"othello/gui/dialogs/modal"
	"othello/gui/shell/action"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

// Actions are what can be done to the game under review. They apply only while the tab is on show.
type Actions struct {
	NextMistake, TryAgain, ShowWhy, PlayFromHere, BackToGame *action.Action
	NextMoment                                               *action.Action
	Finish, Deepen, Stop                                     *action.Action
	Comment, Promote, Delete                                 *action.Action
	// Drill sends a colour's mistakes to Train.
	Drill [2]*action.Action
}

// More lists those that have no button of their own. A nil is a separator.
func (a Actions) More() []*action.Action {
	return []*action.Action{a.Comment, a.Promote, a.Delete, nil, a.Finish, a.Deepen, nil, a.Drill[core.Black], a.Drill[core.White]}
}

func (t *Tab) newActions() Actions {
	act := func(label string, shortcut fyne.Shortcut, enabled func() bool, run func()) *action.Action {
		return t.Stage.Action(t, label, shortcut, enabled, run)
	}
	now := t.Place
	inVariation := func() bool { return !now().OnMainLine() }
	reviewAt := func(label string, effort func() review.Effort) *action.Action {
		return act(label, nil, func() bool { return !t.Reviewing() && review.NewJob(now().Last(), effort()).Len() > 0 }, func() {
			t.startReview(effort())
			t.Stage.Refresh()
		})
	}
	drill := func(label string, side core.Color) *action.Action {
		return act(label, nil, func() bool { return len(t.mistakesOf(side)) > 0 }, func() {
			t.drill(side)
			t.Stage.Notices.Remark(text.T("These mistakes now wait in Train."))
		})
	}
	return Actions{
		NextMistake:  act(text.T("Next mistake"), action.ShiftCommand(fyne.KeyN), func() bool { return t.nextMistake() != nil }, func() { t.GoTo(t.nextMistake()) }),
		NextMoment:   act(text.T("Next key moment"), nil, func() bool { return t.nextMoment() != nil }, func() { t.GoTo(t.nextMoment()) }),
		TryAgain:     act(text.T("Try again"), action.ShiftCommand(fyne.KeyT), t.onMistake, t.tryAgain),
		ShowWhy:      act(text.T("Show why"), action.ShiftCommand(fyne.KeyY), t.onMistake, t.showWhy),
		PlayFromHere: act(text.T("Play from here"), nil, func() bool { return !t.OnBoard().Position().Over() }, func() { t.PlayFrom(t.OnBoard().Line()) }),
		BackToGame:   act(text.T("Back to the game"), nil, inVariation, func() { t.GoTo(now().BranchPoint()) }),
		Finish:       reviewAt(text.T("Finish the review"), func() review.Effort { return t.Effort }),
		Deepen:       reviewAt(text.T("Review more deeply"), func() review.Effort { return review.Deep }),
		Stop:         act(text.T("Stop the review"), nil, t.Reviewing, func() { t.stopReview(); t.Stage.Refresh() }),
		Comment:      act(text.T("Comment…"), action.Command(fyne.KeyK), nil, t.askComment),
		Promote:      act(text.T("Make this the main line"), nil, t.canPromote, t.promote),
		Delete:       act(text.T("Delete this variation"), nil, inVariation, t.deleteVariation),
		Drill:        [2]*action.Action{drill(text.T("Train on Black's mistakes"), core.Black), drill(text.T("Train on White's mistakes"), core.White)},
	}
}

// canPromote is false for a game that has a result or was played here, which study never changes.
func (t *Tab) canPromote() bool {
	return !t.Place().OnMainLine() && !t.Game().Finished() && t.Game().Record.Origin != core.Played
}

func (t *Tab) promote() {
	n := t.Place()
	t.Session.Annotate(func(g *core.Game) {
		g.Promote(n)
		g.GoTo(n)
	})
}

// deleteVariation cuts at the latest place where the line through the current move is not the first choice.
func (t *Tab) deleteVariation() {
	n := t.Place()
	for !slices.Contains(n.Parent().Variations(), n) {
		n = n.Parent()
	}
	remove := func() {
		t.Session.Annotate(func(g *core.Game) {
			g.Delete(n)
			t.place, t.setOutFrom = n.Parent(), g.Current()
		})
	}
	commented := false
	n.Walk(func(below *core.Node) { commented = commented || below.Comment != "" })
	if !commented {
		remove()
		return
	}
	t.Dialogs.Show(modal.Dialog{
		Title: text.T("Delete this variation"), Content: look.NewParagraph(text.T("Its comments go with it.")), Size: fyne.NewSize(420, 0),
		Confirm: text.T("Delete"), OnConfirm: remove,
	})
}

func (t *Tab) askComment() {
	n := t.Place().Played()
	comment.Show(t.Dialogs, n.Comment, func(typed string) {
		if typed != n.Comment {
			t.Session.Annotate(func(*core.Game) { n.Comment = typed })
		}
	})
}
