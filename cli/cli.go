// Package cli is the command line: flags and printing, with no game logic.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/alecthomas/kong"
)

// Streams are a command's standard input, results and messages.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// App is what the command line needs from the rest of the program.
type App struct {
	Version string
	// OpenWindow runs the window until it closes. The file may be empty.
	OpenWindow func(file string) error
}

// The exit statuses.
const (
	exitSuccess = 0
	exitFailure = 1
	exitUsage   = 2
)

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Window  windowCommand  `cmd:"" default:"withargs" help:"Open the window. This is the default: othello [FILE]."`
	Show    showCommand    `cmd:"" help:"Replay each game of a file."`
	Convert convertCommand `cmd:"" help:"Write a file's games in another format."`
	Console consoleCommand `cmd:"" help:"Play in the terminal."`
	Solve   solveCommand   `cmd:"" help:"Find the best move and the score of each position of a file."`
	Engine  engineCommand  `cmd:"" help:"Be an engine for another program."`
	Match   matchCommand   `cmd:"" help:"Play a round robin between levels and other engines."`
	Review  reviewCommand  `cmd:"" help:"Grade every move of a game."`
	Explore exploreCommand `cmd:"" help:"Show what was played from a position in collections of games."`
}

type windowCommand struct {
	File string `arg:"" optional:"" help:"A game to open."`
}

func (c *windowCommand) Run(app App) error { return app.OpenWindow(c.File) }

// Run carries out a command line, without the program's name, and returns the exit status.
func Run(ctx context.Context, args []string, streams Streams, app App) int {
	answered := false // by --help or --version
	parser := kong.Must(&commands{},
		kong.Name("othello"),
		kong.Description("Play and study Othello."),
		kong.Vars{"version": "othello " + app.Version},
		kong.Writers(streams.Out, streams.Err),
		kong.Exit(func(int) { answered = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(streams, app),
	)
	command, err := parser.Parse(args)
	if answered {
		return exitSuccess
	}
	if err == nil {
		err = command.Run()
	}
	if err == nil {
		return exitSuccess
	}
	fmt.Fprintln(streams.Err, "othello:", errorText(err))
	if _, wrongUsage := errors.AsType[*kong.ParseError](err); wrongUsage {
		fmt.Fprintln(streams.Err, `Run "othello --help" for usage.`)
		return exitUsage
	}
	return exitFailure
}
