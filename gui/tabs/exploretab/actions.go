package exploretab

import (
	"fyne.io/fyne/v2"

	"othello/gui/shell/action"
	"othello/gui/text"
)

// Actions are what the tab puts in the menus.
type Actions struct {
	FindOpening, ChooseGames, Collections, PlayFromHere *action.Action
	// AddLine applies to the game of any page.
	AddLine, Practise, Comment, RemoveLine, RemoveMove, Import, Export *action.Action
	// OfferLine is AddLine, where it is worth a button: in the opening, for a side that has a repertoire.
	OfferLine *action.Action

	addHere, practiseHere *action.Action
}

func (t *Tab) newActions() Actions {
	here := func(label string, enabled func() bool, run func()) *action.Action {
		return t.Stage.Action(t, label, nil, enabled, run)
	}
	hasLines := func() bool { return !t.repertoire().Empty() }
	return Actions{
		FindOpening:  &action.Action{Label: text.T("Find an opening") + "…", Run: t.findOpening},
		ChooseGames:  &action.Action{Label: text.T("Which games") + "…", Run: t.chooseGames},
		Collections:  &action.Action{Label: text.T("Collections…"), Run: t.Collections.Show},
		PlayFromHere: here(text.T("Play from here"), func() bool { return !t.game.Position().Over() }, func() { t.PlayFrom(t.Place().Line()) }),

		AddLine:    &action.Action{Label: text.T("Add this line to my repertoire"), Shortcut: action.ShiftCommand(fyne.KeyL), Enabled: t.canAdd, Run: t.addLine},
		Practise:   &action.Action{Label: text.T("Practise my openings"), Run: t.Practise},
		Comment:    here(text.T("Comment on this position…"), func() bool { return t.repertoire().Has(t.game.Position()) }, t.editComment),
		RemoveLine: here(text.T("Remove this line"), t.atLinesEnd, func() { t.remove(t.repertoire().Branch(t.Place().Line())) }),
		RemoveMove: here(text.T("Remove this move and what follows"), t.onAddedMove, func() { t.remove(t.Place().Line()) }),
		Import:     here(text.T("Add lines from a file…"), nil, func() { t.Files.PickFile(t.Files.Folder(), t.Import) }),
		Export:     here(text.T("Export the repertoire…"), hasLines, t.export),

		OfferLine:    &action.Action{Label: text.T("Add this line to my repertoire"), Enabled: t.worthOffering, Run: t.addLine},
		addHere:      here(text.T("Add this line"), t.canAdd, t.addLine),
		practiseHere: here(text.T("Practise"), func() bool { return asks(t.repertoire()) }, t.practiseHere),
	}
}

// Repertoire lists the actions on the repertoire, with nil for a separator.
func (a Actions) Repertoire() []*action.Action {
	return []*action.Action{a.AddLine, a.Practise, nil, a.Comment, a.RemoveLine, a.RemoveMove, nil, a.Import, a.Export}
}

func (a Actions) more() []*action.Action {
	return []*action.Action{a.PlayFromHere, nil, a.Comment, a.RemoveLine, a.RemoveMove, nil, a.Import, a.Export, nil, a.Collections}
}
