package cli

import (
	"context"
	"errors"
	"fmt"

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

// read returns a file's chosen games, and says on the error stream which were skipped.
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
	return file, nil
}
