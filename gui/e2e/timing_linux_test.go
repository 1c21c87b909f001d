package e2e

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"othello/core"
	"othello/core/coretest"
	"othello/persist"
	"othello/persist/home"
)

func milliseconds(d time.Duration, count int) float64 { return d.Seconds() * 1000 / float64(count) }

// BenchmarkLaunch is the time from starting the program until its board is on the screen,
// with 10,000 games in the library and the WTHOR archive added.
func BenchmarkLaunch(b *testing.B) {
	s, random := newScreen(b), rand.New(rand.NewPCG(1, 2))
	library := home.LibraryIn(s.home)
	must(b, os.MkdirAll(library.Folder(), 0o700))
	for range 10_000 {
		game, _ := core.Replay(coretest.RandomLine(random, core.Start(), 60))
		data, _, _ := persist.Encode(persist.Othello, game)
		must(b, os.WriteFile(filepath.Join(library.Folder(), "game-"+core.NewID()+".othello"), data, 0o600))
	}
	settings := home.DefaultSettings()
	settings.Collections = []string{coretest.OutsideData(b, "wthor")}
	data, _ := json.Marshal(settings)
	must(b, os.WriteFile(filepath.Join(s.home, "settings.json"), data, 0o600))

	end(s.launch()) // fills the font and shader caches
	var total time.Duration
	for b.Loop() {
		s.waitToSee("a1", "black")
		began := time.Now()
		app := s.launch()
		total += time.Since(began)
		end(app)
	}
	b.ReportMetric(milliseconds(total, b.N), "ms/launch")
}

// BenchmarkClick is the time from a click until its disc is on the screen, and the rate at which the
// picture of the flipping disc then changes. Meanwhile a bot that plays White begins to think.
func BenchmarkClick(b *testing.B) {
	for _, white := range []core.Seat{core.Person, "12"} {
		b.Run(string(white), func(b *testing.B) { timeClicks(b, white) })
	}
}

func timeClicks(b *testing.B, white core.Seat) {
	start := core.Start()
	start.Mover |= 1 << 63 // which is out of the book
	game := core.NewGame(start)
	game.Seats = [2]core.Seat{core.Person, white}
	data, _, err := persist.Encode(persist.Othello, game)
	must(b, err)
	s, path := newScreen(b), filepath.Join(b.TempDir(), "start.othello")
	must(b, os.WriteFile(path, data, 0o600))
	s.launch(path)
	s.find("start.othello")
	s.focus()

	var latency, flipping, longest time.Duration
	frames := 0
	for b.Loop() {
		s.point("f5")
		s.xdotool("sleep", "0.2", "mousedown", "1", "sleep", "0.05", "mouseup", "1")
		clicked := time.Now()
		s.waitToSee("f5", "black")
		latency += time.Since(clicked)
		times := s.changes("e5", 400*time.Millisecond)
		for i := 1; i < len(times); i++ {
			gap := times[i].Sub(times[i-1])
			frames, flipping, longest = frames+1, flipping+gap, max(longest, gap)
		}
		s.xdotool("key", "ctrl+z", "sleep", "0.4")
	}
	b.ReportMetric(milliseconds(latency, b.N), "ms/click")
	b.ReportMetric(float64(frames)/flipping.Seconds(), "frames/s")
	b.ReportMetric(milliseconds(longest, 1), "ms/worst-frame")
}

// changes watches the middle row of a square's pixels.
func (s *screen) changes(square string, watch time.Duration) (times []time.Time) {
	x, y := centre(square)
	row := s.pixels[4*(y*screenWidth+x-tile/2):][:4*tile]
	for seen, began := string(row), time.Now(); time.Since(began) < watch; time.Sleep(time.Millisecond) {
		if now := string(row); now != seen {
			seen, times = now, append(times, time.Now())
		}
	}
	return times
}

// BenchmarkIdle is the share of one core, and the memory, that an untouched window takes.
func BenchmarkIdle(b *testing.B) {
	s := newScreen(b)
	pid := s.launch().Process.Pid
	time.Sleep(2 * time.Second)
	stat := func(field int) float64 {
		data, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
		must(b, err)
		value, _ := strconv.ParseFloat(strings.Fields(string(data))[field-1], 64)
		return value
	}
	const userTicks, systemTicks, residentPages = 14, 15, 24
	before := stat(userTicks) + stat(systemTicks)
	for b.Loop() {
		time.Sleep(time.Second)
	}
	b.ReportMetric((stat(userTicks)+stat(systemTicks)-before)/b.Elapsed().Seconds(), "%CPU")
	b.ReportMetric(stat(residentPages)*float64(os.Getpagesize())/(1<<20), "MB")
}
