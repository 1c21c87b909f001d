// Train remakes the data that the engine embeds. Run it from the root of the project.
package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/natefinch/atomic"

	"othello/ai/eval"
	"othello/ai/search"
	"othello/ai/train"
	"othello/persist"
)

type weightsCommand struct {
	Folder   string   `arg:"" help:"Where games and networks are kept. Training resumes from what is there."`
	Openings []string `arg:"" optional:"" help:"Files of games, such as WTHOR's, whose beginnings serve as starts."`
	Refine   bool     `help:"Go on from the embedded network with deeper labels, instead of starting from nothing."`
	Threads  int      `default:"${threads}" help:"Games to play at once."`
	Out      string   `default:"ai/eval/weights.bin" help:"Where the last network goes."`
}

func (c *weightsCommand) Run(ctx context.Context) error {
	course := train.Course{Folder: c.Folder, Threads: c.Threads, Log: os.Stderr}
	for _, path := range c.Openings {
		file, err := persist.ReadFile(ctx, path, nil)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		for _, game := range file.Games {
			course.Openings = append(course.Openings, game.Line)
		}
	}
	schedule := train.Foundation
	if c.Refine {
		course.Start, schedule = eval.Trained(), train.Refinement
	}
	network, err := course.Run(ctx, schedule)
	if err != nil {
		return err
	}
	return writeNetwork(c.Out, network)
}

func writeNetwork(path string, network *eval.Network) error {
	data, err := network.Encode()
	if err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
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

type bookCommand struct {
	Journal   string `arg:"" help:"A file for the searches made so far. Building resumes from what is there."`
	Positions int    `default:"1500" help:"Positions to search."`
	Depth     int    `default:"27" help:"The depth of each search."`
	Threads   int    `default:"${threads}" help:"Threads to search with."`
	Out       string `default:"ai/book/book.txt" help:"Where the book goes."`
}

func (c *bookCommand) Run(ctx context.Context) error {
	journal, err := os.OpenFile(c.Journal, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	entries, err := train.BuildBook(ctx, search.New(eval.Trained(), c.Threads, 256<<20), c.Positions, c.Depth, journal)
	if err := errors.Join(err, journal.Close()); err != nil {
		return err
	}
	var text strings.Builder
	for _, entry := range entries {
		fmt.Fprintln(&text, entry)
	}
	return atomic.WriteFile(c.Out, strings.NewReader(text.String()))
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	var commands struct {
		Weights weightsCommand `cmd:"" help:"Train the network by self-play."`
		Probcut probCutCommand `cmd:"" help:"Print the error model for ai/search/probcut.go."`
		Book    bookCommand    `cmd:"" help:"Build the opening book."`
	}
	command := kong.Parse(&commands, kong.Vars{"threads": strconv.Itoa(runtime.GOMAXPROCS(0))}, kong.BindTo(ctx, (*context.Context)(nil)))
	command.FatalIfErrorf(command.Run())
}
