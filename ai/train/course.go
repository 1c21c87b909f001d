// Package train makes the engine's data from its own play: the network's weights,
// the error models of ProbCut, and the opening book.
package train

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"github.com/natefinch/atomic"
	"golang.org/x/sync/errgroup"

	"othello/ai/eval"
	"othello/core"
)

// Stage is a run of generations that are alike. In each, the network plays itself, and then learns
// from those games and from a share of the earlier ones.
type Stage struct {
	Generations, Games  int
	Depth, SolveEmpties int
	// Hindsight is the weight in a label of what happened next, against the search's own value.
	Hindsight float64
	// Replays is how many earlier generations' games are learned again, drawn from the last Window.
	Replays, Window int
	// Pace scales the learning rates. It falls evenly to the next stage's, and to zero in the last.
	Pace float32
}

// Schedule is how the embedded weights are made.
var Schedule = []Stage{
	{Generations: 4, Games: 16_000, Depth: 1, SolveEmpties: 6, Hindsight: 0.95, Pace: 1},
	{Generations: 10, Games: 32_000, Depth: 1, SolveEmpties: 6, Hindsight: 0.8, Pace: 1},
	{Generations: 60, Games: 32_000, Depth: 2, SolveEmpties: 9, Hindsight: 0.7, Replays: 1, Window: 20, Pace: 0.8},
	{Generations: 60, Games: 32_000, Depth: 3, SolveEmpties: 11, Hindsight: 0.7, Replays: 4, Window: 40, Pace: 0.4},
	{Generations: 64, Games: 32_000, Depth: 4, SolveEmpties: 12, Hindsight: 0.7, Replays: 6, Window: 70, Pace: 0.2},
}

// generations spells a schedule out, with one stage for each generation.
func generations(schedule []Stage) (all []Stage) {
	for i, stage := range schedule {
		var lastPace float32
		if i+1 < len(schedule) {
			lastPace = schedule[i+1].Pace
		}
		for n := range stage.Generations {
			generation := stage
			generation.Pace += (lastPace - stage.Pace) * float32(n) / float32(stage.Generations)
			all = append(all, generation)
		}
	}
	return all
}

// Course is a run of training. All its state is files in Folder, so it resumes where it stopped.
type Course struct {
	Folder string
	// Openings are games whose beginnings serve as starts. Their results are not used.
	Openings []core.Line
	Threads  int
	Log      io.Writer
}

// Run goes through a schedule and returns the last network. The number of threads does not change it.
func (c Course) Run(ctx context.Context, schedule []Stage) (*eval.Network, error) {
	if err := os.MkdirAll(c.Folder, 0o750); err != nil {
		return nil, err
	}
	m, path := newModel(), filepath.Join(c.Folder, "model")
	if err := m.load(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for all := generations(schedule); int(m.generations) < len(all); {
		if err := c.improve(ctx, m, all[m.generations]); err != nil {
			return nil, err
		}
		m.generations++
		if err := m.save(path); err != nil {
			return nil, err
		}
	}
	return m.network(), nil
}

// improve is one generation.
func (c Course) improve(ctx context.Context, m *model, stage Stage) error {
	number, network := int(m.generations), m.network()
	samples, err := c.play(ctx, network, number, stage)
	if err != nil {
		return err
	}
	if err := atomic.WriteFile(c.samplesPath(number), bytes.NewReader(encodeSamples(samples))); err != nil {
		return err
	}
	fmt.Fprintf(c.Log, "generation %d: %d new positions, mean error %.3f discs\n",
		number+1, len(samples), MeanError(network, samples[:len(samples)/8+1]))

	random := rand.New(rand.NewPCG(uint64(number), 1))
	window := min(stage.Window, number)
	for _, back := range random.Perm(window)[:min(stage.Replays, window)] {
		path := c.samplesPath(number - 1 - back)
		data, err := os.ReadFile(path)
		if err == nil {
			samples, err = appendDecoded(samples, data)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
	return m.fit(ctx, samples, stage.Pace)
}

func (c Course) samplesPath(generation int) string {
	return filepath.Join(c.Folder, fmt.Sprintf("%03d.samples", generation+1))
}

// play shares a generation's games among the threads, in batches that each have their own seed.
func (c Course) play(ctx context.Context, network *eval.Network, number int, stage Stage) ([]Sample, error) {
	const batchGames = 500
	var group errgroup.Group
	group.SetLimit(max(c.Threads, 1))
	batches := make([][]Sample, (stage.Games+batchGames-1)/batchGames)
	for i := range batches {
		group.Go(func() error {
			games := newSelfPlay(network, stage, c.Openings, uint64(number)<<32+uint64(i))
			for n := min(batchGames, stage.Games-i*batchGames); n > 0 && ctx.Err() == nil; n-- {
				batches[i] = games.playGame(ctx, batches[i])
			}
			return ctx.Err()
		})
	}
	err := group.Wait()
	return slices.Concat(batches...), err
}
