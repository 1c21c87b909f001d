package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"othello/ai/coach/review"
	"othello/core"
	"othello/persist"
)

type reviewCommand struct {
	Folder string   `arg:"" help:"Where the reviewed games go."`
	Files  []string `arg:"" help:"Files of games, in any format."`
	Games  int      `default:"20" help:"How many games to take, spread evenly over the files."`
	Skip   int      `help:"Take each game that many later, for another sample."`
}

func (c *reviewCommand) Run(ctx context.Context) error {
	entries, err := read(ctx, c.Files)
	if err = errors.Join(err, os.MkdirAll(c.Folder, 0o755)); err != nil {
		return err
	}
	for i := range min(c.Games, len(entries)) {
		game := entries[(i*len(entries)/min(c.Games, len(entries))+c.Skip)%len(entries)].Game()
		if err := finish(ctx, game.End(), review.Quick); err != nil {
			return err
		}
		data, _, err := persist.Encode(persist.Othello, game)
		if err == nil {
			err = persist.WriteFile(filepath.Join(c.Folder, fmt.Sprintf("%04d.othello", i)), data)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func finish(ctx context.Context, end *core.Node, effort review.Effort) error {
	return review.NewJob(end, effort).Run(ctx, engine, func(n *core.Node, v *core.MoveReview) { n.Review = v })
}

func read(ctx context.Context, paths []string) (entries []persist.Entry, err error) {
	for _, path := range paths {
		file, err := persist.ReadFile(ctx, path, nil)
		if err != nil {
			return nil, err
		}
		entries = append(entries, file.Games...)
	}
	return entries, nil
}

// reviewed is the games in some folders that the review command has filled.
func reviewed(ctx context.Context, folders ...string) (games []*core.Game, err error) {
	var paths []string
	for _, folder := range folders {
		found, _ := filepath.Glob(filepath.Join(folder, "*.othello"))
		paths = append(paths, found...)
	}
	entries, err := read(ctx, paths)
	for i := range entries {
		games = append(games, entries[i].Game())
	}
	if err == nil && len(games) == 0 {
		err = errors.New("there are no reviewed games there")
	}
	return games, err
}

func movesOf(games ...*core.Game) (moves []review.Move) {
	for _, game := range games {
		for _, n := range review.Summarize(game, game.End()).Moves {
			if m, found := review.Of(game, n); found {
				moves = append(moves, m)
			}
		}
	}
	return moves
}

// rate counts how often something holds.
type rate struct{ held, of int }

func (r *rate) add(holds bool) {
	if r.of++; holds {
		r.held++
	}
}

func (r rate) String() string {
	return fmt.Sprintf("%d of %d (%.1f%%)", r.held, r.of, 100*float64(r.held)/float64(max(r.of, 1)))
}
