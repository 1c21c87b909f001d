package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"strings"

	"othello/core"
)

func (s *screen) tryXdotool(args ...string) ([]byte, error) {
	command := exec.Command("xdotool", args...)
	command.Env = append(os.Environ(), "DISPLAY="+s.display, "LC_ALL=C.UTF-8")
	return command.CombinedOutput()
}

// find waits for a window. A search also fails if any other window closes meanwhile.
func (s *screen) find(title string) (id string) {
	s.t.Helper()
	s.waitFor("the window "+title, func() bool {
		output, err := s.tryXdotool("search", "--onlyvisible", "--limit", "1", "--name", title)
		id = strings.TrimSpace(string(output))
		return err == nil
	})
	return id
}

func (s *screen) xdotool(args ...string) string {
	s.t.Helper()
	output, err := s.tryXdotool(args...)
	if err != nil {
		s.t.Fatalf("xdotool %v: %v\n%s", args, err, output)
	}
	return strings.TrimSpace(string(output))
}

// focus does a window manager's job.
func (s *screen) focus() {
	s.xdotool("windowfocus", "--sync", s.find("Othello"))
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

// look names what a square shows, beside any mark at its centre. Beside a dialog it is "other".
func (s *screen) look(square string) string {
	x, y := centre(square)
	pixel := s.pixels[4*(y*screenWidth+x+20):]
	switch green, red := int(pixel[1]), int(pixel[2]); {
	case pixel[0] == 0x2f && green == 0x2a && red == 0x26:
		return "dialog"
	case green > 200:
		return "white"
	case green > 115 && green > 2*red:
		return "felt"
	case green < 40:
		return "black"
	}
	return "other"
}
