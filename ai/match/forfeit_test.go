package match_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"othello/ai/match"
	"othello/ai/outside"
	"othello/ai/outside/outsidetest"
	"othello/core"
	"othello/core/play"
)

// misconduct is a way to lose by forfeit.
type misconduct struct {
	quirk outsidetest.Quirk
	cause outside.Cause
	// shown is part of the last lines of protocol.
	shown    string
	patience time.Duration
	clock    core.TimeControl
}

func TestAMisbehavingEngineLosesThatGameAndTheMatchGoesOn(t *testing.T) {
	const brief = time.Second
	for _, protocol := range []outside.Protocol{outside.NBoard, outside.GTP} {
		cases := []misconduct{
			{quirk: outsidetest.Illegal, cause: outside.IllegalMove, shown: "= D4"},
			{quirk: outsidetest.Gibberish, cause: outside.IllegalMove, shown: "zzz…"},
			{quirk: outsidetest.Passes, cause: outside.IllegalMove, shown: "= pass"},
			{quirk: outsidetest.Resigns, cause: outside.Resigned, shown: "= resign"},
			{quirk: outsidetest.Crashes, cause: outside.Complained, shown: "!   index out of range"},
			{quirk: outsidetest.Exits, cause: outside.Complained, shown: "! no licence"},
			{quirk: outsidetest.Floods, cause: outside.Flooded, shown: "< status thinking"},
			{quirk: outsidetest.FloodsErrors, cause: outside.Flooded, shown: "! warning"},
			{quirk: outsidetest.FloodsOneLine, cause: outside.Flooded, shown: "< ..."},
			{quirk: outsidetest.Mute, cause: outside.Hung, shown: "> ", patience: brief},
			{quirk: outsidetest.Hangs, cause: outside.Hung, shown: "> ", patience: brief},
			{quirk: outsidetest.ClosesOutput, cause: outside.Hung, shown: "> ", patience: brief},
			{quirk: outsidetest.Hangs, cause: outside.OutOfTime, shown: "> ", clock: core.TimeControl{Main: brief}},
		}
		if protocol == outside.GTP {
			cases = append(cases, misconduct{quirk: outsidetest.Refuses, cause: outside.Refused, shown: "< ? not today"})
		}
		for _, c := range cases {
			t.Run(string(protocol)+"/"+string(c.quirk), func(t *testing.T) {
				t.Parallel()
				c.check(t, protocol)
			})
		}
	}
}

func (c misconduct) check(t *testing.T, protocol outside.Protocol) {
	fake := outsidetest.New(t, protocol, c.quirk)
	fake.Patience = c.patience
	m := run(t, match.Config{Players: []match.Player{{Engine: fake.Spec}, greedy}, Games: 2, Parallel: 1, Clock: c.clock})
	if s := m.Table()[0]; s.Losses != 2 || s.Forfeits != 2 || m.Table()[1].Forfeits != 0 {
		t.Fatalf("the table is %+v", m.Table())
	}
	for _, g := range m.Games() {
		if g.Forfeit.Cause != c.cause || !slices.ContainsFunc(g.Forfeit.Lines, func(line string) bool { return strings.Contains(line, c.shown) }) {
			t.Errorf("game %d: %v, after %q", g.Number, g.Forfeit, g.Forfeit.Lines)
		}
		if g.Game().Info.Result != g.Result || !g.Result.WinnerOnly {
			t.Errorf("game %d records %+v", g.Number, g.Game().Info.Result)
		}
	}
}

func TestABuiltInPlayerCanLoseOnTime(t *testing.T) {
	slow := match.Player{Name: "Slow", Bot: play.PlayerFunc(func(ctx context.Context, turn play.Turn) (core.Square, error) {
		<-ctx.Done()
		return turn.End().Moves().First(), nil
	})}
	m := run(t, match.Config{Players: []match.Player{slow, slow}, Games: 1, Clock: core.TimeControl{Main: time.Millisecond}})
	if g := m.Games()[0]; g.Forfeit == nil || g.Forfeit.Cause != outside.OutOfTime || g.Result != core.LostBy(core.Black, core.OutOfTime) {
		t.Errorf("the game is %+v", g)
	}
}

func TestNoEngineIsLeftAfterAMatch(t *testing.T) {
	fake := outsidetest.New(t, outside.NBoard, outsidetest.Clinging)
	ranDuring := false
	run(t, match.Config{Players: []match.Player{{Engine: fake.Spec}, greedy}, Games: 2, Parallel: 2, OnGame: func(match.Game) {
		ranDuring = fake.Running()
	}})
	if !ranDuring {
		t.Error("the engine was not kept between games")
	}
	fake.AwaitEnd(t)
}
