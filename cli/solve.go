package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"othello/ai"
	"othello/core"
)

// threadChoice is the --threads flag of the commands that search.
type threadChoice struct {
	Threads *int `placeholder:"N" help:"Search with N threads. The default is one for each core."`
}

const maxThreads = 256

// Validate makes an impossible number a usage error.
func (c threadChoice) Validate() error {
	if c.Threads != nil && (*c.Threads < 1 || *c.Threads > maxThreads) {
		return fmt.Errorf("--threads is from 1 to %d", maxThreads)
	}
	return nil
}

func (c threadChoice) newEngine(options ...ai.Option) *ai.Engine {
	if c.Threads != nil {
		options = append(options, ai.WithThreads(*c.Threads))
	}
	return ai.NewEngine(options...)
}

type solveCommand struct {
	File    string       `arg:"" help:"A file of positions, or of games whose last positions are solved."`
	Choice  gameChoice   `embed:""`
	Threads threadChoice `embed:""`
	Seconds *float64     `placeholder:"S" help:"Settle for the best move found in S seconds for each position."`
	JSON    bool         `name:"json" help:"Print one JSON object for each position."`
}

// Validate makes a time that is not one a usage error.
func (c *solveCommand) Validate() error {
	if c.Seconds != nil && !(*c.Seconds > 0 && *c.Seconds < 1e9) {
		return errors.New("--seconds must be above 0 and below 1000000000")
	}
	return nil
}

func (c *solveCommand) Run(ctx context.Context, s Streams) error {
	file, err := c.Choice.read(ctx, c.File, s)
	if err != nil {
		return err
	}
	limits := ai.Limits{TableBytes: spareMemory(), Heartbeat: time.Second}
	if c.Seconds != nil {
		limits.Time = max(time.Duration(*c.Seconds*float64(time.Second)), 1)
	}
	engine := c.Threads.newEngine()
	engine.Prepare(ctx)
	for _, game := range file.Games {
		// A bare position is solved for the side that it names, even if that side must pass.
		p := game.End
		if len(game.Line.Moves) == 0 {
			p = game.Line.Start
		}
		solved := newSolution(game.Number, engine.Analyze(ctx, p, limits, showProgress(s.Err, game.Number)))
		if err := ctx.Err(); err != nil {
			return err
		}
		if c.JSON {
			err = json.NewEncoder(s.Out).Encode(solved)
		} else {
			err = solved.print(s.Out)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// solution is one line of --json.
type solution struct {
	Number  int    `json:"position"`
	Empties int    `json:"empties"`
	ToMove  string `json:"to_move"`
	// Move is null when the game is over.
	Move    *string `json:"move"`
	Score   float64 `json:"score"`
	Exact   bool    `json:"exact"`
	Depth   int     `json:"depth"`
	Line    string  `json:"line"`
	Nodes   int64   `json:"nodes"`
	Seconds float64 `json:"seconds"`
}

func newSolution(number int, result ai.Result) solution {
	p, best := result.Position, result.Best()
	solved := solution{
		Number: number, Empties: p.Empties().Count(), ToMove: string(p.Turn.Symbol()),
		Score: best.Score.Discs(), Exact: best.Exact(), Depth: best.Depth,
		Nodes: result.Nodes, Seconds: result.Elapsed.Seconds(),
	}
	if !p.Over() {
		solved.Move = new(result.Move().String())
	}
	for _, s := range best.Moves {
		if s != core.Pass {
			solved.Line += s.String()
		}
	}
	return solved
}

func (s solution) print(out io.Writer) error {
	move, score := "over", fmt.Sprintf("%+.1f at depth %d", s.Score, s.Depth)
	if s.Move != nil {
		move = *s.Move
	}
	if s.Exact {
		score = fmt.Sprintf("%+.0f exactly", s.Score)
	}
	_, err := fmt.Fprintf(out, "%3d. %s %-4s %-17s %2d empty %12d nodes %8.3f s  %s\n",
		s.Number, s.ToMove, move, score, s.Empties, s.Nodes, s.Seconds, s.Line)
	return err
}
