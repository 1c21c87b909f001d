// Coach fits the model behind the review's reasons, and measures the review. See docs/review.md.
package main

import (
	"context"
	"os"
	"os/signal"

	"github.com/alecthomas/kong"

	"othello/ai"
)

var engine = ai.NewEngine()

func main() {
	var commands struct {
		Fit     fitCommand     `cmd:"" help:"Fit the worth of the concepts to the engine's values."`
		Review  reviewCommand  `cmd:"" help:"Review a sample of games into a folder, for the other commands."`
		Values  valuesCommand  `cmd:"" help:"Check a folder's reviews against proofs, from move 35."`
		Reasons reasonsCommand `cmd:"" help:"Count how often a folder's mistakes and hints get a reason."`
		Cards   cardsCommand   `cmd:"" help:"Print a sample of a folder's cards beside their boards."`
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	command := kong.Parse(&commands, kong.BindTo(ctx, (*context.Context)(nil)))
	command.FatalIfErrorf(command.Run())
}
