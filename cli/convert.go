package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"othello/core"
	"othello/persist"
)

type convertCommand struct {
	In     string     `arg:"" help:"A file of games, in any format."`
	Out    string     `arg:"" help:"The file to write, or - for standard output."`
	To     formatName `required:"" placeholder:"FORMAT" help:"One of othello, minho, jogadas, pothelo, transcript, board, ggf, sgf, pgn."`
	Choice gameChoice `embed:""`
}

// formatName is a writable format, in either case.
type formatName persist.Format

func (f *formatName) UnmarshalText(text []byte) error {
	format := persist.Format(strings.ToLower(string(text)))
	if !slices.Contains(persist.WritableFormats(), format) {
		return fmt.Errorf("%q is not one of %s", text, commaList(persist.WritableFormats()))
	}
	*f = formatName(format)
	return nil
}

func (c *convertCommand) Run(ctx context.Context, s Streams) error {
	// Even with no loss to report, ratings, clocks and skipped games would go.
	if sameFile(c.In, c.Out) {
		return fmt.Errorf("%s is the file being converted: choose another name for the output", c.Out)
	}
	file, err := c.Choice.read(ctx, c.In, s)
	if err != nil {
		return err
	}
	data, losses, err := persist.EncodeEach(persist.Format(c.To), func(yield func(*core.Game) bool) {
		for i := range file.Games {
			if ctx.Err() != nil || !yield(file.Games[i].Game()) {
				return
			}
		}
	})
	switch fault, _ := errors.AsType[*persist.Fault](err); {
	case ctx.Err() != nil:
		return ctx.Err()
	case fault != nil && fault.Cause == persist.NeedsOneGame:
		return fmt.Errorf("%w, and %s has %d: choose one with --game", err, c.In, len(file.Games))
	case err != nil:
		return err
	case c.Out == "-":
		_, err = s.Out.Write(data)
	default:
		err = persist.WriteFile(c.Out, data)
	}
	if err == nil && len(losses) > 0 {
		fmt.Fprintf(s.Err, "othello: the %s format drops %s\n", c.To, commaList(losses))
	}
	return err
}

func sameFile(a, b string) bool {
	statA, errA := os.Stat(a)
	statB, errB := os.Stat(b)
	return errA == nil && errB == nil && persist.IsFile(statA.Mode()) && os.SameFile(statA, statB)
}

func commaList[Word ~string](words []Word) string {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = string(word)
	}
	return strings.Join(texts, ", ")
}
