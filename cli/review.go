package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"

	"othello/ai"
	"othello/ai/coach/concept"
	"othello/ai/coach/review"
	"othello/core"
	"othello/persist"
)

type reviewCommand struct {
	File   string     `arg:"" help:"A file of games, in any format."`
	Choice gameChoice `embed:""`
	Deep   bool       `help:"Search deeper, which takes many times as long."`
	JSON   bool       `name:"json" help:"Print one JSON object for each move."`
}

func (c *reviewCommand) Run(ctx context.Context, s Streams) error {
	file, err := c.Choice.read(ctx, c.File, s)
	if err != nil {
		return err
	}
	effort := review.Quick
	if c.Deep {
		effort = review.Deep
	}
	engine := ai.NewEngine()
	for i := range file.Games {
		entry := &file.Games[i]
		game := entry.Game()
		end := game.End()
		if err := review.NewJob(end, effort).Run(ctx, engine, func(n *core.Node, v *core.MoveReview) { n.Review = v }); err != nil {
			return err
		}
		summary := review.Summarize(game, end)
		switch {
		case len(summary.Moves) == 0:
			fmt.Fprintf(s.Err, "othello: %s: game %d has no moves to review\n", persist.Printable(c.File), entry.Number)
		case c.JSON:
			err = encodeReview(s.Out, entry.Number, game, summary)
		default:
			_, err = io.WriteString(s.Out, strings.Repeat("\n", min(i, 1))+reviewText(entry, game, summary))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// reviewedMove is one line of --json.
type reviewedMove struct {
	Game   int    `json:"game"`
	Number int    `json:"number"`
	Side   string `json:"side"`
	Move   string `json:"move"`
	Best   string `json:"best"`
	// Value and BestValue are in discs, for the side that moved.
	Value     float64 `json:"value"`
	BestValue float64 `json:"best_value"`
	Loss      float64 `json:"loss"`
	Exact     bool    `json:"exact"`
	Grade     string  `json:"grade"`
	// Reason is empty if none was established.
	Reason string `json:"reason"`
	// Kind is the reason's concept.
	Kind     concept.Kind `json:"kind"`
	Line     string       `json:"line"`
	BestLine string       `json:"best_line"`
}

func encodeReview(out io.Writer, number int, game *core.Game, summary review.Summary) error {
	for i, n := range summary.Moves {
		m, _ := review.Of(game, n)
		err := json.NewEncoder(out).Encode(reviewedMove{
			Game: number, Number: i + 1, Side: string(n.Mover().Symbol()),
			Move: m.Square().String(), Best: m.BestSquare().String(),
			Value: m.Played.Value, BestValue: m.Best.Value, Loss: m.Loss(), Exact: m.Exact,
			Grade: m.Grade().String(), Reason: m.Explain().Reason.Format(fmt.Sprintf), Kind: m.Kind(),
			Line:     core.Line{Moves: m.Played.Moves}.Transcript(),
			BestLine: core.Line{Moves: m.Best.Moves}.Transcript(),
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func reviewText(entry *persist.Entry, game *core.Game, summary review.Summary) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Game %d. %s\n", entry.Number, scoreText(entry.End))
	text.WriteString("Lead is Black's expected lead in discs. Whole numbers are proved.\n\n")
	text.WriteString("      Move    Lead   Loss  Grade\n")
	numbers := map[*core.Node]int{}
	for i, n := range summary.Moves {
		numbers[n] = i + 1
		text.WriteString(moveRow(i+1, game, n))
	}
	text.WriteString("\n")
	for _, c := range core.Colors {
		text.WriteString(playerRow(c, entry.Info.Names[c], summary.Players[c]))
	}
	var points []string
	for _, n := range summary.TurningPoints {
		points = append(points, fmt.Sprintf("%d. %v", numbers[n], n.Move()))
	}
	if len(points) > 0 {
		fmt.Fprintf(&text, "Turning points: %s\n", strings.Join(points, ", "))
	}
	return text.String()
}

func moveRow(number int, game *core.Game, n *core.Node) string {
	m, _ := review.Of(game, n)
	decimals, loss := 1, ""
	if m.Exact {
		decimals = 0
	}
	if m.Loss() > 0 {
		loss = strconv.FormatFloat(m.Loss(), 'f', decimals, 64)
	}
	row := fmt.Sprintf("%2d. %c %v%-2s  %+6.*f %6s  %-10v  %v",
		number, n.Mover().Symbol(), m.Square(), m.Grade().Mark(), decimals, m.BlackLead(), loss, m.Grade(), m.Explain())
	return strings.TrimRight(row, " ") + "\n"
}

func playerRow(c core.Color, name string, player review.Player) string {
	who := c.String()
	if name != "" {
		who += " (" + persist.Printable(name) + ")"
	}
	accuracy, chose := player.Accuracy()
	if !chose {
		return who + ": no choice of move\n"
	}
	return fmt.Sprintf("%s: gave away %.0f discs (opening %.0f, midgame %.0f, ending %.0f), accuracy %.0f%%, inaccuracies %d, mistakes %d, blunders %d\n",
		who, player.Lost(), player.GivenAway[review.Opening], player.GivenAway[review.Midgame], player.GivenAway[review.Ending],
		accuracy, player.Grades[review.Inaccuracy], player.Grades[review.Mistake], player.Grades[review.Blunder])
}
