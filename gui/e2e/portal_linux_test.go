package e2e

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// startPortal gives the program a session bus of its own, which starts GTK's portal when it is asked for.
func (s *screen) startPortal() {
	need(s.t, "xclip", "dbus-daemon", "/usr/libexec/xdg-desktop-portal-gtk")
	bus := exec.Command("dbus-daemon", "--session", "--print-address")
	// The portal for sandboxes' documents would mount a file system in a runtime folder that it could use.
	s.env = append(s.env, "XDG_RUNTIME_DIR=/dev/null", "XDG_CURRENT_DESKTOP=GNOME", "NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory", "LC_ALL=C.UTF-8")
	bus.Env, bus.SysProcAttr = s.env, &syscall.SysProcAttr{Setpgid: true}
	announced, err := bus.StdoutPipe()
	must(s.t, err)
	must(s.t, bus.Start())
	s.t.Cleanup(func() {
		_ = syscall.Kill(-bus.Process.Pid, syscall.SIGKILL)
		_ = bus.Wait()
	})
	address, err := bufio.NewReader(announced).ReadString('\n')
	must(s.t, err)
	s.env = append(s.env, "DBUS_SESSION_BUS_ADDRESS="+strings.TrimSpace(address))
}

func (s *screen) focusDialog(title string) {
	s.t.Helper()
	s.xdotool("windowfocus", "--sync", s.find(title), "sleep", "1")
}

// answer pastes a path, since xdotool types accents unreliably.
func (s *screen) answer(title, path string) {
	s.t.Helper()
	clipboard := exec.Command("xclip", "-selection", "clipboard") // which serves it until the X server ends
	clipboard.Env, clipboard.Stdin = s.env, strings.NewReader(path)
	must(s.t, clipboard.Run())
	s.focusDialog(title)
	s.xdotool("key", "ctrl+l", "ctrl+a", "ctrl+v", "sleep", "2", "key", "Return")
}

func TestSaveAndOpenThroughThePortal(t *testing.T) {
	s := newScreen(t)
	s.startPortal()
	folder := filepath.Join(t.TempDir(), "São João + 100%")
	saved := filepath.Join(folder, "lição 4.1.othello")
	must(t, os.Mkdir(folder, 0o700))
	s.launch(s.twoPeople())
	s.find("start.txt")
	s.focus()
	s.click("f5")
	s.waitToSee("e5", "black")

	s.xdotool("key", "ctrl+shift+s")
	s.answer("Save the game", strings.TrimSuffix(saved, ".othello"))
	s.waitFor("the saved game", func() bool { return s.holds(saved, "f5") })

	s.waitToSee("a1", "felt")
	s.focus()
	s.click("d6")
	s.waitToSee("d6", "white")
	s.xdotool("key", "ctrl+shift+s")
	s.focusDialog("Save the game")
	s.xdotool("key", "Escape")
	s.waitToSee("d6", "white")

	s.focus()
	s.point("h8")
	s.xdotool("key", "ctrl+o")
	s.answer("Open a game", saved)
	s.waitToSee("d6", "felt")
	s.waitToSee("f5", "black")
}
