package e2e

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"othello/core"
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
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newScreen(t testing.TB) *screen {
	if testing.Short() {
		t.Skip("builds the whole program")
	}
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip("needs " + tool + ", which scripts/test installs")
		}
	}
	dir := t.TempDir()
	s := &screen{t: t, program: filepath.Join(dir, "othello"), home: filepath.Join(dir, "home")}
	if output, err := exec.Command("go", "build", "-o", s.program, "othello").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	server := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-fbdir", dir,
		"-screen", "0", fmt.Sprintf("%dx%dx24", screenWidth, screenHeight))
	announced, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() { end(server) })
	number, err := bufio.NewReader(announced).ReadString('\n')
	must(t, err)
	s.display = ":" + strings.TrimSpace(number)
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

// launch starts the program, and returns once the board is drawn.
func (s *screen) launch(args ...string) *exec.Cmd {
	s.t.Helper()
	s.waitFor("an empty screen", func() bool { return s.look("a1") == "black" })
	app := exec.Command(s.program, args...)
	app.Dir = filepath.Dir(s.program)
	app.Env = append(os.Environ(), "DISPLAY="+s.display, "WAYLAND_DISPLAY=", "OTHELLO_HOME="+s.home,
		"HOME="+app.Dir, "XDG_CONFIG_HOME=", "FYNE_SCALE=1", "LANGUAGE=en", "LC_ALL=en_GB.UTF-8")
	must(s.t, app.Start())
	s.t.Cleanup(func() { end(app) })
	s.waitFor("the board", func() bool { return s.look("a1") == "felt" })
	return app
}

func (s *screen) xdotool(args ...string) string {
	s.t.Helper()
	command := exec.Command("xdotool", args...)
	command.Env = append(os.Environ(), "DISPLAY="+s.display, "LC_ALL=C.UTF-8")
	output, err := command.CombinedOutput()
	if err != nil {
		s.t.Fatalf("xdotool %v: %v\n%s", args, err, output)
	}
	return strings.TrimSpace(string(output))
}

// focus does a window manager's job.
func (s *screen) focus() {
	s.xdotool("search", "--onlyvisible", "--name", "Othello", "windowfocus", "--sync")
}

func centre(square string) (x, y int) {
	s, _ := core.ParseSquare(square)
	return firstX + tile*s.Column(), firstY + tile*s.Row()
}

func (s *screen) point(square string) {
	x, y := centre(square)
	s.xdotool("mousemove", fmt.Sprint(x), fmt.Sprint(y))
}

func (s *screen) click(square string) {
	s.point(square)
	s.xdotool("click", "1")
}

// look names what a square shows, beside any mark at its centre. Under a dialog it is "other".
func (s *screen) look(square string) string {
	x, y := centre(square)
	pixel := s.pixels[4*(y*screenWidth+x+20):]
	switch green, red := int(pixel[1]), int(pixel[2]); {
	case green > 200:
		return "white"
	case green > 115 && green > 2*red:
		return "felt"
	case green < 40:
		return "black"
	}
	return "other"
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

func (s *screen) waitForTitle(part string) {
	s.t.Helper()
	s.waitFor("the title "+part, func() bool {
		return strings.Contains(s.xdotool("search", "--onlyvisible", "--name", "Othello", "getwindowname"), part)
	})
}
