package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"othello/persist"
)

// gameChoice is the --game flag of the commands that read a file of games.
type gameChoice struct {
	Game *int `placeholder:"N" help:"Take only game N, counting the playable games from 1."`
}

// Validate makes a number that no file could have a usage error.
func (c gameChoice) Validate() error {
	if c.Game != nil && *c.Game < 1 {
		return errors.New("--game counts from 1")
	}
	return nil
}

// read returns a file's chosen games, and says on the error stream which were skipped and
// what was assumed.
func (c gameChoice) read(ctx context.Context, path string, s Streams) (*persist.Collection, error) {
	file, err := persist.ReadFile(ctx, path, nil)
	if _, isFault := errors.AsType[*persist.Fault](err); isFault {
		return nil, fmt.Errorf("%s: %w", path, err)
	} else if err != nil {
		return nil, err
	}
	for _, fault := range file.Skipped {
		fmt.Fprintf(s.Err, "othello: %s: skipped %v\n", persist.Printable(path), fault)
	}
	if more := file.SkippedCount - len(file.Skipped); more > 0 {
		fmt.Fprintf(s.Err, "othello: %s: skipped %d more\n", persist.Printable(path), more)
	}
	if c.Game != nil {
		if *c.Game > len(file.Games) {
			return nil, fmt.Errorf("%s has no game %d: its last playable game is %d", path, *c.Game, len(file.Games))
		}
		file.Games = file.Games[*c.Game-1 : *c.Game]
	}
	printAssumptions(s.Err, path, file.Games)
	return file, nil
}

// printAssumptions lists as many as there would be of skipped games.
func printAssumptions(messages io.Writer, path string, games []persist.Entry) {
	count := 0
	for i := range games {
		for _, a := range games[i].Assumptions {
			if count++; count <= persist.MaxSkipped {
				fmt.Fprintf(messages, "othello: %s: game %d: %v\n", path, games[i].Number, a)
			}
		}
	}
	if more := count - persist.MaxSkipped; more > 0 {
		fmt.Fprintf(messages, "othello: %s: %d more assumptions\n", path, more)
	}
}
