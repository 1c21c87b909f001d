package gamestab

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"othello/ai/coach/games"
	"othello/core"
	"othello/gui/dialogs/modal"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist"
)

// mostNames is how many the dialog lists at once. The search reaches the rest.
const mostNames = 30

// choiceOfName is a name in the dialog.
type choiceOfName struct {
	games.Name
	folded string
	mine   bool
}

// namesToChoose has the user's names first, whether or not any game has them.
func (t *Tab) namesToChoose() (choices []*choiceOfName) {
	others := games.Names(t.list.Players)
	for _, mine := range t.Store.Settings.MyNames {
		name := games.Name{Text: mine}
		if i := slices.IndexFunc(others, func(n games.Name) bool { return strings.EqualFold(n.Text, mine) }); i >= 0 {
			name.Games = others[i].Games
			others = slices.Delete(others, i, i+1)
		}
		choices = append(choices, &choiceOfName{name, persist.Fold(mine), true})
	}
	for _, name := range others {
		choices = append(choices, &choiceOfName{name, persist.Fold(name.Text), false})
	}
	return choices
}

func (t *Tab) askNames() {
	choices, rows, search := t.namesToChoose(), look.Stack(0), look.NewEntry(text.T("Search the names"))
	search.OnChanged = func(query string) {
		words := persist.NewSearch(query)
		rows.Objects = nil
		for _, choice := range choices {
			if len(rows.Objects) < mostNames && words.Finds(choice.folded) {
				count := look.Pad(look.NewLabel(text.Games(choice.Games), look.Caption.Whole()), 14, 0)
				rows.Objects = append(rows.Objects, look.Beside(0, look.NewCheck(text.Plain(choice.Text, 32), &choice.mine, nil), count))
			}
		}
		if len(choices) == 0 {
			rows.Objects = []fyne.CanvasObject{look.NewParagraph(text.T("No game in your library names its players."))}
		}
		rows.Refresh()
	}
	search.OnChanged("")
	t.Files.Dialogs.Show(modal.Dialog{
		Title: text.T("My names"), Size: fyne.NewSize(480, 520), Confirm: text.T("Apply"),
		Content: look.Column(2,
			look.NewParagraph(text.T("Tick the names that you play under. Games with these names are yours: they are reviewed, and count in your figures.")),
			search, container.NewVScroll(rows)),
		OnConfirm: func() {
			var names []string
			for _, choice := range choices {
				if choice.mine {
					names = append(names, choice.Text)
				}
			}
			t.setNames(names)
		},
	})
}

// setNames gives up the games of a name that is no longer the user's. The update that follows claims the others.
func (t *Tab) setNames(names []string) {
	given := slices.DeleteFunc(slices.Clone(t.Store.Settings.MyNames), func(name string) bool { return slices.Contains(names, name) })
	t.Store.Settings.MyNames = names
	t.Store.SaveSettings()
	if len(given) > 0 {
		t.amend(t.list.Games, func(record core.Record, players [2]string) core.Sides { return games.Disown(record, players, given) })
	}
	t.Tend()
}
