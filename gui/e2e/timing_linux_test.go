package e2e

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"
)

func milliseconds(d time.Duration, count int) float64 { return d.Seconds() * 1000 / float64(count) }

// BenchmarkLaunch is the time from starting the program until its board is on the screen.
func BenchmarkLaunch(b *testing.B) {
	s := newScreen(b)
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

// BenchmarkClick is the time from a click until its disc is on the screen,
// and the rate at which the picture of the flipping disc then changes.
func BenchmarkClick(b *testing.B) {
	s := newScreen(b)
	s.launch(s.twoPeople())
	s.waitForTitle("start.txt")
	s.focus()
	var latency, flipping time.Duration
	frames := 0
	for b.Loop() {
		s.point("f5")
		s.xdotool("sleep", "0.2", "mousedown", "1", "sleep", "0.05", "mouseup", "1")
		clicked := time.Now()
		s.waitToSee("f5", "black")
		drawn := time.Now()
		latency += drawn.Sub(clicked)
		count, last := s.changes("e5", 400*time.Millisecond)
		frames, flipping = frames+count, flipping+last.Sub(drawn)
		s.xdotool("key", "ctrl+z", "sleep", "0.4")
	}
	b.ReportMetric(milliseconds(latency, b.N), "ms/click")
	b.ReportMetric(float64(frames)/flipping.Seconds(), "frames/s")
}

// changes watches the middle row of a square's pixels.
func (s *screen) changes(square string, watch time.Duration) (count int, last time.Time) {
	x, y := centre(square)
	row := s.pixels[4*(y*screenWidth+x-tile/2):][:4*tile]
	for seen, began := string(row), time.Now(); time.Since(began) < watch; time.Sleep(time.Millisecond) {
		if now := string(row); now != seen {
			seen, count, last = now, count+1, time.Now()
		}
	}
	return count, last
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
