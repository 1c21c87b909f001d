// Command othello plays Othello in a window, and has subcommands for the terminal.
package main

import (
	"context"
	_ "embed"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/BurntSushi/toml"

	"othello/cli"
	"othello/gui"
)

// Fyne looks for these files at run time, which an installed program does not have beside it.
var (
	//go:embed FyneApp.toml
	manifest string
	//go:embed Icon.png
	icon []byte
)

func main() {
	meta := metadata()
	newApp := func() fyne.App {
		app.SetMetadata(meta)
		return app.NewWithID(meta.ID)
	}
	os.Exit(cli.Run(context.Background(), os.Args[1:],
		cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr},
		cli.App{Version: meta.Version, OpenWindow: func(file string) error { return gui.Run(newApp, file) }},
	))
}

func metadata() fyne.AppMetadata {
	var file struct {
		Details struct {
			ID, Name, Version string
			Build             int
		}
		Migrations map[string]bool
	}
	if _, err := toml.Decode(manifest, &file); err != nil {
		panic(err) // the file is part of the program
	}
	return fyne.AppMetadata{
		ID: file.Details.ID, Name: file.Details.Name, Version: file.Details.Version, Build: file.Details.Build,
		Icon: fyne.NewStaticResource("Icon.png", icon), Migrations: file.Migrations,
	}
}
