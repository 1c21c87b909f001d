package desktop

import (
	"os"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

// bundledApp moves to its resources as it makes a window, as GLFW does in a macOS bundle.
type bundledApp struct {
	fyne.App
	resources string
}

func (a bundledApp) NewWindow(title string) fyne.Window {
	if err := os.Chdir(a.resources); err != nil {
		panic(err)
	}
	return a.App.NewWindow(title)
}

func TestARelativePathWorksFromABundle(t *testing.T) {
	app := bundledApp{test.NewTempApp(t), t.TempDir()}
	t.Chdir(t.TempDir())
	if err := os.WriteFile("game.txt", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	NewWindow(app, "")
	if _, err := os.Stat("game.txt"); err != nil {
		t.Error(err)
	}
}
