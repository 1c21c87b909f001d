package gui

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"othello/core"
	"othello/core/coretest"
	"othello/persist/home"
)

// modelGame is what the manual says of a game, kept without a look at the app's own record.
type modelGame struct {
	line         core.Line
	level        core.Seat
	dealt, moves int
	fair, over   bool
	filed        bool
}

func (g *modelGame) String() string { return fmt.Sprint(g.line.Transcript(), " ", g.over) }

// household is two copies of the app on one data folder, and a plain model of what that should hold.
type household struct {
	t        *testing.T
	random   *rand.Rand
	copies   [2]*user
	onBoard  [2]*modelGame
	games    []*modelGame
	outside  []*modelGame
	record   map[core.Seat]core.Tally
	happened []string
}

func newHousehold(t *testing.T, seed uint64) *household {
	h := &household{t: t, random: rand.New(rand.NewPCG(seed, 11)), record: map[core.Seat]core.Tally{}}
	for range 4 {
		line := coretest.RandomLine(h.random, core.Start(), 60)
		h.outside = append(h.outside, h.add(&modelGame{line: line, over: true}))
	}
	h.launchBoth(t.TempDir())
	h.newGame(0)
	return h
}

func (h *household) add(g *modelGame) *modelGame {
	h.games = append(h.games, g)
	return g
}

// launch has the copy review in the background whenever it may.
func (h *household) launch(dir string) *user {
	u := launch(h.t, dir, "")
	u.tabs.games.SetCalm(0)
	return u
}

// launchBoth resumes the first copy's game. A further copy starts afresh.
func (h *household) launchBoth(dir string) {
	h.copies = [2]*user{h.launch(dir), h.launch(dir)}
	h.newGame(1)
}

func (h *household) newGame(i int) {
	u, level := h.copies[i], []core.Seat{"1", "greedy"}[h.random.IntN(2)]
	u.store.Settings.Level, u.store.Settings.NewGame.Start = level, home.Start{Opening: h.random.IntN(3) == 0}
	u.menu("New game…")
	u.press("Start")
	line := u.session.Game().MainLine()
	h.onBoard[i] = h.add(&modelGame{line: line, level: level, dealt: len(line.Moves), fair: true})
}

// play makes up to a number of moves for the person.
func (h *household) play(i, turns int) {
	u, g := h.copies[i], h.onBoard[i]
	for ; turns > 0 && !u.session.Game().Position().Over(); turns-- {
		u.click(coretest.RandomMove(h.random, u.session.Game().Position()).String())
		u.waitForBots()
		if g.over {
			g.filed = true // with a variation
			continue
		}
		g.line = u.session.Game().Current().Line()
		g.moves = max(g.moves, len(g.line.Moves)-g.dealt)
		if g.filed = g.filed || g.moves >= 4; g.line.End().Over() {
			h.finish(g, g.line.End().Lead(core.Black))
		}
	}
}

func (h *household) finish(g *modelGame, lead int) {
	if g.over, g.filed = true, true; g.fair {
		h.record[g.level] = h.record[g.level].With(lead)
	}
}

func (h *household) review(i int) {
	u, g := h.copies[i], h.onBoard[i]
	u.menu("Review")
	if g.fair = g.fair && len(g.line.Moves) == 0; h.random.IntN(2) == 0 {
		u.waitForReview()
	}
	if h.random.IntN(2) == 0 {
		u.menu("Comment…")
		test.Type(u.frame.Canvas().Focused(), "!")
		u.press("Save")
		if g.filed = true; !u.stage.Place().Position().Over() {
			u.clickAnyMove()
			g.fair = false
		}
	}
	u.key(fyne.KeyHome)
	u.menu("Play")
}

// fromLibrary opens or deletes a game that is on neither board.
func (h *household) fromLibrary(i int, remove bool) {
	u := h.copies[i]
	stored := u.library()
	if len(stored) == 0 {
		return
	}
	row := h.random.IntN(min(len(stored), 3))
	same := slices.DeleteFunc(slices.Clone(h.games), func(g *modelGame) bool { return !g.filed || g.line.Transcript() != stored[row].Line.Transcript() })
	if len(same) != 1 || !same[0].over && (remove || slices.Contains(h.onBoard[:], same[0])) {
		return
	}
	if remove {
		_, _ = u.store.Library.Delete(stored[row]) // the check sees a failure
		same[0].filed = false
		return
	}
	before := u.session.Game()
	u.openFromGames(stored[row])
	u.waitFor("the game", func() bool { return u.session.Game() != before })
	u.menu("Play")
	h.onBoard[i] = same[0]
}

