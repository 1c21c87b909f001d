package match_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"othello/ai"
	"othello/ai/match"
	"othello/ai/outside"
	"othello/ai/starts"
	"othello/core"
	"othello/core/play"
	"othello/persist"
)

var random, greedy = match.Player{Level: ai.Random}, match.Player{Level: ai.Greedy}

func newMatch(t rapid.TB, config match.Config) *match.Match {
	t.Helper()
	config.Seed = 1 // A few openings allow a wipe-out before a fake engine has gone wrong.
	m, err := match.New(config)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func run(t rapid.TB, config match.Config) *match.Match {
	t.Helper()
	m := newMatch(t, config)
	if err := m.Run(context.Background()); err != nil {
		t.Fatal(err)
	}
	return m
}

func TestEveryPairingPlaysEachOpeningWithBothColours(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		config := match.Config{
			Players: slices.Repeat([]match.Player{random}, rapid.IntRange(2, 6).Draw(t, "players")),
			Games:   rapid.IntRange(1, 5).Draw(t, "games"), Parallel: rapid.IntRange(1, 4).Draw(t, "parallel"),
		}
		m := run(t, config)
		type fixture struct {
			players [2]int
			opening string
		}
		unanswered := map[fixture]bool{}
		for _, g := range m.Games() {
			if end := g.Line.End(); !end.Over() || g.Result != (core.Result{Known: true, Lead: end.Lead(core.Black)}) {
				t.Fatalf("%s has the result %+v", g.Line.Transcript(), g.Result)
			}
			opening := g.Line.Transcript()[:2*starts.OpeningMoves]
			if twin := (fixture{[2]int{g.Players[1], g.Players[0]}, opening}); unanswered[twin] {
				delete(unanswered, twin)
			} else {
				unanswered[fixture{g.Players, opening}] = true
			}
		}
		if want := config.Total() / config.Games * (config.Games % 2); len(unanswered) != want {
			t.Fatalf("%d games have no return game, not %d", len(unanswered), want)
		}
		table := m.Table()
		for i, s := range table {
			for j, r := range s.Against {
				if i != j && (r.Games() != config.Games || r.Wins != table[j].Against[i].Losses) {
					t.Fatalf("%d against %d: %+v", i, j, r)
				}
			}
		}
	})
}

func TestTheTableCreditsTheWinners(t *testing.T) {
	m := run(t, match.Config{Players: []match.Player{random, greedy}, Games: 100})
	var wins [2]int
	for _, g := range m.Games() {
		if winner, decided := g.Line.End().Leader(); decided {
			wins[g.Players[winner]]++
		}
	}
	if table := m.Table(); wins != [2]int{table[0].Wins, table[1].Wins} {
		t.Errorf("the wins are %v, and the table is %+v", wins, table)
	}
}

func TestMatchesThatCannotBePlayedAreRefused(t *testing.T) {
	two := []match.Player{random, greedy}
	for _, config := range []match.Config{
		{Players: two[:1], Games: 2}, {Players: two}, {Players: two, Games: match.MaxGames + 1}, {Players: two, Games: 2, Parallel: -1},
	} {
		if _, err := match.New(config); err == nil {
			t.Errorf("%+v is accepted", config)
		}
	}
	m := newMatch(t, match.Config{Players: []match.Player{random, {Name: "Gone", Engine: outside.Spec{Protocol: outside.GTP, Command: "./gone"}}}, Games: 2})
	if absent, ok := errors.AsType[*match.AbsentPlayer](m.Run(t.Context())); !ok || absent.Name != "Gone" || len(m.Games()) > 0 {
		t.Errorf("a missing program gives %v, after %d games", absent, len(m.Games()))
	}
}

