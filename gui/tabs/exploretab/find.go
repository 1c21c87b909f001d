package exploretab

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"othello/core/opening"
	"othello/gui/dialogs/modal"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist"
)

// findOpening lists the named openings, and goes to the one that is chosen.
func (t *Tab) findOpening() {
	found := opening.All()
	var shown *modal.Shown
	choose := func(i int) {
		if i < len(found) {
			shown.Close()
			t.follow(found[i].Line)
		}
	}
	list := look.NewList(func() int { return len(found) }, look.NewItem,
		func(item *look.Item, i int) { item.Set(found[i].Name, "", text.Squares(found[i].Line.Moves)) }, choose)
	field, none := look.NewEntry(text.T("A name, or its first moves")), look.NewLabel("", look.Caption.Aligned(fyne.TextAlignCenter))
	field.OnSubmitted = func(string) { choose(0) }
	field.OnChanged = func(typed string) {
		found = openingsFor(typed)
		if none.SetText(""); len(found) == 0 {
			none.SetText(text.T("No opening matches."))
		}
		list.ScrollToTop()
		list.Refresh()
	}
	shown = t.Files.Dialogs.Show(modal.Dialog{
		Title: text.T("Find an opening"), Size: fyne.NewSize(560, 520), Content: look.Column(1, field, container.NewStack(list, none)),
	})
	t.Files.Dialogs.Window.Canvas().Focus(field)
}

// openingsFor finds openings by words of their names, with the very name first, or else by moves in any orientation.
func openingsFor(typed string) []opening.Opening {
	search := persist.NewSearch(typed)
	found := slices.DeleteFunc(opening.All(), func(o opening.Opening) bool { return !search.Finds(persist.Fold(o.Name)) })
	if i := slices.IndexFunc(found, func(o opening.Opening) bool { return slices.Equal(persist.NewSearch(o.Name), search) }); i > 0 {
		return slices.Concat(found[i:i+1], found[:i], found[i+1:])
	}
	if len(found) > 0 {
		return found
	}
	return opening.Through(strings.Join(search, ""))
}
