package outside

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"othello/core"
	"othello/core/play"
	"othello/persist"
)

// nboard speaks NBoard's protocol, version 2. It sets a game up as a board and then single moves,
// so an engine need not read moves from GGF.
type nboard struct {
	depth int
	name  string
	// pongs is an engine that answers ping.
	pongs bool
	// left is each side's time as the engine reckons it, and increment what it adds for a move.
	left      [2]time.Duration
	increment time.Duration
}

const (
	movePrefix, namePrefix, pongPrefix = "===", "set myname", "pong"
	// untimed stands for no clock, since some engines take a missing time for none left.
	untimed = time.Hour
)

func (*nboard) keepsOwnMoves() bool { return false }

func (*nboard) isReply(line string) bool {
	_, isMove := nboardAnswer(line)
	return isMove || strings.HasPrefix(line, namePrefix) || strings.HasPrefix(line, pongPrefix)
}

// nboardAnswer passes over rules and headings drawn with equals signs.
func nboardAnswer(line string) (answer string, ok bool) {
	answer, ok = strings.CutPrefix(line, movePrefix)
	return strings.TrimSpace(answer), ok && !strings.Contains(answer, "==")
}

// greet takes a pong as the sign that the engine is ready, or else a move in a trial game.
func (n *nboard) greet(p *process) (string, error) {
	p.send("nboard 2", fmt.Sprint("set depth ", n.depth), "ping 1")
	_, err := n.await(p, time.After(courtesy), pongPrefix)
	if errors.Is(err, errQuiet) {
		// The short clock keeps an engine that was only slow to start from thinking for long.
		trial := play.Turn{Line: core.Line{Start: core.Start()}, Clock: core.NewClock(core.TimeControl{Main: time.Second})}
		n.begin(p, trial)
		_, err = n.choose(p, trial, 0)
	}
	return n.name, err
}

func (n *nboard) reset(p *process) (err error) {
	if n.pongs {
		p.discard()
		p.send("ping 1")
		_, err = n.await(p, nil, pongPrefix)
	}
	return err
}

// await reads up to the line that starts with a prefix, and notes what the engine says of itself.
func (n *nboard) await(p *process, giveUp <-chan time.Time, prefix string) (string, error) {
	for {
		line, err := p.receive(giveUp)
		n.pongs = n.pongs || strings.HasPrefix(line, pongPrefix)
		if err != nil || strings.HasPrefix(line, prefix) {
			return line, err
		}
		if name, named := strings.CutPrefix(line, namePrefix); named {
			n.name = strings.TrimSpace(name)
		}
	}
}

// begin sends whole seconds, as a fraction crashes NTest. The time left is rounded up, since the
// first move's time puts that right, and the increment is rounded down.
func (n *nboard) begin(p *process, turn play.Turn) {
	left, increment := untimed, ""
	if turn.Clock.Timed() {
		left = (turn.Clock.Left[turn.End().Turn] + time.Second - 1).Truncate(time.Second)
	}
	if n.increment = turn.Clock.Increment.Truncate(time.Second); n.increment > 0 {
		increment = "/" + ggfTime(n.increment)
	}
	n.left = [2]time.Duration{left, left}
	p.send("set game " + persist.TimedGGF(turn.Start.Settled(), ggfTime(left)+increment))
}

func ggfTime(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", d/time.Minute, d%time.Minute/time.Second)
}

func (n *nboard) choose(p *process, turn play.Turn, known int) (string, error) {
	var commands []string
	eachMove(turn.Line, known, func(side core.Color, move core.Square) {
		command := "move " + strings.ToUpper(move.String()[:2])
		if turn.Clock.Timed() {
			// The time given with a move is what brings the engine's reckoning to the true clock.
			n.left[side] += n.increment
			spent := max(n.left[side]-turn.Clock.Left[side], 0).Round(time.Millisecond)
			n.left[side] -= spent
			command += fmt.Sprintf("//%.3f", spent.Seconds())
		}
		commands = append(commands, command)
	})
	p.discard()
	p.send(append(commands, "go")...)
	line, err := n.await(p, nil, movePrefix)
	answer, _ := nboardAnswer(line)
	return answer, err
}
