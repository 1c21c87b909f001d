//go:build unix

package gui

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
	"time"

	"othello/ai/coach/games/gamestest"
	"othello/core"
	"othello/gui/text"
	"othello/gui/widgets/look"
	"othello/persist"
)

var libraryGames = flag.Int("games", 10_000, "how many reviewed games BenchmarkGames has in the library")

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it cannot fail for this process
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// timing reports the mean wall and processor time of the parts of a benchmark that it is given.
type timing struct {
	wall, processor time.Duration
	count           float64
}

func (m *timing) of(part func()) {
	began, used := time.Now(), processorTime()
	part()
	m.wall, m.processor, m.count = m.wall+time.Since(began), m.processor+processorTime()-used, m.count+1
}

func (m *timing) report(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(m.wall.Seconds()*1000/m.count, "wall-ms")
	b.ReportMetric(m.processor.Seconds()*1000/m.count, "cpu-ms")
}

// BenchmarkGames times what a user waits for in a large library, in the test driver, which lays out and does not paint.
func BenchmarkGames(b *testing.B) {
	dir, count := b.TempDir(), *libraryGames
	gamestest.Fill(b, dir, count)
	showList := func(u *user) {
		u.menu("Games")
		u.waitToSee(text.Games(count))
	}
	run := func(name string, round func(b *testing.B, timed func(func()))) {
		b.Run(name, func(b *testing.B) {
			var m timing
			for b.Loop() {
				round(b, func(part func()) { runtime.GC(); m.of(part) })
			}
			m.report(b)
		})
	}
	launch(b, b.TempDir(), "").quit() // which loads the fonts

	var rebuilt timing
	b.Run("rebuild the index, once", func(b *testing.B) {
		if rebuilt.count == 0 {
			u := launch(b, dir, "")
			rebuilt.of(func() {
				u.menu("Games")
				_ = u.mailbox.RunWhile(b.Context(), u.tabs.games.Busy) // it may outlast a test's patience
			})
			u.wantToSee(text.Games(count))
		}
		rebuilt.report(b)
	})
	for name, dir := range map[string]string{"launch": dir, "launch with no games": b.TempDir()} {
		run(name, func(b *testing.B, timed func(func())) {
			var u *user
			timed(func() { u = launch(b, dir, "") })
			u.quit()
		})
	}
	run("the tab straight after launch", func(b *testing.B, timed func(func())) {
		u := launch(b, dir, "")
		u.store.Flush()
		timed(func() { showList(u) })
		u.quit()
	})

	u := launch(b, dir, "")
	u.showGames()
	run("the tab later", func(_ *testing.B, timed func(func())) {
		u.menu("Play")
		timed(func() { showList(u) })
		u.waitForList()
	})
	run("filter", func(_ *testing.B, timed func(func())) {
		search := visible[*look.Entry](u)[0]
		for _, query := range []string{"r", "rival 1", "club ann", ""} {
			timed(func() { search.SetText(query) })
		}
	})
	run("open a game", func(_ *testing.B, timed func(func())) {
		u.showGames()
		timed(func() { u.tabs.games.Actions.Open.Run(); u.waitForFiles() })
	})
	random := rand.New(rand.NewPCG(7, 7))
	run("add 1000 more", func(b *testing.B, timed func(func())) {
		var more []*core.Game
		for i := range 1000 {
			more = append(more, gamestest.Game(random, i, core.Black, time.Now()))
		}
		data, _, _ := persist.Encode(persist.PGN, more...)
		path := filepath.Join(b.TempDir(), "more.pgn")
		if err := os.WriteFile(path, data, 0o600); err != nil {
			b.Fatal(err)
		}
		timed(func() { u.tabs.games.Add(path); u.waitForList() })
	})
}
