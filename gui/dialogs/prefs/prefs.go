// Package prefs is the Preferences dialog.
package prefs

import (
	"fyne.io/fyne/v2"

	"othello/gui/dialogs/modal"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

// Show opens the dialog. Each choice goes into the settings at once, and changed hears of it.
func Show(dialogs *modal.Stack, settings *home.Settings, changed func()) {
	languages := []look.Option[string]{{Label: text.T("The system's")}}
	for _, language := range text.Languages() {
		languages = append(languages, look.Option[string]{Value: language.Tag, Label: language.Name})
	}
	dialogs.Show(modal.Dialog{
		Title: text.T("Preferences"), Size: fyne.NewSize(520, 0),
		Content: look.Pad(look.Stack(14,
			look.Field(text.T("Board"), look.NewChoice(&settings.Board, changed,
				look.Option[home.BoardTheme]{Value: home.BoardGreen, Label: text.T("Green")},
				look.Option[home.BoardTheme]{Value: home.BoardBlue, Label: text.T("Blue")},
				look.Option[home.BoardTheme]{Value: home.BoardHighContrast, Label: text.T("High contrast")})),
			look.Stack(0,
				look.NewCheck(text.T("Show legal moves"), &settings.ShowMoves, changed),
				look.NewCheck(text.T("Animate the flips"), &settings.Animation, changed),
				look.NewCheck(text.T("Play sounds"), &settings.Sounds, changed)),
			look.Field(text.T("Language, from the next launch"), look.NewSelect(&settings.Language, changed, languages...)),
		), 0, 4),
	})
}
