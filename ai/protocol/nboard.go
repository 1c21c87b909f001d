package protocol

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"othello/ai"
	"othello/core"
)

// lastHintTime is how long a hint may go on after the last command, for the sake of scripts.
const lastHintTime = 3 * time.Second

// nboard is one conversation in NBoard's protocol, version 2.
type nboard struct {
	Server
	out   output
	game  timedGame
	depth int
	// thought is the time spent on a move for this position.
	thought time.Duration

	// The search in the background, if any. A hint gives way to the next command; a move does not.
	done    chan struct{}
	cancel  context.CancelFunc
	hinting bool
	// analyzing is a hint for the whole game. It has a limit of its own, so the end of the input waits for it.
	analyzing bool
}

// ServeNBoard answers NBoard's commands until quit or the end of the input.
func (s Server) ServeNBoard(ctx context.Context, in io.Reader, out io.Writer) error {
	s.prepare(ctx)
	n := &nboard{Server: s, out: output{to: out}, game: timedGame{line: core.Line{Start: core.Start()}, position: core.Start()}}
	err := eachLine(ctx, in, func(line string) bool { return n.handle(ctx, line) && n.out.failure() == nil })
	if n.done != nil && !n.analyzing {
		defer time.AfterFunc(lastHintTime, n.cancel).Stop()
	}
	n.await(false)
	return cmp.Or(err, n.out.failure())
}

func cutWord(text string) (word, rest string) {
	word, rest, _ = strings.Cut(text, " ")
	return word, strings.TrimSpace(rest)
}

// handle reports whether to go on. As the protocol asks, it ignores what it does not know.
func (n *nboard) handle(ctx context.Context, line string) bool {
	command, argument := cutWord(line)
	if _, bareMove := core.ParseMove(field(line, 0)); bareMove {
		command, argument = "move", line
	}
	switch command {
	case "nboard":
		n.out.line("set myname %s", engineName)
	case "ping":
		n.await(true)
		n.out.line("pong %s", argument)
	case "set":
		n.set(argument)
	case "move":
		n.await(n.hinting)
		n.reportError(n.game.play(argument, n.thought))
		n.thought = 0
	case "go":
		n.start(ctx, false, n.chooseMove)
	case "hint":
		lines, _ := strconv.Atoi(argument)
		n.start(ctx, true, func(ctx context.Context) { n.hint(ctx, lines) })
	case "analyze":
		n.start(ctx, true, n.analyze)
		n.analyzing = true
	case "learn":
		n.out.line("learned")
	case "quit":
		n.await(n.hinting)
		return false
	}
	return true
}

func (n *nboard) set(argument string) {
	switch name, value := cutWord(argument); name {
	case "depth":
		if depth, err := strconv.Atoi(value); err == nil && depth > 0 {
			n.await(n.hinting)
			n.depth = min(depth, 64)
		}
	case "game":
		n.await(n.hinting)
		game, err := parseTimedGame(value)
		if n.reportError(err); err == nil {
			n.game, n.thought = game, 0
		}
	}
}

func (n *nboard) reportError(err error) {
	if err != nil {
		n.out.line("status %s", strings.Join(strings.Fields(err.Error()), " "))
	}
}

func (n *nboard) start(ctx context.Context, hinting bool, search func(context.Context)) {
	n.await(n.hinting)
	ctx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	n.done, n.cancel, n.hinting, n.analyzing = done, cancel, hinting, false
	go func() {
		defer close(done)
		defer cancel()
		search(ctx)
	}()
}

// await returns once the search in the background has written all that it will.
func (n *nboard) await(interrupt bool) {
	if n.done == nil {
		return
	}
	if interrupt {
		n.cancel()
	}
	<-n.done
	n.done = nil
}

func (n *nboard) chooseMove(ctx context.Context) {
	began, p := time.Now(), n.game.position
	line := n.Engine.Bot(n.Level).Think(ctx, p, ai.Terms{Clock: n.game.clocks[p.Turn], Depth: n.depth})
	n.thought = time.Since(began)
	n.out.line("=== %s/%.2f/%.3f", nboardMoves(line.Moves[:1]), line.Score.Discs(), n.thought.Seconds())
}

func (n *nboard) hint(ctx context.Context, lines int) {
	p, shown := n.game.position, map[core.Square]string{}
	limits := ai.DepthLimits(n.depth)
	limits.Lines = lines
	result := n.Engine.Analyze(ctx, p, limits, func(r ai.Result) {
		for _, line := range r.Lines {
			// NBoard keeps a move on show once it has a value, so the first rough order is left out.
			text := searchLine(p, line)
			if line.Depth > 1 && shown[line.Moves[0]] != text {
				shown[line.Moves[0]] = text
				n.out.line("%s", text)
			}
		}
	})
	for _, line := range result.Lines {
		if shown[line.Moves[0]] == "" {
			n.out.line("%s", searchLine(p, line))
		}
	}
	n.out.line("nodestats %d %.3f", result.Nodes, result.Elapsed.Seconds())
	n.out.line("status")
}

func searchLine(p core.Position, line ai.Line) string {
	depth := strconv.Itoa(line.Depth)
	if line.Depth >= p.Empties().Count() {
		depth = fmt.Sprintf("%d%%", line.Confidence.Percent())
	}
	return fmt.Sprintf("search %s %.2f 0 %s", nboardMoves(line.Moves), line.Score.Discs(), depth)
}

func nboardMoves(moves []core.Square) string {
	names := make([]string, len(moves))
	for i, s := range moves {
		names[i] = strings.ToUpper(s.String()[:2])
	}
	return strings.Join(names, "-")
}
