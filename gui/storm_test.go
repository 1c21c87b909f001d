package gui

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"othello/core"
	"othello/core/coretest"
	"othello/gui/widgets/look"
	"othello/persist/home"
)

var soak = flag.Duration("soak", 0, "how long TestSoak runs")

// monkey is a user who does anything that the window offers, in any order.
type monkey struct {
	*user
	random *rand.Rand
	items  []*fyne.MenuItem
	late   string
	// game is the one on the board, found its moves when it came there, and ended its moves once it had a result.
	game         *core.Game
	found, ended string
}

func newMonkey(t *testing.T, seed uint64) *monkey {
	m := &monkey{user: launch(t, t.TempDir(), ""), random: rand.New(rand.NewPCG(seed, 7))}
	m.late = m.file("late.txt", coretest.RandomLine(m.random, core.Start(), 50).Transcript())
	m.used(m.late)
	m.tabs.explore.Collections.Add(m.file("club.pgn", clubGames))
	for _, side := range core.Colors {
		line := coretest.RandomLine(m.random, core.Start(), 8)
		m.store.Prepare(func(o *home.Openings) { o.For[side].Add(line) })
	}
	m.findItems()
	return m
}

func (m *monkey) relaunch() {
	m.store.Settings.Language = "" // the monkey reads only English
	before := m.store.ReadOpenings()
	m.quit()
	m.user = launch(m.t, m.dir, "")
	for side, r := range m.store.ReadOpenings().For {
		if r.Len() != before.For[side].Len() {
			m.t.Fatalf("a repertoire of %d positions comes back with %d", before.For[side].Len(), r.Len())
		}
	}
	m.findItems()
}

func (m *monkey) findItems() {
	m.items = nil
	m.tabs.games.SetCalm(0)
	var gather func(*fyne.Menu)
	gather = func(menu *fyne.Menu) {
		for _, item := range menu.Items {
			if item.ChildMenu != nil {
				gather(item.ChildMenu)
			} else if item.Action != nil && !item.IsQuit {
				m.items = append(m.items, item)
			}
		}
	}
	for _, menu := range m.frame.MainMenu().Items {
		gather(menu)
	}
	m.watch()
}

func pick[T any](m *monkey, from []T, use func(T)) {
	if len(from) > 0 {
		use(from[m.random.IntN(len(from))])
	}
}

func (m *monkey) act() {
	switch roll := m.random.IntN(100); {
	case !m.actions.Free():
		m.answerDialog(roll)
	case roll < 18:
		pick(m, m.items, func(item *fyne.MenuItem) { item.Action() })
	case roll < 23:
		pick(m, []string{"Play", "Play", "Review", "Train", "Explore", "Games", "Show the Arena"}, func(tab string) {
			menuItem(tab, m.frame.MainMenu().Items...).Action()
		})
	case roll < 38:
		pick(m, visible[*look.Button](m.user), func(b *look.Button) { test.Tap(b) })
	case roll < 68:
		pick(m, slices.Collect(m.stage.Board.View().Playable.All()), m.stage.Tap)
	case roll < 71:
		m.click(core.Square(m.random.IntN(64)).String())
	case roll < 77:
		pick(m, []fyne.KeyName{fyne.KeyLeft, fyne.KeyRight, fyne.KeyHome, fyne.KeyEnd, fyne.KeyEscape, fyne.KeyReturn}, m.key)
	case roll < 78:
		m.files.Open(m.late)
	case roll < 80:
		m.chooseAnyRow()
	case roll < 81:
		m.files.Paste(coretest.RandomLine(m.random, core.Start(), 10+m.random.IntN(60)).Transcript())
	case roll < 82 && *soak == 0: // a soak looks for what builds up in one run
		m.relaunch()
	default:
		m.session.MoveNow()
		m.pause(5 * time.Millisecond)
	}
	if m.tabs.games.Changing() { // which may delete the game on the board
		m.waitFor("the change", func() bool { return !m.tabs.games.Changing() })
		m.watch()
	}
	m.wantLegalState()
	m.wantNoGameLost()
}

func (m *monkey) chooseAnyRow() {
	pick(m, visible[*look.List](m.user), func(l *look.List) { l.Select(m.random.IntN(3)) })
}

