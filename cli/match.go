package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"othello/ai/match"
	"othello/core"
)

type matchCommand struct {
	Players  []entrant   `arg:"" name:"player" sep:"none" help:"Two or more of: 1 to 12, random, greedy, centre, nboard:COMMAND, gtp:COMMAND. Options go before the colon, as in nboard,name=Ann,dir=bots,depth=12,patience=1m:./ann."`
	Games    int         `default:"10" placeholder:"N" help:"Games for each pairing. Each opening is played with both colours. The default is 10."`
	Clock    timeControl `placeholder:"T" help:"Each side's time for a game, with an optional increment: 3s or 5m+2s."`
	Output   matchOutput `embed:""`
	Parallel int         `placeholder:"N" help:"Play N games at once. The default is one for each core."`
	Seed     uint64      `placeholder:"N" help:"Play the openings that this number picks, instead of new ones."`
	JSON     bool        `name:"json" help:"Print one JSON object for each player."`
}

// entrant is a player, and how the command line spelled it.
type entrant struct {
	player match.Player
	given  string
}

func (e *entrant) UnmarshalText(text []byte) (err error) {
	e.given = string(text)
	e.player, err = match.ParsePlayer(e.given)
	return err
}

type timeControl core.TimeControl

func (t *timeControl) UnmarshalText(text []byte) error {
	control, ok := core.ParseTimeControl(string(text))
	if !ok {
		return fmt.Errorf("%q is not a time such as 3s or 5m+2s", text)
	}
	*t = timeControl(control)
	return nil
}

func (c *matchCommand) config() match.Config {
	config := match.Config{Games: c.Games, Clock: core.TimeControl(c.Clock), Parallel: c.Parallel, Seed: c.Seed}
	for _, e := range c.Players {
		config.Players = append(config.Players, e.player)
	}
	return config
}

// Validate makes a match beyond the limits a usage error.
func (c *matchCommand) Validate() error { return c.config().Validate() }

// saveInterval bounds what is lost if the program is killed.
const saveInterval = 10 * time.Second

func (c *matchCommand) Run(ctx context.Context, s Streams) error {
	if err := c.Output.check(ctx); err != nil {
		return err
	}
	config := c.config()
	bar, forfeits := newGameCounter(config.Total(), s.Err), forfeitLog{}
	config.OnGame = func(g match.Game) {
		if g.Forfeit != nil {
			_ = bar.Clear()
			forfeits.print(s.Err, g)
		}
		_ = bar.Add(1)
	}
	m, err := match.New(config)
	if err != nil {
		return err
	}
	ctx, restoreSignals := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer restoreSignals()
	err = c.playAndSave(ctx, m)
	_ = bar.Clear()
	done, total := m.Progress()
	if errors.Is(err, context.Canceled) {
		err = fmt.Errorf("stopped after %d of %d games", done, total)
	}
	if done == 0 {
		return err
	}
	if c.JSON {
		return errors.Join(err, encodeStandings(s.Out, m.Table(), c.Players))
	}
	return errors.Join(err, printStandings(s.Out, m.Table()))
}

// playAndSave saves as it goes, and stops the match when its results cannot be kept.
func (c *matchCommand) playAndSave(ctx context.Context, m *match.Match) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	over := make(chan error)
	go func() { over <- m.Run(ctx) }()
	var failure error
	for {
		select {
		case err := <-over:
			return cmp.Or(c.Output.save(m, true), failure, err)
		case <-time.After(saveInterval):
			if failure = cmp.Or(failure, c.Output.save(m, false)); failure != nil {
				stop()
			}
		}
	}
}
