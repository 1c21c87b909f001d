package cli

import (
	"bufio"
	"context"
	"fmt"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"othello/ai"
	"othello/core"
	"othello/core/play"
)

type consoleCommand struct {
	File string `arg:"" optional:"" help:"A game to go on with."`
}

// console is a game in the terminal.
type console struct {
	Streams
	engine  *ai.Engine
	session *play.Session
	mailbox *play.Mailbox
	// These ask for marks on the next board only.
	showMoves, showHint bool
}

func (cmd *consoleCommand) Run(ctx context.Context, streams Streams) error {
	c := &console{Streams: streams, engine: ai.NewEngine(), mailbox: play.NewMailbox()}
	c.session = play.NewSession(play.Config{
		Players: func(seat core.Seat) play.Player { return c.engine.Player(ai.SeatLevel(seat)) },
		Post:    c.mailbox.Post,
		OnEvent: c.announce,
	})
	defer c.session.Close()
	if cmd.File != "" {
		if err := c.load(ctx, cmd.File); err != nil {
			return err
		}
	}
	fmt.Fprintln(c.Err, "Type a move such as f5, or ? for help.")
	c.printBoard()
	return c.readCommands(ctx)
}

func (c *console) readCommands(ctx context.Context) error {
	lines := bufio.NewReader(transform.NewReader(c.In, unicode.BOMOverride(transform.Nop)))
	for {
		line, readErr := lines.ReadString('\n')
		line = strings.TrimSpace(line)
		if strings.EqualFold(line, "Q") {
			return nil
		}
		if line != "" {
			if err := c.runCommand(ctx, line); err != nil {
				fmt.Fprintln(c.Err, "Error:", errorText(err))
			}
			if err := c.mailbox.RunWhile(ctx, c.session.Thinking); err != nil {
				return err
			}
			c.printBoard()
		}
		if readErr != nil {
			return nil //nolint:nilerr // the end of the input ends the game, like Q
		}
	}
}

func (c *console) announce(event play.Event) {
	if event.Kind == play.Failed {
		fmt.Fprintln(c.Err, "Error:", event.Err)
	}
	if event.Kind != play.Moved {
		return
	}
	now := c.session.Game().Current()
	move := now.Played()
	fmt.Fprintf(c.Out, "%v plays %v and flips %d.\n", move.Mover(), move.Move(), move.Flips().Count())
	c.announcePass()
}

func (c *console) announcePass() {
	if now := c.session.Game().Current(); now.IsPass() {
		fmt.Fprintf(c.Out, "%v has no move and passes.\n", now.Mover())
	}
}

func (c *console) printBoard() {
	position := c.session.Game().Position()
	marks := map[core.Square]byte{}
	if c.showMoves {
		for s := range position.Moves().All() {
			marks[s] = '.'
		}
	}
	if c.showHint {
		marks[c.session.Hint().First()] = '?'
	}
	c.showMoves, c.showHint = false, false
	fmt.Fprintf(c.Out, "%s\n%s\n\n", strings.TrimRight(boardText(position, marks), "\n"), scoreText(position))
	if c.session.Waiting() {
		fmt.Fprintln(c.Err, "The bot waits. Type J to have it move.")
	}
}
