package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/natefinch/atomic"

	"othello/ai/book"
	"othello/ai/eval"
	"othello/ai/search"
	"othello/ai/train"
)

type bookCommand struct {
	Journal   string   `arg:"" help:"A file for the searches made so far. Building resumes from what is there."`
	Games     []string `arg:"" optional:"" help:"Files of games, such as WTHOR's, that show what people play."`
	Check     []string `help:"Files of other games: print how many of them stay in the old book and in the new."`
	Positions int      `default:"6000" help:"Positions to search."`
	Depth     int      `default:"27" help:"The depth of each search."`
	Threads   int      `default:"${threads}" help:"Threads to search with."`
	Out       string   `default:"ai/book/book.txt" help:"Where the book goes."`
}

func (c *bookCommand) Run(ctx context.Context) error {
	games, err := readGames(ctx, c.Games)
	if err != nil {
		return err
	}
	journal, err := os.OpenFile(c.Journal, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	entries, err := train.BuildBook(ctx, train.BookPlan{
		Searcher: search.New(eval.Trained(), c.Threads, 256<<20), Positions: c.Positions, Depth: c.Depth, Games: games, Journal: journal,
	})
	if err := errors.Join(err, journal.Close()); err != nil {
		return err
	}
	text := book.Format(entries)
	if err := atomic.WriteFile(c.Out, strings.NewReader(text)); err != nil {
		return err
	}
	return c.check(ctx, text)
}

func (c *bookCommand) check(ctx context.Context, text string) error {
	games, err := readGames(ctx, c.Check)
	if len(games) == 0 {
		return err
	}
	built, err := book.Parse(text)
	if err != nil {
		return err
	}
	for _, moves := range []int{10, 14} {
		fmt.Printf("after %d moves: %.1f%% in the old book, %.1f%% in the new\n",
			moves, 100*train.Coverage(book.Embedded(), games, moves), 100*train.Coverage(built, games, moves))
	}
	return nil
}
