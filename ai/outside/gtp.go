package outside

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"othello/core"
	"othello/core/play"
)

// gtp speaks the Go Text Protocol. It sends no ids and no passes, on which engines disagree.
type gtp struct {
	// terse is an engine that leaves commands unanswered, so that replies cannot be counted.
	terse bool
	// clockless is an engine that says it does not know time_left.
	clockless bool
}

func (*gtp) keepsOwnMoves() bool { return true }

// isReply does not wait for the empty line that should end a reply, which is often left out.
func (*gtp) isReply(line string) bool {
	return (line[0] == '=' || line[0] == '?') && (len(line) == 1 || line[1] != line[0])
}

func gtpReply(line string) (text string, succeeded bool) {
	return strings.TrimSpace(line[1:]), line[0] == '='
}

// greet needs one reply, of any kind, to any of its commands.
func (g *gtp) greet(p *process) (name string, err error) {
	commands := []string{"name", "known_command time_left", "boardsize 8", "clear_board"}
	p.send(commands...)
	var giveUp <-chan time.Time
	for i := range commands {
		line, err := p.receive(giveUp)
		if g.terse = errors.Is(err, errQuiet); g.terse {
			break
		} else if err != nil {
			return "", err
		}
		switch text, succeeded := gtpReply(line); {
		case i == 0 && succeeded:
			name = text
		case i == 1:
			g.clockless = strings.EqualFold(text, "false")
		}
		giveUp = time.After(courtesy)
	}
	return name, nil
}

// tell sends a command that has no result, and reports a refusal.
func (g *gtp) tell(p *process, command string) error {
	if g.terse {
		p.send(command)
		return nil
	}
	_, err := g.ask(p, command)
	return err
}

// ask sends a command and returns its result. From a terse engine, only a move counts as one.
func (g *gtp) ask(p *process, command string) (string, error) {
	p.discard()
	p.send(command)
	for {
		line, err := p.receive(nil)
		if err != nil {
			return "", err
		}
		text, succeeded := gtpReply(line)
		switch _, isMove := parseMove(text); {
		case g.terse && !isMove && !resigns(text):
		case succeeded:
			return text, nil
		default:
			return "", newFailure(Refused, command)
		}
	}
}

// tellTime lets an engine refuse. If it has gone, the next command says so.
func (g *gtp) tellTime(p *process, clock core.Clock, command string) {
	if clock.Timed() && !g.clockless {
		_ = g.tell(p, command)
	}
}

func (g *gtp) begin(p *process, turn play.Turn) error {
	if err := g.tell(p, "clear_board"); err != nil {
		return err
	}
	g.tellTime(p, turn.Clock, fmt.Sprintf("time_settings %d 0 0", max(turn.Clock.Main/time.Second, 1)))
	return nil
}

var gtpColors = [2]string{"b", "w"}

func (g *gtp) choose(p *process, turn play.Turn, known int) (answer string, err error) {
	eachMove(turn.Line, known, func(side core.Color, move core.Square) {
		if move != core.Pass && err == nil {
			err = g.tell(p, fmt.Sprintf("play %s %v", gtpColors[side], move))
		}
	})
	if err != nil {
		return "", err
	}
	side := turn.End().Turn
	g.tellTime(p, turn.Clock, fmt.Sprintf("time_left %s %d 0", gtpColors[side], turn.Clock.Left[side]/time.Second))
	return g.ask(p, "genmove "+gtpColors[side])
}
