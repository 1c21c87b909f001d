package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"othello/core"
	"othello/persist"
	"othello/persist/explore"
)

type exploreCommand struct {
	Paths      []string      `arg:"" name:"path" help:"Files of games in any format, or folders of them."`
	Moves      movesFlag     `placeholder:"TRANSCRIPT" help:"The moves that lead to the position, such as f5d6c3. The default is the start."`
	Player     string        `placeholder:"NAME" help:"Take only this player's games. Case and accents make no difference."`
	As         *string       `enum:"black,white" placeholder:"black|white" help:"The colour that the player had. Without it, the opponents' moves count too."`
	Tournament string        `placeholder:"NAME" help:"Take only this tournament's games."`
	Year       explore.Years `placeholder:"YEARS" help:"Take only the games of a year, or of a range such as 1990-1999."`
	List       uint          `placeholder:"N" xor:"output" help:"Also list the N newest games."`
	JSON       bool          `name:"json" xor:"output" help:"Print one JSON object for each next move."`
}

// movesFlag is one game, written as anything that could be pasted.
type movesFlag struct{ game *persist.Entry }

func (m *movesFlag) UnmarshalText(text []byte) error {
	if strings.TrimSpace(string(text)) == "" {
		return nil
	}
	read, err := persist.Read(context.Background(), text)
	if err != nil {
		return err
	}
	if len(read.Games)+read.SkippedCount > 1 {
		return errors.New("give the moves of one game")
	}
	m.game = &read.Games[0]
	return nil
}

func (m movesFlag) line() core.Line {
	if m.game == nil {
		return core.Line{Start: core.Start()}
	}
	return m.game.Line
}

// Validate is for the parser of flags.
func (c *exploreCommand) Validate() error {
	if c.As != nil && strings.TrimSpace(c.Player) == "" {
		return errors.New("--as needs --player")
	}
	return nil
}

func (c *exploreCommand) filter() explore.Filter {
	filter := explore.Filter{Player: c.Player, Tournament: c.Tournament, Years: c.Year}
	if c.As != nil {
		filter.As = core.Sides{core.Black: *c.As == "black", core.White: *c.As == "white"}
	}
	return filter
}

func (c *exploreCommand) Run(ctx context.Context, s Streams) error {
	index, err := explore.Load(ctx, c.Paths, nil)
	if err != nil {
		return err
	}
	for _, problem := range index.Problems() {
		fmt.Fprintln(s.Err, "othello:", errorText(problem))
	}
	for path, doubtful := range index.Doubts() {
		fmt.Fprintf(s.Err, "othello: %s: %d of its games left room for doubt. %s\n", persist.Printable(path), doubtful.Games, doubtful.First[0])
	}
	if index.Len() == 0 {
		return errors.New("there are no games to explore")
	}
	if c.Moves.game != nil {
		printAssumptions(s.Err, "--moves", []persist.Entry{*c.Moves.game})
	}
	line := c.Moves.line()
	found := index.Find(line.End(), c.filter())
	if c.JSON {
		err = printExploredJSON(s.Out, found)
	} else {
		_, err = fmt.Fprint(s.Out, exploredText(line, found, index.Len()), exploredGamesText(found, c.List))
		if c.Player != "" && c.As == nil {
			fmt.Fprintln(s.Err, "othello: these moves are the player's and the opponents'; --as black or --as white tells them apart")
		}
	}
	if err == nil && slices.ContainsFunc(index.Problems(), c.isMissing) {
		return errors.New("the counts leave out a path that is not there")
	}
	return err
}

func (c *exploreCommand) isMissing(p explore.Problem) bool {
	return p.Trouble == explore.Gone && slices.Contains(c.Paths, p.Path)
}