// answerDialog types nothing, so it enters no command. Fyne's file dialogs have none of our buttons, and are cancelled.
func (m *monkey) answerDialog(roll int) {
	for _, menu := range visible[*widget.PopUpMenu](m.user) {
		menu.Hide()
	}
	switch {
	case m.actions.Free():
	case roll < 35:
		pick(m, visible[*look.Button](m.user), func(b *look.Button) {
			test.Tap(b)
		})
	case roll < 50:
		pick(m, visible[*look.Select](m.user), func(s *look.Select) { s.SetSelectedIndex(m.random.IntN(len(s.Options))) })
	case roll < 55:
		pick(m, visible[*look.Check](m.user), func(c *look.Check) { test.Tap(c) })
	case roll < 62:
		m.pause(5 * time.Millisecond)
		m.chooseAnyRow()
	case roll < 85:
		m.typedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	default:
		m.typedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	}
}

// pause lets answers land, until one of them replaces the game.
func (m *monkey) pause(length time.Duration) {
	ctx, cancel := context.WithTimeout(context.Background(), length)
	defer cancel()
	_ = m.mailbox.RunWhile(ctx, func() bool { return m.session.Game() == m.game })
}

func (m *monkey) wantLegalState() {
	if m.stage.Game() != nil {
		m.wantBoardInStep()
	}
	game := m.session.Game()
	replayed, err := core.Replay(game.Current().Line())
	switch {
	case err != nil || replayed.Position() != game.Position() || game.Position().MustPass():
		m.t.Fatalf("the game is at %v, which its moves do not reach: %v", game.Position(), err)
	case m.session.BotsTurn() && !m.session.Waiting() && !m.session.Thinking():
		m.t.Fatal("a bot is to move and does not think")
	case !m.playing() && (m.session.Thinking() || m.session.Ticking()):
		m.t.Fatal("the game goes on out of sight")
	case m.session.Hint()&^game.Position().Moves() != 0:
		m.t.Fatal("the hint is for another position")
	case strings.Contains(m.notice().Title, "could not"):
		m.t.Fatalf("the notice is %+v", m.notice())
	}
}

func (m *monkey) watch() {
	m.game, m.found, m.ended = m.session.Game(), m.session.Game().MainLine().Transcript(), ""
}

// wantNoGameLost sees that a finished game stays as it is, and looks in the library for one that was
// played on and has now left the board.
func (m *monkey) wantNoGameLost() {
	old, found, played := m.game, m.found, m.game.MainLine().Transcript()
	if old.Finished() && m.ended != "" && m.ended != played {
		m.t.Fatalf("the finished game %s became %s", m.ended, played)
	}
	if m.ended = ""; old.Finished() {
		m.ended = played
	}
	if m.session.Game() == old {
		return
	}
	m.watch()
	games, entries := m.library(), map[string]string{}
	for _, game := range games {
		if _, twice := entries[game.Record.ID]; twice {
			m.t.Fatalf("the game %s is filed twice", game.Line.Transcript())
		}
		entries[game.Record.ID] = game.Line.Transcript()
	}
	if played != found && home.Belongs(old) && entries[old.Record.ID] != played {
		m.t.Fatalf("the game %s is lost", played)
	}
	for _, game := range games[min(len(games), 30):] { // which keeps this check quick
		_ = os.Remove(game.Path)
	}
}

func TestStormOfActionsWhileBotsThink(t *testing.T) {
	for seed := range *stormSeeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			m := newMonkey(t, seed)
			for range 400 {
				m.act()
			}
		})
	}
}

// TestSoak is the storm at a person's pace, for as long as -soak says.
func TestSoak(t *testing.T) {
	if *soak == 0 {
		t.Skip("runs only with -soak")
	}
	const checks, mostGrowth, spareGoroutines = 12, 100 << 20, 5
	goroutines, m := runtime.NumGoroutine(), newMonkey(t, 9)
	var heap []uint64
	actions := 0
	for range checks {
		for end := time.Now().Add(*soak / checks); time.Now().Before(end); actions++ {
			m.act()
			m.pause(100 * time.Millisecond)
			m.wantNoGameLost()
		}
		m.frame.Canvas().Capture() // a frame is when Fyne empties its caches
		runtime.GC()
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		heap = append(heap, memory.HeapAlloc)
		t.Logf("%d actions, %d MB, %d goroutines", actions, memory.HeapAlloc>>20, runtime.NumGoroutine())
	}
	if early, late := slices.Min(heap[1:checks/2]), slices.Min(heap[checks*3/4:]); late > early+mostGrowth {
		t.Errorf("the heap grew from %d to %d MB", early>>20, late>>20)
	}
	m.quit()
	if time.Sleep(5 * time.Second); runtime.NumGoroutine() > goroutines+spareGoroutines {
		t.Errorf("%d goroutines are left of %d", runtime.NumGoroutine(), goroutines)
	}
}
