package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"othello/persist"
)

func (s *screen) holds(path, transcript string) bool {
	file, err := persist.ReadFile(s.t.Context(), path, nil)
	return err == nil && file.Games[0].Line.Transcript() == transcript
}

func TestClickSaveOverAFileAndReopen(t *testing.T) {
	s := newScreen(t)
	start := s.twoPeople()
	saved := filepath.Join(filepath.Dir(start), "my game.othello")
	must(t, os.WriteFile(saved, []byte("an older file"), 0o600))

	app := s.launch(start)
	s.find("start.txt")
	s.focus()
	s.click("f5")
	s.waitToSee("e5", "black")
	s.click("d6")
	s.waitToSee("d5", "white")

	s.xdotool("key", "ctrl+shift+s")
	s.waitToSee("e2", "dialog")
	s.xdotool("type", "my game")
	s.xdotool("key", "Return")
	s.waitFor("the question", func() bool { return s.look("e2") != "dialog" })
	s.xdotool("key", "Return")
	s.waitFor("the saved game", func() bool { return s.holds(saved, "f5d6") })

	s.waitToSee("a1", "felt")
	s.click("c3")
	s.waitFor("the autosave", func() bool { return s.holds(filepath.Join(s.home, "current.othello"), "f5d6c3") })
	must(t, app.Process.Kill())
	end(app)

	app = s.launch()
	s.waitToSee("c3", "black")
	s.focus()
	s.xdotool("key", "ctrl+q")
	must(t, app.Wait())

	s.point("h8")
	s.launch(saved)
	s.waitToSee("c3", "felt")
	s.waitToSee("d6", "white")
}
