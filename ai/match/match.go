// Package match runs a round robin between levels and outside engines, and rates them.
package match

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"othello/ai/starts"
	"othello/core"
)

// The limits of a match.
const (
	MaxPlayers  = 100
	MaxGames    = 200_000
	MaxParallel = 256
)

// Config describes a match.
type Config struct {
	Players []Player
	// Games is the number for each pairing. Each opening is played twice, with the colours swapped.
	Games int
	Clock core.TimeControl
	// Parallel is how many games run at once. Zero is one for each core.
	Parallel int
	// Seed decides the openings. Zero draws new ones.
	Seed uint64
	// Event goes into each game's record.
	Event string
	// OnGame, if set, hears of each finished game. Calls come one at a time, from the match's goroutines.
	OnGame func(Game)
}

// Total is the number of games in the whole match.
func (c Config) Total() int { return len(c.Players) * (len(c.Players) - 1) / 2 * c.Games }

// Validate checks the numbers against the limits.
func (c Config) Validate() error {
	switch {
	case len(c.Players) < 2 || len(c.Players) > MaxPlayers:
		return fmt.Errorf("a match has 2 to %d players", MaxPlayers)
	case c.Games < 1 || c.Games > MaxGames || c.Total() > MaxGames:
		return fmt.Errorf("a match has at least 1 game a pairing, and at most %d in all", MaxGames)
	case c.Parallel < 0 || c.Parallel > MaxParallel:
		return fmt.Errorf("at most %d games can run at once, and at least 1", MaxParallel)
	}
	return nil
}

// Match is a round robin. Its methods are safe for concurrent use, and only Run waits.
type Match struct {
	*Results
	config   Config
	date     string
	pairings [][2]int
	openings []core.Line
	// begun counts the games that have been handed to a board.
	begun, pace atomic.Int64
	// resumed is nil unless the match is paused, and closes when it goes on.
	resumed atomic.Pointer[chan struct{}]
	boards  []*board

	reporting, mutex sync.Mutex
	idle             [][]contestant
}

// AbsentPlayer is the error for an engine whose program cannot be found.
type AbsentPlayer struct {
	Name string
	// Err is an *outside.Failure.
	Err error
}

func (a *AbsentPlayer) Error() string { return a.Name + ": " + a.Err.Error() }

func (a *AbsentPlayer) Unwrap() error { return a.Err }

// New checks a match's numbers. It runs nothing yet, and reads no disk.
func New(config Config) (*Match, error) {
	if err := config.Validate(); err != nil {
		return nil, err
	}
	config.Players = slices.Clone(config.Players)
	m := &Match{
		Results: newResults(distinctNames(config.Players)), config: config, date: time.Now().Format("2006.01.02"),
		pairings: pairings(len(config.Players)), openings: starts.Openings(cmp.Or(config.Seed, rand.Uint64())),
		idle: make([][]contestant, len(config.Players)),
	}
	for range min(cmp.Or(config.Parallel, runtime.GOMAXPROCS(0)), config.Total()) {
		m.boards = append(m.boards, newBoard(m))
	}
	return m, nil
}

// Run plays the match, once. Ending ctx stops it: unfinished games are dropped, and the error is
// the context's. An *AbsentPlayer stops it before the first game. When Run returns, every outside engine has ended.
func (m *Match) Run(ctx context.Context) error {
	for i, p := range m.config.Players {
		if !p.isOutside() {
			continue
		}
		if err := p.Engine.Check(core.Start()); err != nil {
			return &AbsentPlayer{m.names[i], err}
		}
	}
	defer m.closePlayers()
	group, ctx := errgroup.WithContext(ctx)
	for _, b := range m.boards {
		group.Go(func() error {
			for {
				number := int(m.begun.Add(1))
				if number > m.config.Total() {
					return nil
				}
				game, err := b.play(ctx, m.fixture(number))
				if err != nil {
					return err
				}
				m.record(game)
			}
		})
	}
	return group.Wait()
}

func (m *Match) record(game Game) {
	m.add(game)
	if m.config.OnGame != nil {
		m.reporting.Lock()
		defer m.reporting.Unlock()
		m.config.OnGame(game)
	}
}

// acquire gets a player for one game. Release keeps it, and its process, for another.
func (m *Match) acquire(player int) (c contestant, release func()) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if idle := m.idle[player]; len(idle) > 0 {
		c, m.idle[player] = idle[len(idle)-1], idle[:len(idle)-1]
	} else {
		c = m.config.Players[player].newContestant(max(runtime.GOMAXPROCS(0)/len(m.boards), 1))
	}
	return c, func() {
		m.mutex.Lock()
		defer m.mutex.Unlock()
		m.idle[player] = append(m.idle[player], c)
	}
}

func (m *Match) closePlayers() {
	var leaving sync.WaitGroup
	for _, c := range slices.Concat(m.idle...) {
		leaving.Go(c.Close)
	}
	leaving.Wait()
	clear(m.idle)
}
