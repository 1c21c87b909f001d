package protocol

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"time"

	"othello/ai"
	"othello/core"
	"othello/persist"
)

// timedGame is the position that NBoard has set up, and the clocks. NBoard sends passes as moves,
// so the position may be one that must pass.
type timedGame struct {
	position core.Position
	clocks   [2]ai.Clock
}

var ggfProperty = regexp.MustCompile(`([A-Z]+)\[([^\]]*)\]`)

func parseTimedGame(ctx context.Context, ggf string) (timedGame, error) {
	file, err := persist.Read(ctx, []byte(ggf))
	if err != nil {
		return timedGame{}, err
	}
	line := file.Games[0].Line
	g, endsWithPass := timedGame{position: line.Start}, false
	for _, s := range line.Moves {
		g.position, _ = g.position.Advance(s)
	}
	for _, property := range ggfProperty.FindAllStringSubmatch(ggf, -1) {
		name, value := property[1], property[2]
		side := core.Black
		if strings.HasSuffix(name, "W") {
			side = core.White
		}
		switch name {
		case "TI":
			g.clocks = [2]ai.Clock{parseClock(value), parseClock(value)}
		case "TB", "TW":
			g.clocks[side] = parseClock(value)
		case "B", "W":
			spent, _ := parseTime(field(value, 2))
			charge(&g.clocks[side], spent)
			endsWithPass = isPass(field(value, 0))
		}
	}
	if endsWithPass {
		g.position = g.position.Settled()
	}
	return g, nil
}

// play takes a move as F5/eval/time. A forced pass may be left out. The mover is charged at least
// the time that the engine itself thought, since the sender need not give one.
func (g *timedGame) play(text string, thought time.Duration) error {
	move, ok := parseMove(field(text, 0))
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
	g.position = next
	return nil
}

func isPass(name string) bool {
	return strings.EqualFold(name, "pa") || strings.EqualFold(name, "pass")
}

func parseMove(name string) (core.Square, bool) {
	if isPass(name) {
		return core.Pass, true
	}
	return core.ParseSquare(name)
}
