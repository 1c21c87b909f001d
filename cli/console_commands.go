package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"othello/ai"
	"othello/core"
	"othello/core/play"
	"othello/persist"
)

const consoleHelp = `N <X|O>          new game for two players, with that side first
A <X|O> <1-3>    new game with the bot on that side, X first
J <row> <column> play a square; J 1 1 is top left. f5 or 5F does the same
J                have the computer play this move
S                mark the legal moves with .
H                mark a hint with ?
U                undo
L <file>         load a game in any format
E <file>         write the board in the Minho format
?                this help
Q                quit
`

// consoleLevels are the bots of the A command, one from each group of levels.
var consoleLevels = map[string]core.Seat{"1": "2", "2": "6", "3": "11"}

var errGameOver = &core.IllegalMove{Why: core.GameOver}

// runCommand carries out one line, which is trimmed and not empty. On an error nothing has changed.
func (c *console) runCommand(ctx context.Context, line string) error {
	if square, ok := core.ParseSquare(line); ok {
		return c.session.Play(square)
	}
	words := strings.Fields(line)
	name, args := strings.ToUpper(words[0]), words[1:]
	file := strings.Trim(strings.TrimSpace(line[len(words[0]):]), `"`)
	switch {
	case name == "N":
		return c.startTwoPlayers(args)
	case name == "A":
		return c.startAgainstBot(args)
	case name == "J":
		return c.move(args)
	case (name == "L" || name == "E") && file == "":
		return fmt.Errorf("%s needs a file name", name)
	case name == "L":
		return c.load(ctx, file)
	case name == "E":
		return c.write(file)
	}
	return c.runLetter(line)
}

func (c *console) runLetter(line string) error {
	switch strings.ToUpper(line) {
	case "S":
		c.showMoves = true
	case "H":
		return c.hint()
	case "U":
		if !c.session.CanUndo() {
			return errors.New("there is no move to undo")
		}
		c.session.Undo()
	case "?":
		fmt.Fprint(c.Out, consoleHelp)
	default:
		return fmt.Errorf("%.40q is not a command or a square; type ? for help", line)
	}
	return nil
}

func (c *console) startTwoPlayers(args []string) error {
	first, ok := core.ParseColor(strings.Join(args, " "))
	if !ok {
		return errors.New("name the side that moves first: N X or N O")
	}
	game := core.NewGame(core.Start().WithTurn(first))
	game.Seats = [2]core.Seat{core.Person, core.Person}
	c.session.Start(game)
	return nil
}

func (c *console) startAgainstBot(args []string) error {
	side, level, _ := strings.Cut(strings.Join(args, " "), " ")
	color, ok := core.ParseColor(side)
	bot, known := consoleLevels[level]
	if !ok || !known {
		return errors.New("name the bot's side and a level from 1 to 3, as in A O 2")
	}
	game := core.NewGame(core.Start())
	game.Seats[color], game.Seats[color.Other()] = bot, core.Person
	c.session.Start(game)
	return nil
}

func (c *console) move(args []string) error {
	if len(args) == 0 {
		return c.moveByComputer()
	}
	text := strings.Join(args, "")
	if len(args) == 2 && len(text) == 2 && text[1] >= '1' && text[1] <= '8' {
		text = string([]byte{text[0], text[1] - '1' + 'a'})
	}
	square, ok := core.ParseSquare(text)
	if !ok {
		return errors.New("name a row and a column from 1 to 8, as in J 5 6")
	}
	return c.session.Play(square)
}

func (c *console) moveByComputer() error {
	switch {
	case c.session.PersonsTurn():
		c.session.MoveFor(c.engine.Adviser())
	case !c.session.BotsTurn():
		return errGameOver
	case c.session.People() == 0:
		c.session.Step()
	default:
		c.session.Resume()
	}
	return nil
}

func (c *console) hint() error {
	switch {
	case c.session.PersonsTurn():
		c.showHint = true
		c.session.AskHint(c.engine.Adviser())
		return nil
	case c.session.BotsTurn():
		return play.ErrBotsTurn
	}
	return errGameOver
}

func (c *console) load(ctx context.Context, path string) error {
	file, err := persist.ReadFile(ctx, path, nil)
	if err != nil {
		return err
	}
	if count := len(file.Games); count > 1 {
		fmt.Fprintf(c.Err, "The file holds %d games; this is the first.\n", count)
	}
	if len(file.Skipped) > 0 {
		fmt.Fprintln(c.Err, "Skipped:", file.Skipped[0])
	}
	printAssumptions(c.Err, path, file.Games[:1])
	game := file.Games[0].Game()
	game.Seats = play.FilledSeats(game, ai.DefaultLevel.Seat())
	c.session.Open(game)
	c.announcePass()
	return nil
}

func (c *console) write(path string) error {
	data, losses, err := persist.Encode(persist.Minho, c.session.Game())
	if err == nil {
		err = persist.WriteFile(path, data)
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(c.Err, "Wrote %s.\n", path)
	for _, loss := range losses {
		fmt.Fprintf(c.Err, "This format does not keep %s.\n", loss)
	}
	return nil
}
