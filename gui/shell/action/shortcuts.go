package action

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"othello/gui/text"
)

// Command is the platform's usual shortcut for a key: with Cmd on macOS, and Ctrl elsewhere.
func Command(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

// ShiftCommand is Command with Shift.
func ShiftCommand(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

// Keys names the keys of an item's shortcut. It is empty unless there is one with a modifier.
func (s *Set) Keys(item *fyne.MenuItem) string {
	a := s.items[item]
	if a == nil {
		return ""
	}
	keys, ok := a.Shortcut.(fyne.KeyboardShortcut)
	if !ok {
		return ""
	}
	names := "Ctrl+"
	if s.OnMac {
		names = "Cmd+"
	}
	if keys.Mod()&fyne.KeyModifierShift != 0 {
		names += text.T("Shift") + "+"
	}
	return names + string(keys.Key())
}

const labelEnd = "\u2003"

// Label is an item's label, without the keys that follow it.
func Label(item *fyne.MenuItem) string {
	label, _, _ := strings.Cut(item.Label, labelEnd)
	return label
}

// undrawn is a shortcut that Fyne fires and does not draw.
type undrawn struct{ fyne.Shortcut }

// SetMenus gives the window its menu bar.
func (s *Set) SetMenus(menus ...*fyne.Menu) {
	if !s.OnMac {
		for _, menu := range menus {
			s.writeKeys(menu)
		}
	}
	s.window.SetMainMenu(fyne.NewMainMenu(menus...))
}

// writeKeys ends the labels with their keys, lined up on the right. Fyne would draw those of an
// enabled item at a fifth of the text's strength, whatever the theme: fainter than a disabled one's.
func (s *Set) writeKeys(menu *fyne.Menu) {
	width := func(line string) float32 { return fyne.MeasureText(line, theme.TextSize(), fyne.TextStyle{}).Width }
	keys, widest := map[*fyne.MenuItem]string{}, float32(0)
	for _, item := range menu.Items {
		if item.ChildMenu != nil {
			s.writeKeys(item.ChildMenu)
		}
		if item.Shortcut != nil {
			keys[item] = s.Keys(item) + keyName(s.items[item].Key)
			item.Label, item.Shortcut = item.Label+labelEnd+labelEnd, undrawn{item.Shortcut}
		}
		widest = max(widest, width(item.Label+keys[item]))
	}
	for item, names := range keys {
		for _, space := range []string{labelEnd, "\u200a"} { // the widest space, and then the thinnest
			item.Label += strings.Repeat(space, int(max(0, widest-width(item.Label+names))/width(space)))
		}
		item.Label += names
	}
}

func keyName(key fyne.KeyName) string {
	switch key {
	case fyne.KeyLeft:
		return text.T("Left arrow")
	case fyne.KeyRight:
		return text.T("Right arrow")
	}
	return string(key)
}
