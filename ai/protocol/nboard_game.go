package protocol

import (
	"fmt"
	"time"

	"othello/ai"
	"othello/core"
	"othello/persist"
)

// timedGame is the position that NBoard has set up, and the clocks. NBoard sends passes as moves,
// so the position may be one that must pass.
type timedGame struct {
	position core.Position
	line     core.Line
	clocks   [2]ai.Clock
}

func parseTimedGame(ggf string) (timedGame, error) {
	read, err := persist.ReadTimedGGF(ggf)
	g := timedGame{position: read.Position, line: read.Line}
	for _, side := range core.Colors {
		g.clocks[side] = parseClock(read.Clocks[side])
		for _, move := range read.Moves[side] {
			spent, _ := parseTime(field(move, 2))
			charge(&g.clocks[side], spent)
		}
	}
	return g, err
}

// play takes a move as F5/eval/time. A forced pass may be left out. The mover is charged at least
// the time that the engine itself thought, since the sender need not give one.
func (g *timedGame) play(text string, thought time.Duration) error {
	move, ok := core.ParseMove(field(text, 0))
	if !ok {
		return fmt.Errorf("%q is not a move", text)
	}
	p := g.position
	if move != core.Pass {
		p = p.Settled()
	}
	next, err := p.Play(move)
	if err != nil {
		return err
	}
	spent, _ := parseTime(field(text, 2))
	charge(&g.clocks[p.Turn], max(spent, thought))
	if g.position = next; move != core.Pass {
		g.line.Moves = append(g.line.Moves, move)
	}
	return nil
}
