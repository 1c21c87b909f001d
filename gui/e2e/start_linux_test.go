package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func (s *screen) wantRefusal(missing string) {
	s.t.Helper()
	app := s.command()
	output, _ := app.CombinedOutput()
	said := string(output)
	if app.ProcessState.ExitCode() != 1 || !strings.Contains(said, missing) || !strings.Contains(said, "othello console") || strings.Contains(said, "goroutine") {
		s.t.Errorf("status %d\n%s", app.ProcessState.ExitCode(), output)
	}
}

func TestWithNoWindowTheAppSaysWhatIsMissing(t *testing.T) {
	s := newScreen(t, "-extension", "GLX")
	s.wantRefusal("needs OpenGL 2.1")
	for _, display := range []string{"", filepath.Join(t.TempDir(), "gone:0")} {
		s.env = append(s.env, "DISPLAY="+display)
		s.wantRefusal("no display")
	}
}

// window is the place and size of the app's window, once it has one.
func (s *screen) window() (x, y, width, height int) {
	geometry := s.xdotool("getwindowgeometry", "--shell", s.find("Othello"))
	_, err := fmt.Sscanf(geometry, "WINDOW=%d\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d", new(int), &x, &y, &width, &height)
	must(s.t, err)
	return x, y, width, height
}

func TestTheWindowFitsTheScreenAndIsCentred(t *testing.T) {
	for _, c := range []struct{ width, height, scale, settings string }{
		{"1920", "1080", "1.5", `{"version": 1}`},
		{"1366", "768", "1", `{"version": 1}`},
		{"1920", "1080", "1.25", `{"version": 1, "width": 3000, "height": 1800}`},
	} {
		t.Run(c.width+" at "+c.scale, func(t *testing.T) {
			s := newScreen(t, "-screen", "0", c.width+"x"+c.height+"x24")
			s.env = append(s.env, "FYNE_SCALE="+c.scale)
			must(t, os.Mkdir(s.home, 0o700))
			must(t, os.WriteFile(filepath.Join(s.home, "settings.json"), []byte(c.settings), 0o600))
			s.start()
			var screenWidth, screenHeight int
			_, _ = fmt.Sscan(s.xdotool("getdisplaygeometry"), &screenWidth, &screenHeight)
			centred := func(at, length, room int) bool {
				return at >= 30 && length > room/2 && max(room-length-2*at, 2*at+length-room) <= 2
			}
			s.waitFor("a window that fits", func() bool {
				x, y, width, height := s.window()
				return centred(x, width, screenWidth) && centred(y, height, screenHeight)
			})
		})
	}
}

// The window's size is written only by closing.
func TestEachSignalClosesTheAppInOrder(t *testing.T) {
	s := newScreen(t)
	settings := filepath.Join(s.home, "settings.json")
	for _, signal := range []syscall.Signal{syscall.SIGHUP, syscall.SIGTERM, syscall.SIGINT} {
		app := s.launch()
		s.xdotool("windowsize", "--sync", s.find("Othello"), "1000", "601")
		s.waitFor("a smaller board", func() bool { return s.look("h6") != "felt" && s.look("h1") != "felt" })
		must(t, app.Process.Signal(signal))
		must(t, app.Wait())
		if saved, _ := os.ReadFile(settings); !strings.Contains(string(saved), "601") {
			t.Errorf("after %v the settings are %s", signal, saved)
		}
		must(t, os.Remove(settings))
	}
}
