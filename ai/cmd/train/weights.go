package main

import (
	"bytes"
	"context"
	"os"

	"github.com/natefinch/atomic"

	"othello/ai/eval"
	"othello/ai/train"
)

type weightsCommand struct {
	Folder   string   `arg:"" help:"Where games and networks are kept. Training resumes from what is there."`
	Openings []string `arg:"" optional:"" help:"Files of games, such as WTHOR's, whose beginnings serve as starts."`
	Refine   bool     `help:"Go on from the embedded network with deeper labels, instead of starting from nothing."`
	Threads  int      `default:"${threads}" help:"Games to play at once."`
	Out      string   `default:"ai/eval/weights.bin" help:"Where the last network goes."`
}

func (c *weightsCommand) Run(ctx context.Context) error {
	openings, err := readGames(ctx, c.Openings)
	if err != nil {
		return err
	}
	course, schedule := train.Course{Folder: c.Folder, Openings: openings, Threads: c.Threads, Log: os.Stderr}, train.Foundation
	if c.Refine {
		course.Start, schedule = eval.Trained(), train.Refinement
	}
	network, err := course.Run(ctx, schedule)
	if err != nil {
		return err
	}
	return writeNetwork(ctx, c.Out, network)
}

type latestCommand struct {
	Folder string `arg:"" help:"The folder of the course."`
	Out    string `arg:"" help:"Where the network goes."`
}

func (c *latestCommand) Run(ctx context.Context) error {
	network, err := train.Latest(c.Folder)
	if err != nil {
		return err
	}
	return writeNetwork(ctx, c.Out, network)
}

// steadyGames are played to measure the odd-even bias.
const steadyGames = 1500

func writeNetwork(ctx context.Context, path string, network *eval.Network) error {
	if err := train.Steady(ctx, network, steadyGames); err != nil {
		return err
	}
	data, err := network.Encode()
	if err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
}
