// Package action ties menus, shortcuts and buttons to the things that a user can do.
// Fyne fires a menu's shortcut even when the item is disabled or a dialog is open,
// so every route to an action passes one guard here.
package action

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"othello/gui/widgets/look"
)

// Action is one thing that a user can do.
type Action struct {
	Label string
	Run   func()
	// Enabled and Checked may be nil.
	Enabled, Checked func() bool
	Shortcut         fyne.Shortcut
	// Key is a shortcut without a modifier.
	Key fyne.KeyName
	// Always lets the action run under a dialog.
	Always bool
}

// Either is the first action where that applies, and otherwise the second. Both have an Enabled.
func Either(first, second *Action) *Action {
	either := *first
	either.Enabled = func() bool { return first.Enabled() || second.Enabled() }
	either.Run = func() {
		if first.Enabled() {
			first.Run()
		} else {
			second.Run()
		}
	}
	return &either
}

// Set is the actions of one window.
type Set struct {
	// OnMac is whether the menus are the system's own, and follow its conventions.
	OnMac bool

	window fyne.Window
	items  map[*fyne.MenuItem]*Action
	// ticked says which menus had a tick when they were last built.
	ticked  []bool
	buttons map[*look.Button]*Action
	keys    map[fyne.KeyName]*Action
}

// NewSet makes an empty set, for a system named as by runtime.GOOS.
func NewSet(window fyne.Window, platform string) *Set {
	return &Set{platform == "darwin", window, map[*fyne.MenuItem]*Action{}, nil, map[*look.Button]*Action{}, map[fyne.KeyName]*Action{}}
}

func (s *Set) enabled(a *Action) bool {
	return a.Enabled == nil || a.Enabled()
}

// Free reports whether no dialog or menu is open.
func (s *Set) Free() bool { return s.window.Canvas().Overlays().Top() == nil }

// MenuBarOpen reports whether a menu of Fyne's own bar is open. It is no overlay, and after a click
// on a further menu it has no focus either, so its keys reach the window.
func (s *Set) MenuBarOpen() bool {
	type menuBar interface{ IsActive() bool }
	canvas, ok := s.window.Canvas().(interface{ ObjectTrees() []fyne.CanvasObject })
	return ok && slices.ContainsFunc(canvas.ObjectTrees(), func(tree fyne.CanvasObject) bool {
		bar, isBar := tree.(menuBar)
		return isBar && bar.IsActive()
	})
}

// Do runs the action if it applies now.
func (s *Set) Do(a *Action) {
	if s.enabled(a) && (a.Always || s.Free()) {
		a.Run()
		s.Refresh()
	}
}

// TypedKey runs the action of a key without a modifier.
func (s *Set) TypedKey(key fyne.KeyName) {
	if a := s.keys[key]; a != nil {
		s.Do(a)
	}
}

// Item makes a menu item for the action.
func (s *Set) Item(a *Action) *fyne.MenuItem {
	item := &fyne.MenuItem{Label: a.Label, Shortcut: a.Shortcut, Action: func() {
		// Menus see a shortcut first, so Paste must be handed on to a field that is being typed in.
		_, ours := a.Shortcut.(*desktop.CustomShortcut)
		if field, typing := s.window.Canvas().Focused().(fyne.Shortcutable); typing && a.Shortcut != nil && !ours {
			field.TypedShortcut(a.Shortcut)
			return
		}
		s.Do(a)
	}}
	if a.Key != "" {
		s.keys[a.Key] = a
		if !s.OnMac { // there the menu would take the key from text fields
			item.Shortcut = &desktop.CustomShortcut{KeyName: a.Key}
		}
	}
	s.items[item] = a
	return item
}

// Items makes a menu item for each action, and a separator for each nil.
func (s *Set) Items(actions ...*Action) []*fyne.MenuItem { return itemsOf(actions, s.Item) }

// Popup makes a menu to show once.
func (s *Set) Popup(actions ...*Action) *fyne.Menu {
	return fyne.NewMenu("", itemsOf(actions, func(a *Action) *fyne.MenuItem {
		return &fyne.MenuItem{Label: a.Label, Disabled: !s.enabled(a), Action: func() { s.Do(a) }}
	})...)
}

func itemsOf(actions []*Action, item func(*Action) *fyne.MenuItem) (items []*fyne.MenuItem) {
	for _, a := range actions {
		if a == nil {
			items = append(items, fyne.NewMenuItemSeparator())
		} else {
			items = append(items, item(a))
		}
	}
	return items
}

// Menu makes an item that opens a further menu.
func (s *Set) Menu(label string, items ...*fyne.MenuItem) *fyne.MenuItem {
	item := &fyne.MenuItem{Label: label, ChildMenu: fyne.NewMenu("", items...)}
	s.items[item] = &Action{Enabled: func() bool { return len(item.ChildMenu.Items) > 0 }}
	return item
}

// Replace gives a further menu other items.
func (s *Set) Replace(menu *fyne.MenuItem, items []*fyne.MenuItem) {
	// macOS leaks the menus at each rebuild, so there is none unless a label changes.
	if slices.EqualFunc(menu.ChildMenu.Items, items, func(a, b *fyne.MenuItem) bool { return a.Label == b.Label }) {
		for i, old := range menu.ChildMenu.Items {
			*old, s.items[old] = *items[i], s.items[items[i]]
			delete(s.items, items[i])
		}
		return
	}
	for _, old := range menu.ChildMenu.Items {
		delete(s.items, old)
	}
	menu.ChildMenu.Items = items
	s.Refresh()
	if main := s.window.MainMenu(); main != nil {
		s.window.SetMainMenu(main)
	}
}

// Button makes a button for the action: flat with an icon, or else with the action's label.
func (s *Set) Button(a *Action, icon fyne.Resource) *look.Button {
	button := look.NewButton(a.Label, func() { s.Do(a) })
	if icon != nil {
		button = look.Short(look.IconButton(icon, a.Label, button.OnTapped))
	}
	s.buttons[button] = a
	return button
}

// Tick has an item ticked while checked holds.
func (s *Set) Tick(item *fyne.MenuItem, checked func() bool) { s.items[item].Checked = checked }

// Refresh brings menus and buttons up to date with what applies now.
func (s *Set) Refresh() {
	// Menus read their items as they open, on macOS too, so none is rebuilt.
	for item, a := range s.items {
		item.Disabled, item.Checked = !s.enabled(a), a.Checked != nil && a.Checked()
	}
	s.makeRoomForTicks()
	for button, a := range s.buttons {
		look.SetEnabled(button, s.enabled(a))
	}
}

// makeRoomForTicks rebuilds Fyne's own menus when one gains its first tick or loses its last.
// A menu decides only once whether to leave room for them.
func (s *Set) makeRoomForTicks() {
	main := s.window.MainMenu()
	if s.OnMac || main == nil || !s.Free() {
		return
	}
	var ticked []bool
	var visit func(*fyne.Menu)
	visit = func(menu *fyne.Menu) {
		ticked = append(ticked, slices.ContainsFunc(menu.Items, func(item *fyne.MenuItem) bool { return item.Checked }))
		for _, item := range menu.Items {
			if item.ChildMenu != nil {
				visit(item.ChildMenu)
			}
		}
	}
	for _, menu := range main.Items {
		visit(menu)
	}
	built := s.ticked
	if s.ticked = ticked; built != nil && !slices.Equal(built, ticked) {
		main.Refresh()
	}
}
