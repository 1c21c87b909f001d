package action

import (
	"math"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
)

// countingWindow counts how often its menus are built.
type countingWindow struct {
	fyne.Window
	builds int
}

func (w *countingWindow) SetMainMenu(menu *fyne.MainMenu) {
	w.builds++
	w.Window.SetMainMenu(menu)
}

func TestMenusAreRebuiltOnlyWhenALabelChanges(t *testing.T) {
	window := &countingWindow{Window: test.NewTempApp(t).NewWindow("")}
	set, enabled, opened := NewSet(window, "darwin"), true, ""
	file := func(label, path string) []*fyne.MenuItem {
		return set.Items(&Action{Label: label, Run: func() { opened = path }})
	}
	undo, recent := set.Item(&Action{Enabled: func() bool { return enabled }}), set.Menu("Recent", file("a", "first")...)
	set.SetMenus(fyne.NewMenu("File", undo, recent))
	built := recent.ChildMenu.Items[0]

	enabled = false
	set.Refresh()
	set.Replace(recent, file("a", "second"))
	if built.Action(); !undo.Disabled || opened != "second" || window.builds != 1 {
		t.Errorf("disabled: %v, opened %q, built %d times", undo.Disabled, opened, window.builds)
	}
	if set.Replace(recent, file("b", "third")); window.builds != 2 {
		t.Error("a new label was not built")
	}
}

func TestKeysAreWrittenInLine(t *testing.T) {
	set := NewSet(test.NewTempApp(t).NewWindow(""), "windows")
	items := set.Items(&Action{Label: "Save", Shortcut: Command(fyne.KeyS)}, &Action{Label: "Save under a name", Shortcut: ShiftCommand(fyne.KeyS)})
	set.SetMenus(fyne.NewMenu("File", items...))
	width := func(i int) float64 {
		return float64(fyne.MeasureText(items[i].Label, theme.TextSize(), fyne.TextStyle{}).Width)
	}
	if Label(items[0]) != "Save" || !strings.HasSuffix(items[1].Label, "Ctrl+Shift+S") || math.Abs(width(0)-width(1)) > 2 {
		t.Errorf("%q is %v wide, and %q %v", items[0].Label, width(0), items[1].Label, width(1))
	}
	if items[0].Shortcut.ShortcutName() != Command(fyne.KeyS).ShortcutName() {
		t.Error("Fyne would not fire the shortcut")
	}
}

// barWindow has a menu bar as the desktop's driver does, which the test driver lacks.
type barWindow struct {
	fyne.Window
	bar *bar
}

type bar struct {
	fyne.Container
	active bool
}

type barCanvas struct {
	fyne.Canvas
	bar *bar
}

func (b *bar) IsActive() bool                        { return b.active }
func (w barWindow) Canvas() fyne.Canvas              { return barCanvas{w.Window.Canvas(), w.bar} }
func (c barCanvas) ObjectTrees() []fyne.CanvasObject { return []fyne.CanvasObject{c.Content(), c.bar} }

func TestAnOpenMenuBarIsSeen(t *testing.T) {
	window := barWindow{test.NewTempApp(t).NewWindow(""), new(bar)}
	for _, window.bar.active = range []bool{false, true} {
		if got := NewSet(window, "linux").MenuBarOpen(); got != window.bar.active {
			t.Errorf("a bar that is open: %v is seen as open: %v", window.bar.active, got)
		}
	}
}
