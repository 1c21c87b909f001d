package exploretab

import (
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"othello/core"
	"othello/gui/dialogs/modal"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/explore"
)

// chooseGames asks which games count.
func (t *Tab) chooseGames() {
	t.Stage.Select(t)
	old, own := t.selection, t.Store.Library.Folder()
	collection, as := old.collection, old.filter.As
	if old.filter.Player == "" && !old.filter.Mine {
		as[t.game.Position().Turn] = true // so that the moves on show are the player's own
	}
	field := func(placeholder, typed string) *look.Entry {
		entry := look.NewEntry(placeholder)
		entry.SetText(typed)
		return entry
	}
	player, tournament := field("", old.filter.Player), field("", old.filter.Tournament)
	years := field("1990-1999", old.filter.Years.String())
	colour := look.NewSelect(&as, nil, look.Option[core.Sides]{Value: core.Sides{true, false}, Label: text.Color(core.Black)},
		look.Option[core.Sides]{Value: core.Sides{false, true}, Label: text.Color(core.White)},
		look.Option[core.Sides]{Label: text.T("Either")})
	playerCaption, colourCaption, problem := look.NewLabel("", look.Caption), look.NewLabel("", look.Caption), look.NewLabel("", look.Caption)
	problem.SetColor(theme.ColorNameError)
	explain := func() {
		playerCaption.SetText(text.T("Player"))
		if colourCaption.SetText(text.T("Their colour")); collection == own {
			playerCaption.SetText(text.T("Opponent"))
			colourCaption.SetText(text.T("Your colour"))
		}
	}
	explain()
	sources := []look.Option[string]{{Label: text.T("All games")}, {Value: own, Label: text.T("My games")}}
	for _, path := range t.Store.Settings.Collections {
		sources = append(sources, look.Option[string]{Value: path, Label: text.Path(filepath.Join(filepath.Base(filepath.Dir(path)), filepath.Base(path)))})
	}
	var shown *modal.Shown
	choose := func(s selection) {
		shown.Close()
		t.selection = s
		t.Stage.Refresh()
	}
	var typedYears explore.Years
	shown = t.Files.Dialogs.Show(modal.Dialog{
		Title: text.T("Which games"), Size: fyne.NewSize(520, 0),
		Content: look.Pad(look.Stack(look.Gap,
			look.Field(text.T("Collection"), look.NewSelect(&collection, explain, sources...)),
			look.Beside(0, look.Stack(4, playerCaption, player), look.Wide(140, look.Stack(4, colourCaption, colour))),
			look.Beside(0, look.Field(text.T("Tournament"), tournament), look.Wide(140, look.Field(text.T("Years"), years))),
			problem), 0, 4),
		Extras: []fyne.CanvasObject{look.NewButton(text.T("Reset"), func() { choose(selection{}) })},
		Accept: func() (readable bool) {
			if typedYears, readable = explore.ParseYears(years.Text); !readable {
				problem.SetText(text.T("Type years as 1997 or 1990-1999."))
			}
			return readable
		},
		Confirm: text.T("Show"), OnConfirm: func() {
			filter := explore.Filter{
				Player: strings.TrimSpace(player.Text), Tournament: strings.TrimSpace(tournament.Text), Years: typedYears, Mine: collection == own,
			}
			if filter.Player != "" || filter.Mine {
				filter.As = as
			}
			choose(selection{collection, filter})
		},
	})
	t.Files.Dialogs.Window.Canvas().Focus(player)
}

// describe lists what a selection asks for.
func (s selection) describe() []string {
	who, other := text.Plain(s.filter.Player, 40), ""
	if s.filter.Mine {
		who, other = text.T("You"), who
	} else if s.collection != "" {
		other = text.Plain(filepath.Base(s.collection), 40)
	}
	if side, one := s.filter.As.Only(); one {
		who = text.PlayingAs(who, side)
	} else if who != "" {
		who = text.T("%s and opponents", who)
	}
	return []string{who, other, text.Plain(s.filter.Tournament, 40), s.filter.Years.String()}
}