func (h *household) bringIn(i int, pasted bool) {
	u, g := h.copies[i], h.outside[h.random.IntN(len(h.outside))]
	line := g.line
	if g.filed {
		line = line.Transform([]core.Symmetry{0, core.Transpose}[h.random.IntN(2)])
	}
	if h.onBoard[i], g.filed = g, g.filed || pasted; pasted {
		u.paste(line.Transcript())
	} else {
		u.drop(u.file("game.txt", line.Transcript()))
	}
}

// addAll adds the games from outside, twice over.
func (h *household) addAll(i int) {
	var pasted string
	for _, g := range slices.Concat(h.outside, h.outside) {
		pasted, g.filed = pasted+g.line.Transcript()+"\n", true
	}
	u := h.copies[i]
	u.tabs.games.Paste(pasted)
	u.waitForList()
	u.menu("Play")
}

// kill goes on from the folder as it is, with nothing that closing would have done.
func (h *household) kill() {
	dir := h.t.TempDir()
	for _, u := range h.copies {
		u.tabs.games.Close() // the folder is not copied in one instant
	}
	if err := os.CopyFS(dir, os.DirFS(h.copies[0].dir)); err != nil {
		h.t.Fatal(err)
	}
	h.copies[0].quit()
	h.copies[1].quit()
	h.launchBoth(dir)
}

func (h *household) actions(i int) map[string]func() {
	u, g := h.copies[i], h.onBoard[i]
	actions := map[string]func(){
		"new game": func() { h.newGame(i) },
		"move":     func() { h.play(i, 1) },
		"review":   func() { h.review(i) },
		"paste":    func() { h.bringIn(i, true) },
		"open":     func() { h.bringIn(i, false) },
		"add all":  func() { h.addAll(i) },
		"reopen":   func() { h.fromLibrary(i, false) },
		"delete":   func() { h.fromLibrary(i, true) },
		"kill":     h.kill,
		"relaunch": func() {
			u.quit()
			if h.copies[i] = h.launch(u.dir); i == 1 {
				h.newGame(i)
			}
		},
	}
	if g.over || len(g.line.Moves) < g.dealt+2 {
		if !g.over {
			return map[string]func(){"moves": func() { h.play(i, 1+h.random.IntN(3)) }, "new game": actions["new game"], "begin": func() { h.play(i, 2) }}
		}
		actions["level"] = func() { u.menu("Level 2") }
		return actions
	}
	maps.Copy(actions, map[string]func(){
		"play out":    func() { h.play(i, 60) },
		"play to end": func() { h.play(i, 60) },
		"resign":      func() { u.resign(); h.finish(g, -1) },
		"hint":        func() { u.press("Hint"); u.waitForBots(); g.fair = false },
		"undo":        func() { u.menu("Undo"); u.menu("Redo"); g.fair = false },
		"level":       func() { u.menu("Level 2"); g.fair = false },
		"look back":   func() { u.key(fyne.KeyHome); u.key(fyne.KeyEnd) },
		"play from here": func() {
			u.menu("Review")
			u.key(fyne.KeyEnd)
			u.menu("Play from here")
			g.fair = false
			h.onBoard[i] = h.add(&modelGame{line: g.line, dealt: len(g.line.Moves)})
		},
	})
	return actions
}

func (h *household) act() {
	i := h.random.IntN(2)
	actions := h.actions(i)
	name := slices.Sorted(maps.Keys(actions))[h.random.IntN(len(actions))]
	h.happened = append(h.happened, fmt.Sprint(i, ": ", name))
	actions[name]()
	h.check()
}

func (h *household) check() {
	var want, got []string
	for i, u := range h.copies {
		if u.waitForSaves(); u.session.Game().MainLine().Transcript() != h.onBoard[i].line.Transcript() {
			h.t.Fatalf("after %q copy %d has %s, want %v", h.happened, i, u.session.Game().MainLine().Transcript(), h.onBoard[i])
		}
	}
	for _, g := range h.games {
		if g.filed {
			want = append(want, g.String())
		}
	}
	for _, stored := range h.copies[0].library() {
		got = append(got, (&modelGame{line: stored.Line, over: stored.Game().Finished()}).String())
	}
	slices.Sort(want)
	if slices.Sort(got); !slices.Equal(got, want) {
		h.t.Fatalf("after %q the library holds\n%q, want\n%q", h.happened, got, want)
	}
	var stored struct{ Record map[core.Seat]core.Tally }
	if err := json.Unmarshal([]byte(read(h.t, filepath.Join(h.copies[0].dir, "settings.json"))), &stored); err != nil || !maps.Equal(stored.Record, h.record) {
		h.t.Fatalf("after %q the record is %v, want %v: %v", h.happened, stored.Record, h.record, err)
	}
}

var stormSeeds = flag.Uint64("seeds", 2, "how many seeds each storm tries")

func TestStormOfTwoCopiesAgainstAModel(t *testing.T) {
	for seed := range *stormSeeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			h := newHousehold(t, seed)
			for range 80 {
				h.act()
			}
		})
	}
}
