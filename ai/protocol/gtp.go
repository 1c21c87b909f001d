package protocol

import (
	"cmp"
	"context"
	"errors"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
)

var (
	errUnknownCommand = errors.New("unknown command")
	errSyntax         = errors.New("syntax error")
)

// gtpCommand needs at least so many arguments, and ignores any more.
type gtpCommand struct {
	arguments int
	run       func(args []string) (string, error)
}

// ServeGTP answers commands of the Go Text Protocol until quit or the end of the input.
func (s Server) ServeGTP(ctx context.Context, in io.Reader, out io.Writer) error {
	s.prepare(ctx)
	commands, replies := s.gtpCommands(ctx), output{to: out}
	err := eachLine(ctx, in, func(line string) bool {
		line, _, _ = strings.Cut(line, "#")
		words, id := strings.Fields(line), ""
		if len(words) == 0 {
			return true
		}
		if _, err := strconv.ParseUint(words[0], 10, 64); err == nil && len(words) > 1 {
			id, words = words[0], words[1:]
		}
		reply, err := "", errUnknownCommand
		if command, known := commands[words[0]]; known && len(words) > command.arguments {
			reply, err = command.run(words[1:])
		} else if known {
			err = errSyntax
		}
		if err != nil {
			replies.line("?%s %v\n", id, err)
		} else {
			replies.line("=%s %s\n", id, reply)
		}
		return words[0] != "quit" && replies.failure() == nil
	})
	return cmp.Or(err, replies.failure())
}

func (s Server) gtpCommands(ctx context.Context) map[string]gtpCommand {
	g := newGTPGame(s.Engine.Bot(s.Level))
	commands := map[string]gtpCommand{
		"protocol_version": answer("2"),
		"name":             answer(engineName),
		"version":          answer(s.Version),
		"list_games":       answer("Othello"),
		"quit":             answer(""),
		"set_game":         only("Othello", "unsupported game"),
		"boardsize":        only("8", "unacceptable size"),
		"clear_board":      {0, g.clear},
		"komi":             {1, g.setKomi},
		"play":             {2, g.play},
		"genmove":          {1, func(args []string) (string, error) { return g.generate(ctx, args[0], true) }},
		"reg_genmove":      {1, func(args []string) (string, error) { return g.generate(ctx, args[0], false) }},
		"undo":             {0, g.undo},
		"showboard":        {0, g.show},
		"final_score":      {0, g.finalScore},
		"time_settings":    {3, g.setTime},
		"time_left":        {3, g.setTimeLeft},
	}
	commands["known_command"] = gtpCommand{1, func(args []string) (string, error) {
		_, known := commands[args[0]]
		return strconv.FormatBool(known), nil
	}}
	commands["list_commands"] = gtpCommand{0, func([]string) (string, error) {
		return strings.Join(slices.Sorted(maps.Keys(commands)), "\n"), nil
	}}
	return commands
}

func answer(text string) gtpCommand {
	return gtpCommand{0, func([]string) (string, error) { return text, nil }}
}

// only is a setting that has one possible value.
func only(value, complaint string) gtpCommand {
	return gtpCommand{1, func(args []string) (string, error) {
		if !strings.EqualFold(args[0], value) {
			return "", errors.New(complaint)
		}
		return "", nil
	}}
}
