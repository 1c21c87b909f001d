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

// Course is a run of training. All its state is files in Folder, so it resumes where it stopped.
type Course struct {
	Folder string
	// Openings are games whose beginnings serve as starts. Their results are not used.
	Openings []core.Line
	// Start is the network to begin with. If it is nil, the course begins from nothing.
	Start   *eval.Network
	Threads int
	Log     io.Writer
}

// Run goes through a schedule and returns the last network. The number of threads does not change it.
func (c Course) Run(ctx context.Context, schedule []Stage) (*eval.Network, error) {
	if err := os.MkdirAll(c.Folder, 0o750); err != nil {
		return nil, err
	}
	m, path := newModel(), modelPath(c.Folder)
	if c.Start != nil {
		m.adopt(c.Start)
	}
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

// Latest is the network of the last generation that a course in a folder has finished.
func Latest(folder string) (*eval.Network, error) {
	m := newModel()
	if err := m.load(modelPath(folder)); err != nil {
		return nil, err
	}
	return m.network(), nil
}

func modelPath(folder string) string { return filepath.Join(folder, "model") }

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
