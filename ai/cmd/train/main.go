// Train remakes the data that the engine embeds. Run it from the root of the project.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"strconv"

	"github.com/alecthomas/kong"

	"othello/ai/eval"
	"othello/ai/train"
	"othello/core"
	"othello/persist"
)

func readGames(ctx context.Context, paths []string) (games []core.Line, err error) {
	for _, path := range paths {
		file, err := persist.ReadFile(ctx, path, nil)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		for _, game := range file.Games {
			games = append(games, game.Line)
		}
	}
	return games, nil
}

type probCutCommand struct {
	Games int `default:"300" help:"Games to take positions from."`
}

func (c *probCutCommand) Run(ctx context.Context) error {
	model, err := train.FitErrors(ctx, eval.Trained(), c.Games)
	if err == nil {
		fmt.Printf("%.3f\n", model)
	}
	return err
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	var commands struct {
		Weights weightsCommand `cmd:"" help:"Train the network by self-play."`
		Latest  latestCommand  `cmd:"" help:"Write the network of a course that has not finished."`
		Probcut probCutCommand `cmd:"" help:"Print the error model for ai/search/probcut.go."`
		Book    bookCommand    `cmd:"" help:"Build the opening book."`
	}
	command := kong.Parse(&commands, kong.Vars{"threads": strconv.Itoa(runtime.GOMAXPROCS(0))}, kong.BindTo(ctx, (*context.Context)(nil)))
	command.FatalIfErrorf(command.Run())
}
