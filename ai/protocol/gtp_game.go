package protocol

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"othello/ai"
	"othello/core"
)

var errIllegalMove = errors.New("illegal move")

// gtpGame is the state behind GTP's commands.
type gtpGame struct {
	bot ai.Bot
	// history has the position after each move that the controller knows of, and so can undo.
	history []core.Position
	komi    float64
	// fullClock is what each side starts a game with.
	fullClock ai.Clock
	clocks    [2]ai.Clock
}

func newGTPGame(bot ai.Bot) *gtpGame {
	return &gtpGame{bot: bot, history: []core.Position{core.Start()}}
}

func (g *gtpGame) position() core.Position { return g.history[len(g.history)-1] }

func (g *gtpGame) clear([]string) (string, error) {
	g.history, g.clocks = g.history[:1], [2]ai.Clock{g.fullClock, g.fullClock}
	return "", nil
}

func (g *gtpGame) undo([]string) (string, error) {
	if len(g.history) == 1 {
		return "", errors.New("cannot undo")
	}
	g.history = g.history[:len(g.history)-1]
	return "", nil
}

func parseGTPColor(name string) (core.Color, bool) {
	switch strings.ToLower(name) {
	case "b", "black":
		return core.Black, true
	case "w", "white":
		return core.White, true
	}
	return core.Black, false
}

// turnOf is the position with a side to move, after the other's forced pass if that was not sent.
// Once the game is over, either side may go on passing.
func (g *gtpGame) turnOf(name string) (core.Position, error) {
	side, ok := parseGTPColor(name)
	p := g.position()
	switch {
	case !ok:
		return p, errSyntax
	case side != p.Turn && p.Moves() != 0:
		return p, fmt.Errorf("%w: it is %v's turn", errIllegalMove, p.Turn)
	}
	return p.WithTurn(side), nil
}

func (g *gtpGame) play(args []string) (string, error) {
	move, ok := core.ParseMove(args[1])
	if !ok {
		return "", errSyntax
	}
	p, err := g.turnOf(args[0])
	if err != nil {
		return "", err
	}
	return "", g.record(p, move)
}

func (g *gtpGame) record(p core.Position, move core.Square) error {
	next, err := p.Play(move)
	if err != nil && (move != core.Pass || !p.Over()) {
		return fmt.Errorf("%w: %w", errIllegalMove, err)
	}
	g.history = append(g.history, next)
	return nil
}

func (g *gtpGame) generate(ctx context.Context, side string, played bool) (string, error) {
	began := time.Now()
	p, err := g.turnOf(side)
	if err != nil {
		return "", err
	}
	move := g.bot.Think(ctx, p, ai.Terms{Clock: g.clocks[p.Turn]}).Moves[0]
	if played {
		charge(&g.clocks[p.Turn], time.Since(began))
		err = g.record(p, move)
	}
	return move.String(), err
}

func (g *gtpGame) show([]string) (string, error) {
	p := g.position().Settled()
	text, cells := "\n  abcdefgh\n", p.Cells()
	for row := range 8 {
		text += fmt.Sprintf("%d %s\n", row+1, cells[8*row:8*row+8])
	}
	return text + fmt.Sprintf("%c to move", p.Turn.Symbol()), nil
}

func (g *gtpGame) setKomi(args []string) (string, error) {
	komi, err := strconv.ParseFloat(args[0], 64)
	if err != nil || math.IsNaN(komi) || math.IsInf(komi, 0) {
		return "", errSyntax
	}
	g.komi = komi
	return "", nil
}

func (g *gtpGame) finalScore([]string) (string, error) {
	switch lead := float64(g.position().Lead(core.Black)) - g.komi; {
	case !g.position().Over():
		return "", errors.New("cannot score")
	case lead > 0:
		return fmt.Sprintf("B+%g", lead), nil
	case lead < 0:
		return fmt.Sprintf("W+%g", -lead), nil
	default:
		return "0", nil
	}
}

// parsePeriod reads the time for a number of moves. With none, it is the time for the whole game.
func parsePeriod(seconds, moves string) (period time.Duration, count int, ok bool) {
	period, ok = parseTime(seconds)
	count, err := strconv.Atoi(moves)
	return period, count, ok && err == nil && count >= 0
}

// setTime takes MAIN BYOYOMI STONES. Byo-yomi without stones means no limit.
func (g *gtpGame) setTime(args []string) (string, error) {
	main, mainOK := parseTime(args[0])
	period, stones, ok := parsePeriod(args[1], args[2])
	if !mainOK || !ok {
		return "", errSyntax
	}
	g.fullClock = ai.Clock{Running: main > 0 && period == 0, Left: main}
	if period > 0 && stones > 0 {
		g.fullClock = ai.Clock{Running: true, Left: main, Floor: period / time.Duration(stones)}
	}
	g.clocks = [2]ai.Clock{g.fullClock, g.fullClock}
	return "", nil
}

// setTimeLeft takes COLOUR SECONDS STONES.
func (g *gtpGame) setTimeLeft(args []string) (string, error) {
	side, sideOK := parseGTPColor(args[0])
	left, stones, ok := parsePeriod(args[1], args[2])
	if !sideOK || !ok {
		return "", errSyntax
	}
	g.clocks[side] = ai.Clock{Running: true, Left: left, Floor: g.fullClock.Floor}
	if stones > 0 {
		g.clocks[side] = ai.Clock{Running: true, Floor: left / time.Duration(stones)}
	}
	return "", nil
}
