// Package train makes the engine's data from its own play: the network's weights,
// the error models of ProbCut, and the opening book.
package train

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
	"golang.org/x/sync/errgroup"

	"othello/ai/eval"
	"othello/core"
)

// Generation is a round of self-play with the latest network, and the fitting of the next.
type Generation struct {
	// Shards is the number of files of games. A finished one is never played again.
	Shards, GamesPerShard int
	Depth, SolveEmpties   int
	// Hindsight is the weight in a label of what happened next, against the search's own value.
	Hindsight float64
	// Window is how many generations' games the network is fitted to, counting this one.
	Window, Epochs int
}

// Schedule is how the embedded weights are made.
var Schedule = []Generation{
	{2, 10_000, 1, 6, 1, 1, 2},
	{4, 10_000, 1, 8, 1, 1, 2},
	{4, 10_000, 2, 8, 0.95, 1, 2},
	{8, 10_000, 2, 8, 0.9, 1, 2},
	{24, 10_000, 2, 10, 0.85, 1, 2},
	{36, 10_000, 4, 12, 0.8, 1, 2},
	{60, 10_000, 3, 10, 0.85, 2, 2},
}

// Course is a run of training. All its state is files in Folder, so it resumes where it stopped.
type Course struct {
	Folder string
	// Openings are games whose beginnings serve as starts. Their results are not used.
	Openings []core.Line
	Threads  int
	Log      io.Writer
}

// Run goes through a schedule and returns the last network.
func (c Course) Run(ctx context.Context, schedule []Generation) (*eval.Network, error) {
	if err := os.MkdirAll(c.Folder, 0o750); err != nil {
		return nil, err
	}
	network, done, err := c.resume(len(schedule))
	for number := done; number < len(schedule) && err == nil; number++ {
		if err = c.play(ctx, network, number, schedule[number]); err == nil {
			network, err = c.fit(ctx, schedule[:number+1])
		}
		if err == nil {
			err = SaveWeights(c.weightsPath(number), network)
		}
	}
	return network, err
}

// resume finds the last network that was finished, and how many generations that makes.
func (c Course) resume(generations int) (*eval.Network, int, error) {
	for done := generations; done > 0; done-- {
		if data, err := os.ReadFile(c.weightsPath(done - 1)); err == nil {
			network, err := eval.Decode(data)
			return network, done, err
		}
	}
	return eval.New(), 0, nil
}

func (c Course) weightsPath(generation int) string {
	return filepath.Join(c.Folder, fmt.Sprintf("%02d.weights", generation))
}

// SaveWeights writes a network to a file, whole or not at all.
func SaveWeights(path string, network *eval.Network) error {
	data, err := network.Encode()
	if err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
}

func (c Course) shardPath(generation, shard int) string {
	return filepath.Join(c.Folder, fmt.Sprintf("%02d-%03d.samples", generation, shard))
}

func (c Course) play(ctx context.Context, network *eval.Network, number int, g Generation) error {
	var group errgroup.Group
	group.SetLimit(max(c.Threads, 1))
	for shard := range g.Shards {
		path := c.shardPath(number, shard)
		if _, err := os.Stat(path); err == nil {
			continue
		}
		group.Go(func() error {
			games := newSelfPlay(network, g, c.Openings, uint64(number<<16+shard))
			var samples []Sample
			for i := 0; i < g.GamesPerShard && ctx.Err() == nil; i++ {
				samples = games.playGame(ctx, samples)
			}
			if err := ctx.Err(); err != nil {
				return err
			}
			return atomic.WriteFile(path, bytes.NewReader(encodeSamples(samples)))
		})
	}
	return group.Wait()
}

// fit trains the network of the schedule's last generation, holding out its last few games.
func (c Course) fit(ctx context.Context, schedule []Generation) (*eval.Network, error) {
	last := len(schedule) - 1
	var samples []Sample
	for number := max(0, len(schedule)-schedule[last].Window); number <= last; number++ {
		for shard := range schedule[number].Shards {
			path := c.shardPath(number, shard)
			data, err := os.ReadFile(path)
			if err == nil {
				samples, err = appendDecoded(samples, data)
			}
			if err != nil {
				return nil, fmt.Errorf("%s: %w", path, err)
			}
		}
	}
	kept := len(samples) - min(len(samples)/20, 200_000)
	network, err := Fit(ctx, samples[:kept], schedule[last].Epochs)
	if err != nil {
		return nil, err
	}
	_, err = fmt.Fprintf(c.Log, "generation %d: %d positions, mean error %.3f discs on games held out\n",
		last, kept, MeanError(network, samples[kept:]))
	return network, err
}
