package e2e

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

const (
	screenWidth, screenHeight = 1380, 860
	// The centre of a1, and the side of a tile, in a first window in the middle of the screen.
	firstX, firstY, tile = 208, 160, 81
	// patience turns a hang into a failure. It measures nothing.
	patience = 30 * time.Second
)

// screen is an X server whose pixels we can read, with the program built to run on it.
type screen struct {
	t                      testing.TB
	display, program, home string
	pixels                 []byte
	// env is the program's environment. It has no session bus until a test starts one.
	env []string
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// buildFolder holds the program for all the tests.
var buildFolder string

func TestMain(m *testing.M) {
	var err error
	if buildFolder, err = os.MkdirTemp("", "othello-e2e"); err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(buildFolder) }()
	m.Run()
}

var build = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("go", "build", "-o", buildFolder, "othello").CombinedOutput()
})

func need(t testing.TB, tools ...string) {
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip("needs " + tool + ", which scripts/test installs")
		}
	}
}

// newScreen starts an X server, with any options beyond the usual.
func newScreen(t testing.TB, options ...string) *screen {
	if testing.Short() {
		t.Skip("builds the whole program")
	}
	need(t, "Xvfb", "xdotool")
	if output, err := build(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	dir := t.TempDir()
	s := &screen{t: t, program: filepath.Join(buildFolder, "othello"), home: filepath.Join(dir, "home")}
	server := exec.Command("Xvfb", append([]string{"-displayfd", "1", "-noreset", "-nolisten", "tcp", "-fbdir", dir,
		"-screen", "0", fmt.Sprintf("%dx%dx24", screenWidth, screenHeight)}, options...)...)
	announced, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() { end(server) })
	number, err := bufio.NewReader(announced).ReadString('\n')
	must(t, err)
	s.display = ":" + strings.TrimSpace(number)
	s.env = append(os.Environ(), "DISPLAY="+s.display, "WAYLAND_DISPLAY=", "OTHELLO_HOME="+s.home, "HOME="+dir, "XDG_CONFIG_HOME=",
		"DBUS_SESSION_BUS_ADDRESS=unix:path="+filepath.Join(dir, "no-bus"), "FYNE_SCALE=1", "FYNE_THEME=dark", "LANGUAGE=en", "LC_ALL=en_GB.UTF-8")
	s.mapPixels(filepath.Join(dir, "Xvfb_screen0"))
	return s
}

// mapPixels skips the header and the colour table of the server's XWD file.
func (s *screen) mapPixels(path string) {
	file, err := os.Open(path)
	must(s.t, err)
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	must(s.t, err)
	data, err := syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
	must(s.t, err)
	s.pixels = data[binary.BigEndian.Uint32(data)+12*binary.BigEndian.Uint32(data[76:]):]
}

func end(process *exec.Cmd) {
	_ = process.Process.Signal(syscall.SIGTERM)
	_ = process.Wait()
}

func (s *screen) command(args ...string) *exec.Cmd {
	app := exec.Command(s.program, args...)
	app.Dir, app.Env = filepath.Dir(s.home), s.env
	return app
}

func (s *screen) start(args ...string) *exec.Cmd {
	app := s.command(args...)
	must(s.t, app.Start())
	s.t.Cleanup(func() { end(app) })
	return app
}

// launch starts the program, and returns once the board is drawn.
func (s *screen) launch(args ...string) *exec.Cmd {
	s.t.Helper()
	s.waitFor("an empty screen", func() bool { return s.look("a1") == "black" })
	app := s.start(args...)
	s.waitFor("the board", func() bool { return s.look("a1") == "felt" })
	return app
}

func (s *screen) waitFor(what string, done func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(500 * time.Microsecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("still waiting for %s", what)
		}
	}
}

func (s *screen) waitToSee(square, want string) {
	s.t.Helper()
	s.waitFor(want+" on "+square, func() bool { return s.look(square) == want })
}

// twoPeople writes a game for the program to open, in which no bot replies.
func (s *screen) twoPeople() string {
	path := filepath.Join(s.t.TempDir(), "start.txt")
	must(s.t, os.WriteFile(path, []byte("M X\n"+strings.Repeat("--------\n", 3)+"---OX---\n---XO---\n"+strings.Repeat("--------\n", 3)), 0o600))
	return path
}
