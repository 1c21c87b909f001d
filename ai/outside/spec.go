// Package outside seats other programs' engines, over NBoard's protocol or GTP.
// Commands run without a shell, and what they start ends with this program.
package outside

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"

	"othello/core"
)

// Protocol is the language that an engine speaks.
type Protocol string

// The protocols.
const (
	NBoard Protocol = "nboard"
	GTP    Protocol = "gtp"
)

const (
	// DefaultDepth takes the strongest NBoard engines a second or two a game.
	DefaultDepth = 16
	// DefaultPatience is how long an engine may take to start, or to move without a clock.
	DefaultPatience = 30 * time.Second
	maxDepth        = 60
)

// Spec says how to run an engine. Only Protocol and Command are needed.
type Spec struct {
	Protocol Protocol
	// Command is a program and its arguments. Quotes hold words together; backslashes are ordinary.
	Command string
	// Name is what to call the engine, and Dir is the folder in which it runs, as it was typed.
	Name, Dir string
	// Depth replaces DefaultDepth, which only NBoard engines are told.
	Depth int
	// Patience replaces DefaultPatience.
	Patience time.Duration
}

// An option is a folder on a Windows drive, or has a value that is quoted or free of commas and colons.
const optionPattern = `,(?:dir=[A-Za-z]:[\\/][^,:]*|\w+=(?:"(?:[^"]|"")*"|[^,:]*))`

// ParseSpec reads PROTOCOL[,OPTION=VALUE]...:COMMAND, as in "nboard,depth=12,dir=engines:./ntest x".
// The options are name, dir, depth and patience. The error is a *Failure.
func ParseSpec(text string) (Spec, error) {
	parts := regexp.MustCompile(`(?s)^((?i)nboard|gtp)((?:` + optionPattern + `)*):(.*)$`).FindStringSubmatch(text)
	if parts == nil {
		return Spec{}, newFailure(NotASpec, text)
	}
	s := Spec{Protocol: Protocol(strings.ToLower(parts[1])), Command: strings.TrimSpace(parts[3])}
	next := regexp.MustCompile(`^(` + optionPattern + `)(?:,|$)`)
	for rest := parts[2]; rest != ""; {
		option := next.FindStringSubmatch(rest)
		if option == nil || !s.set(option[1][1:]) {
			return Spec{}, newFailure(BadOption, rest[1:])
		}
		rest = rest[len(option[1]):]
	}
	if _, err := s.words(); err != nil {
		return Spec{}, err
	}
	return s, nil
}

func (s *Spec) set(option string) (ok bool) {
	var err error
	name, value, _ := strings.Cut(option, "=")
	switch value = unquote(value); name {
	case "name":
		s.Name, ok = value, true
	case "dir":
		s.Dir, ok = value, true
	case "depth":
		s.Depth, err = strconv.Atoi(value)
		ok = s.Depth >= 1 && s.Depth <= maxDepth
	case "patience":
		s.Patience, err = time.ParseDuration(value)
		ok = s.Patience > 0
	}
	return ok && err == nil
}

func unquote(value string) string {
	if len(value) < 2 || value[0] != '"' || value[len(value)-1] != '"' {
		return value
	}
	return strings.ReplaceAll(value[1:len(value)-1], `""`, `"`)
}

// String is what ParseSpec reads.
func (s Spec) String() string {
	text := string(s.Protocol)
	add := func(option, value string, given bool) {
		// A single letter could be read as a drive.
		if strings.ContainsAny(value, `,:"`) || option == "dir" && len(value) == 1 {
			value = `"` + strings.ReplaceAll(value, `"`, `""`) + `"`
		}
		if given {
			text += "," + option + "=" + value
		}
	}
	add("name", s.Name, s.Name != "")
	add("depth", strconv.Itoa(s.Depth), s.Depth != 0)
	add("patience", s.Patience.String(), s.Patience != 0)
	add("dir", s.Dir, s.Dir != "")
	return text + ":" + s.Command
}

// Label is the engine's name, or else its command.
func (s Spec) Label() string { return cmp.Or(s.Name, s.Command) }

// Check says, without running anything, why the engine could not play a game from this start:
// its program is missing, or its protocol cannot set the start up. The error is a *Failure.
func (s Spec) Check(start core.Position) error {
	if err := s.CheckStart(start); err != nil {
		return err
	}
	_, err := s.command()
	return err
}

// CheckStart is the part of Check that reads no disk.
func (s Spec) CheckStart(start core.Position) error {
	switch {
	case s.Protocol != NBoard && s.Protocol != GTP:
		return newFailure(NotASpec, s.String())
	case s.Protocol == GTP && start != core.Start():
		return newFailure(NeedsStandardStart, "")
	}
	return nil
}

func (s Spec) patience() time.Duration { return cmp.Or(s.Patience, DefaultPatience) }

// startLimit keeps an engine that never answers from holding up each fast game for long.
func (s Spec) startLimit(control core.TimeControl) time.Duration {
	if control.Timed() && s.Patience == 0 {
		return min(DefaultPatience, 5*time.Second+control.Main)
	}
	return s.patience()
}
