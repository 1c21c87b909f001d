package cli

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"strconv"

	"othello/core"
	"othello/persist"
)

type showCommand struct {
	File   string     `arg:"" help:"A file of games, in any format."`
	Choice gameChoice `embed:""`
	JSON   bool       `name:"json" help:"Print one JSON object for each game."`
}

func (c *showCommand) Run(ctx context.Context, s Streams) error {
	file, err := c.Choice.read(ctx, c.File, s)
	if err != nil {
		return err
	}
	out := bufio.NewWriterSize(s.Out, 1<<16)
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	for i := range file.Games {
		game := &file.Games[i]
		if c.JSON {
			err = encoder.Encode(newShownGame(file.Format, game))
		} else {
			if i > 0 {
				fmt.Fprintln(out)
			}
			_, err = out.Write(appendGame(out.AvailableBuffer(), file.Format, game))
		}
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
	}
	return out.Flush()
}

// step is a move or a forced pass.
type step struct {
	mover core.Color
	move  core.Square
	flips int
}

// steps replays a line without building its tree, which would take most of the command's time.
func steps(line core.Line) iter.Seq[step] {
	return func(yield func(step) bool) {
		p := line.Start
		for i := 0; i < len(line.Moves) || p.MustPass(); {
			move := core.Pass
			if !p.MustPass() {
				move = line.Moves[i]
				i++
			}
			if !yield(step{p.Turn, move, p.Flips(move).Count()}) {
				return
			}
			p, _ = p.Play(move)
		}
	}
}

func appendGame(text []byte, format persist.Format, game *persist.Entry) []byte {
	text = fmt.Appendf(text, "Game %d (%s)\n", game.Number, format)
	info := game.Info
	for _, fact := range [][2]string{
		{"Black", info.Names[core.Black]},
		{"White", info.Names[core.White]},
		{"Event", info.Event},
		{"Round", info.Round},
		{"Site", info.Site},
		{"Date", info.Date},
		{"Recorded result", resultText(info.Result)},
		{"Dealt moves", countText(info.Dealt)},
	} {
		if fact[1] != "" {
			text = fmt.Appendf(text, "%s: %s\n", fact[0], persist.Printable(fact[1]))
		}
	}
	if game.Line.Start != core.Start() && len(game.Line.Moves) > 0 {
		text = fmt.Appendf(text, "Start: %v\n", game.Line.Start)
	}
	text = appendMoves(text, game.Line)
	return fmt.Appendf(text, "%s%s\n", boardText(game.End, nil), scoreText(game.End))
}

// appendMoves writes a line for each move, without fmt, since a collection has millions.
func appendMoves(text []byte, line core.Line) []byte {
	number := 0
	for s := range steps(line) {
		if s.move == core.Pass {
			text = append(append(append(text, "    "...), s.mover.String()...), " passes\n"...)
			continue
		}
		if number++; number < 10 {
			text = append(text, ' ')
		}
		text = append(strconv.AppendInt(text, int64(number), 10), ". "...)
		text = append(append(append(text, s.mover.String()...), ' '), s.move.String()...)
		text = append(strconv.AppendInt(append(text, " flips "...), int64(s.flips), 10), '\n')
	}
	return text
}

// countText is empty for none.
func countText(count int) string {
	if count == 0 {
		return ""
	}
	return strconv.Itoa(count)
}

func resultText(r core.Result) string {
	winner, margin := core.Black, r.Lead
	if margin < 0 {
		winner, margin = core.White, -margin
	}
	switch {
	case !r.Known:
		return ""
	case margin == 0:
		return "a draw"
	case r.Ending == core.Resigned:
		return winner.Other().String() + " resigned"
	case r.Ending == core.OutOfTime:
		return winner.Other().String() + " ran out of time"
	case r.WinnerOnly:
		return winner.String() + " won"
	}
	return fmt.Sprintf("%v won by %d", winner, margin)
}

// shownGame is one line of --json.
type shownGame struct {
	Game      int            `json:"game"`
	Format    persist.Format `json:"format"`
	BlackName string         `json:"black_name,omitempty"`
	WhiteName string         `json:"white_name,omitempty"`
	Start     string         `json:"start"`
	Moves     string         `json:"moves"`
	Flips     []int          `json:"flips"`
	Board     string         `json:"board"`
	// ToMove is null when the game is over, and Winner until then.
	ToMove *string `json:"to_move"`
	Black  int     `json:"black"`
	White  int     `json:"white"`
	Winner *string `json:"winner"`
	Dealt  int     `json:"dealt,omitempty"`
	// RecordedWinner and Ending are what the file says.
	RecordedWinner string   `json:"recorded_winner,omitempty"`
	Ending         string   `json:"ending,omitempty"`
	Assumed        []string `json:"assumed,omitempty"`
}

var endingNames = map[core.Ending]string{core.Resigned: "resigned", core.OutOfTime: "out_of_time"}

func winnerName(blackLead int) string {
	return [...]string{"O", "draw", "X"}[1+cmp.Compare(blackLead, 0)]
}

func newShownGame(format persist.Format, game *persist.Entry) shownGame {
	end := game.End
	shown := shownGame{
		Game: game.Number, Format: format,
		BlackName: persist.Printable(game.Info.Names[core.Black]),
		WhiteName: persist.Printable(game.Info.Names[core.White]),
		Start:     game.Line.Start.String(),
		Moves:     game.Line.Transcript(),
		Flips:     make([]int, 0, len(game.Line.Moves)),
		Board:     end.Cells(),
		Black:     end.Count(core.Black), White: end.Count(core.White),
		Dealt: game.Info.Dealt, Ending: endingNames[game.Info.Result.Ending],
	}
	for _, a := range game.Assumptions {
		shown.Assumed = append(shown.Assumed, a.String())
	}
	if result := game.Info.Result; result.Known {
		shown.RecordedWinner = winnerName(result.Lead)
	}
	for s := range steps(game.Line) {
		if s.move != core.Pass {
			shown.Flips = append(shown.Flips, s.flips)
		}
	}
	if end.Over() {
		shown.Winner = new(winnerName(end.Lead(core.Black)))
	} else {
		shown.ToMove = new(string(end.Turn.Symbol()))
	}
	return shown
}
