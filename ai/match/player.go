package match

import (
	"context"
	"fmt"
	"strings"

	"othello/ai"
	"othello/ai/outside"
	"othello/core"
	"othello/core/play"
	"othello/persist"
)

// Player is a level or an outside engine.
type Player struct {
	// Name replaces the usual name: "Level 3", "Greedy", or the engine's label.
	Name string
	// Level is zero for an outside engine.
	Level  ai.Level
	Engine outside.Spec
	// Bot, if set, plays instead of either. It needs a Name, and sits at several boards at once.
	Bot play.Player
}

func (p Player) isOutside() bool { return p.Level == 0 && p.Bot == nil }

// ParsePlayer reads a level or an outside.Spec.
func ParsePlayer(text string) (Player, error) {
	if strings.Contains(text, ":") {
		spec, err := outside.ParseSpec(text)
		return Player{Engine: spec}, err
	}
	if level, ok := ai.ParseLevel(text); ok {
		return Player{Level: level}, nil
	}
	return Player{}, fmt.Errorf("%q is not a player: use 1 to %v, %v, %v, %v, nboard:COMMAND or gtp:COMMAND",
		text, ai.MaxLevel, ai.Random, ai.Greedy, ai.Centre)
}

// String is what ParsePlayer reads.
func (p Player) String() string {
	if p.Level == 0 {
		return p.Engine.String()
	}
	return p.Level.String()
}

func (p Player) label() string {
	switch name := p.String(); {
	case p.Name != "":
		return p.Name
	case p.Level == 0:
		return p.Engine.Label()
	case p.Level > ai.MaxLevel:
		return strings.ToUpper(name[:1]) + name[1:]
	default:
		return "Level " + name
	}
}

// distinctNames makes the players' names printable, and numbers those that repeat.
func distinctNames(players []Player) []string {
	names, taken := make([]string, len(players)), map[string]bool{}
	for i, p := range players {
		label := strings.TrimSpace(persist.Printable(p.label()))
		names[i] = label
		for n := 2; taken[names[i]]; n++ {
			names[i] = fmt.Sprintf("%s (%d)", label, n)
		}
		taken[names[i]] = true
	}
	return names
}

// contestant is a player as it sits at one board. A player in several games at once has several.
type contestant interface {
	play.Player
	// Ready does what is slow about starting, before the clock runs.
	Ready(context.Context, core.TimeControl) error
	TimedOut() *outside.Failure
	Close()
}

func (p Player) newContestant(threads int) contestant {
	switch {
	case p.isOutside():
		return outside.New(p.Engine)
	case p.Bot != nil:
		return builtIn{p.Bot, func(context.Context) {}}
	}
	engine := ai.NewEngine(ai.WithThreads(threads))
	return builtIn{engine.Player(p.Level), engine.Bot(p.Level).Prepare}
}

type builtIn struct {
	play.Player
	prepare func(context.Context)
}

func (b builtIn) Ready(ctx context.Context, _ core.TimeControl) error {
	b.prepare(ctx)
	return nil
}

func (builtIn) TimedOut() *outside.Failure { return &outside.Failure{Cause: outside.OutOfTime} }

func (builtIn) Close() {}
