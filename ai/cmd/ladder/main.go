// Ladder measures the levels, and finds the level openings. Run it from the root of the project.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"strings"

	"github.com/alecthomas/kong"

	"othello/ai"
	"othello/ai/starts"
	"othello/persist"
)

type openingsCommand struct {
	Count int    `default:"2000" help:"Openings to find."`
	Depth int    `default:"18" help:"The depth at which each must be level."`
	Out   string `default:"ai/starts/openings.txt" help:"Where the list goes."`
}

func (c *openingsCommand) Run(ctx context.Context) error {
	lines, err := starts.Find(ctx, ai.NewEngine(), c.Count, c.Depth)
	if err != nil {
		return err
	}
	var text strings.Builder
	for _, line := range lines {
		fmt.Fprintln(&text, line.Transcript())
	}
	return persist.WriteFile(c.Out, []byte(text.String()))
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	var commands struct {
		Steps    stepsCommand    `cmd:"" help:"Play each level against the one below, and rate it."`
		People   peopleCommand   `cmd:"" help:"Compare the levels' moves with people's."`
		Openings openingsCommand `cmd:"" help:"Find the level openings."`
	}
	command := kong.Parse(&commands, kong.BindTo(ctx, (*context.Context)(nil)))
	command.FatalIfErrorf(command.Run())
}
