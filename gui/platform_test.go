package gui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"othello/gui/shell/action"
)

func allItems(menus ...*fyne.Menu) (items []*fyne.MenuItem) {
	for _, menu := range menus {
		for _, item := range menu.Items {
			if items = append(items, item); item.ChildMenu != nil {
				items = append(items, allItems(item.ChildMenu)...)
			}
		}
	}
	return items
}

func TestMacMenusLeaveToTheSystemWhatItHas(t *testing.T) {
	u := launchOn(t, "darwin", t.TempDir(), "")
	var moved []string
	for _, item := range allItems(u.frame.MainMenu().Items...) {
		if slices.Contains([]string{"About", "Settings", "Settings…", "Preferences", "Preferences…"}, item.Label) {
			moved = append(moved, item.Label)
		}
		keys, drawn := item.Shortcut.(fyne.KeyboardShortcut)
		if item.IsQuit || item.Label != action.Label(item) || (item.Shortcut != nil && (!drawn || keys.Mod() == 0)) ||
			slices.Contains([]string{"Cmd+H", "Cmd+M", "Cmd+Q"}, u.actions.Keys(item)) {
			t.Errorf("%q, with the keys %q, does not belong in a native menu", item.Label, u.actions.Keys(item))
		}
	}
	if !slices.Equal(moved, []string{"Settings…"}) {
		t.Errorf("Fyne would move %q to the app's menu", moved)
	}
}

func TestEachShortcutHasOneItem(t *testing.T) {
	for _, platform := range []string{"darwin", "windows"} {
		owners := map[string]string{}
		for _, item := range allItems(launchOn(t, platform, t.TempDir(), "").frame.MainMenu().Items...) {
			if item.Shortcut == nil {
				continue
			}
			if other, taken := owners[item.Shortcut.ShortcutName()]; taken {
				t.Errorf("on %s, %q and %q share their keys", platform, other, item.Label)
			}
			owners[item.Shortcut.ShortcutName()] = item.Label
		}
	}
}
