// Package help has the dialogs of the Help menu.
package help

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"othello/gui/dialogs/modal"
	"othello/gui/shell/action"
	"othello/gui/text"
	"othello/gui/widgets/look"
)

// ShowAbout names the app and its version.
func ShowAbout(dialogs *modal.Stack, meta fyne.AppMetadata, dataDir string) {
	icon := &canvas.Image{Resource: meta.Icon, FillMode: canvas.ImageFillContain}
	icon.SetMinSize(fyne.NewSquareSize(112))
	folder := look.NewWrapped(text.T("Your games and settings are in %s", dataDir))
	folder.Selectable = true
	words := look.Stack(0,
		look.Pad(look.NewLabel(text.T("Version %s", meta.Version), look.Heading), 8, 4),
		look.NewWrapped(text.T("A game of Othello, made with Go and Fyne. It uses no network.")), folder)
	dialogs.Show(modal.Dialog{
		Title: text.T("About Othello"), Size: fyne.NewSize(520, 0),
		Content: container.NewBorder(nil, nil, container.NewCenter(icon), nil, words),
	})
}

// ShowShortcuts lists the keys, taking those of the menus from the menus themselves.
func ShowShortcuts(dialogs *modal.Stack, actions *action.Set) {
	list := look.Stack(6)
	add := func(job, keys string) {
		list.Add(look.Row(look.Gap, 0, look.NewLabel(job, look.Body), look.NewLabel(keys, look.Caption.Aligned(fyne.TextAlignTrailing))))
	}
	add(text.T("Play a square"), text.T("Type it: f5 or 5f"))
	add(text.T("Move a cursor over the board"), text.T("Tab, arrow keys, Enter"))
	add(text.T("Step through the game"), text.T("Arrow keys, or the wheel"))
	add(text.T("First or last position"), "Home, End")
	for _, menu := range dialogs.Window.MainMenu().Items {
		gap := container.NewGridWrap(fyne.NewSquareSize(4), layout.NewSpacer())
		for _, item := range menu.Items {
			if keys := actions.Keys(item); keys != "" {
				if gap != nil {
					list.Add(gap)
					gap = nil
				}
				add(action.Label(item), keys)
			}
		}
	}
	dialogs.Show(modal.Dialog{
		Title: text.T("Keyboard shortcuts"), Size: fyne.NewSize(520, 700),
		Content: container.NewVScroll(container.New(layout.NewCustomPaddedLayout(0, 0, 0, 14), list)),
	})
}