func TestARecordedMatchHasTheSameStandings(t *testing.T) {
	broken := match.Player{Name: "Zé", Bot: play.PlayerFunc(func(_ context.Context, turn play.Turn) (core.Square, error) {
		return core.Pass, &outside.Failure{Cause: []outside.Cause{outside.Crashed, outside.OutOfTime}[turn.End().Turn]}
	})}
	m := run(t, match.Config{Players: []match.Player{random, greedy, random, broken}, Games: 4})
	data, _ := m.Encode(persist.GGF)
	file, err := persist.Read(t.Context(), data)
	if err != nil {
		t.Fatal(err)
	}
	standings := func(r *match.Results) (rows []string) {
		for _, s := range r.Table() {
			rows = append(rows, fmt.Sprint(s.Name, s.Tally, s.Forfeits, match.Round(s.Elo), match.Round(s.Margin)))
		}
		for _, g := range r.Games() {
			rows = append(rows, fmt.Sprint(g.Number, g.Names, g.Result))
		}
		return slices.Sorted(slices.Values(rows))
	}
	if got, want := standings(match.Recorded(file.Games)), standings(m.Results); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNamesArePrintableAndDistinct(t *testing.T) {
	m := newMatch(t, match.Config{Players: []match.Player{{Level: 3}, {Level: 3}, greedy, {Level: 1, Name: "a\x1bb\n"}}, Games: 1})
	if diff := cmp.Diff([]string{"Level 3", "Level 3 (2)", "Greedy", "a b"}, m.Names()); diff != "" {
		t.Error(diff)
	}
}

func TestStoppingKeepsTheFinishedGames(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	heard := 0
	m := newMatch(t, match.Config{Players: []match.Player{random, greedy}, Games: 1000, Parallel: 1, OnGame: func(match.Game) {
		if heard++; heard == 5 {
			stop()
		}
	}})
	err := m.Run(ctx)
	if done, total := m.Progress(); !errors.Is(err, context.Canceled) || done != 5 || total != 1000 || m.Table()[0].Games() != 5 {
		t.Errorf("%d of %d games, %v", done, total, err)
	}
}

func TestPauseHoldsTheGameAndItsClock(t *testing.T) {
	var m *match.Match
	var asked atomic.Int64
	pauser := match.Player{Name: "Pauser", Bot: play.PlayerFunc(func(_ context.Context, turn play.Turn) (core.Square, error) {
		if asked.Add(1) == 3 {
			m.Pause()
		}
		return turn.End().Moves().First(), nil
	})}
	m = newMatch(t, match.Config{Players: []match.Player{pauser, random}, Games: 2, Parallel: 1, Clock: core.TimeControl{Main: time.Hour}})
	over := make(chan error)
	go func() { over <- m.Run(t.Context()) }()
	var held match.Live
	for before := (match.Live{}); !m.Paused() || held != before || held.Number == 0; held = m.Live()[0] {
		before = held
		time.Sleep(50 * time.Millisecond)
	}
	if done, _ := m.Progress(); done != 0 || held.Position.Empties().Count() < 40 {
		t.Errorf("%d games were finished, and the board is %v", done, held.Position)
	}
	m.Resume()
	if err := <-over; err != nil || len(m.Games()) != 2 || !m.Live()[0].Position.Over() {
		t.Errorf("%d games, %v", len(m.Games()), err)
	}
}

func TestGGFHasEveryGameInOrderAndSeatsNobody(t *testing.T) {
	m := run(t, match.Config{Players: []match.Player{{Level: ai.Random, Name: "x]B[f5];)"}, greedy}, Games: 20, Parallel: 3})
	data, err := m.Encode(persist.GGF)
	file, readErr := persist.Read(t.Context(), data)
	if err != nil || readErr != nil || len(file.Games) != 20 {
		t.Fatalf("%v, %v:\n%s", err, readErr, data)
	}
	for _, g := range m.Games() {
		read := file.Games[g.Number-1]
		if !cmp.Equal(read.Line, g.Line) || read.Info.Result != g.Result || g.Game().Seats != [2]core.Seat{} ||
			read.Info.Names[slices.Index(g.Players[:], 1)] != "Greedy" {
			t.Errorf("game %d reads back as %+v", g.Number, read)
		}
	}
}

func FuzzParsePlayer(f *testing.F) {
	for _, text := range []string{"1", "12", "Greedy", "13", "gtp:gtp-rhino --level=2", "nboard,name=A:./a"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := match.ParsePlayer(text); err == nil {
			if again, err := match.ParsePlayer(p.String()); again != p || err != nil {
				t.Errorf("%+v reads back as %+v, %v", p, again, err)
			}
		}
	})
}

func BenchmarkTenThousandGames(b *testing.B) {
	for b.Loop() {
		run(b, match.Config{Players: []match.Player{random, greedy}, Games: 10_000})
	}
}
