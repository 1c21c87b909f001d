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

var gtpGreeting = [...]string{"name", "known_command time_left", "boardsize 8", "clear_board"}

// greet takes a reply of any kind to any command as the sign that the engine is ready, or else
// a move in a trial game.
func (g *gtp) greet(p *process) (name string, err error) {
	replies := 0
	note := func(text string, succeeded bool) {
		switch replies++; {
		case replies == 1 && succeeded:
			name = text
		case replies == 2:
			g.clockless = strings.EqualFold(text, "false")
		}
	}
	p.send(gtpGreeting[:]...)
	for wait := 2 * courtesy; err == nil && replies < len(gtpGreeting); wait = courtesy {
		var line string
		if line, err = p.receive(time.After(wait)); err == nil {
			note(gtpReply(line))
		}
	}
	if !errors.Is(err, errQuiet) {
		return name, err
	}
	if g.terse = replies > 0; g.terse {
		return name, nil
	}
	_, err = ask(p, "genmove b", func(text string, succeeded bool) bool {
		if _, isMove := parseMove(text); isMove || replies == len(gtpGreeting) {
			return true
		}
		note(text, succeeded)
		return false
	})
	if g.terse = replies < len(gtpGreeting); err != nil {
		return "", err
	}
	return name, g.reset(p)
}

// tell sends a command that has no result, and reports a refusal.
func (g *gtp) tell(p *process, command string) error {
	if g.terse {
		p.send(command)
		return nil
	}
	_, err := ask(p, command, func(string, bool) bool { return true })
	return err
}

// answersMove passes over the replies that may belong to earlier commands.
func (g *gtp) answersMove(text string, succeeded bool) bool {
	if g.terse {
		_, isMove := parseMove(text)
		return succeeded && isMove || resigns(text)
	}
	return text != "" || !succeeded
}

// ask sends a command and returns the result in the first reply that answers it.
func ask(p *process, command string, answers func(text string, succeeded bool) bool) (string, error) {
	p.discard()
	p.send(command)
	for {
		line, err := p.receive(nil)
		if err != nil {
			return "", err
		}
		switch text, succeeded := gtpReply(line); {
		case !answers(text, succeeded):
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

func (g *gtp) reset(p *process) error { return g.tell(p, "clear_board") }

func (g *gtp) begin(p *process, turn play.Turn) {
	g.tellTime(p, turn.Clock, fmt.Sprintf("time_settings %d 0 0", max(turn.Clock.Main/time.Second, 1)))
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
	return ask(p, "genmove "+gtpColors[side], g.answersMove)
}
