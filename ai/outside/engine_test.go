package outside_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"othello/ai/outside"
	"othello/ai/outside/outsidetest"
	"othello/core"
	"othello/core/coretest"
	"othello/core/play"
)

// patience is never reached by an engine that works, however busy the machine.
const patience = time.Minute

func eachProtocol(t *testing.T, test func(*testing.T, outside.Protocol)) {
	t.Parallel()
	for _, protocol := range []outside.Protocol{outside.NBoard, outside.GTP} {
		t.Run(string(protocol), func(t *testing.T) {
			t.Parallel()
			test(t, protocol)
		})
	}
}

func seat(t *testing.T, fake outsidetest.Engine) *outside.Engine {
	fake.Patience = patience
	e := outside.New(fake.Spec)
	t.Cleanup(e.Close)
	return e
}

func turnAfter(t *testing.T, transcript string) play.Turn {
	return play.Turn{Line: core.Line{Start: core.Start(), Moves: coretest.Squares(t, transcript)}}
}

// expectMove returns the fake's move, which shows that it has the right board.
func expectMove(t *testing.T, e *outside.Engine, turn play.Turn) core.Square {
	t.Helper()
	move, err := e.Choose(t.Context(), turn)
	if want := turn.End().Moves().First(); move != want || err != nil {
		t.Fatalf("after %s: %v, %#v; want %v", turn.Transcript(), move, err, want)
	}
	return move
}

// playOut has the engine play a side against random moves, and counts each side's passes.
func playOut(t *testing.T, e *outside.Engine, side core.Color, turn play.Turn, random *rand.Rand, passes *[2]int) {
	t.Helper()
	for p := turn.End(); !p.Over(); p = p.Settled() {
		move := coretest.RandomMove(random, p)
		if p.Turn == side {
			move = expectMove(t, e, turn)
		}
		turn.Moves = append(turn.Moves, move)
		if p, _ = p.Play(move); p.MustPass() {
			passes[p.Turn^side]++
		}
	}
}

func TestAnEngineFollowsGamesWithPassesByBothSides(t *testing.T) {
	eachProtocol(t, func(t *testing.T, protocol outside.Protocol) {
		e, random := seat(t, outsidetest.New(t, protocol, outsidetest.Strict)), rand.New(rand.NewPCG(1, 2))
		for _, control := range []core.TimeControl{{}, {Main: time.Hour, Increment: time.Second}} {
			for passes, game := [2]int{}, 0; min(passes[0], passes[1]) < 3; game++ {
				turn := turnAfter(t, []string{"", coretest.EarlyPass}[game/2%2])
				turn.Clock = core.NewClock(control)
				playOut(t, e, core.Colors[game%2], turn, random, &passes)
			}
		}
	})
}

func TestSloppyEnginesPlayGameAfterGame(t *testing.T) {
	eachProtocol(t, func(t *testing.T, protocol outside.Protocol) {
		for _, quirk := range []outsidetest.Quirk{
			outsidetest.Terse, outsidetest.Selective, outsidetest.Chatty,
			outsidetest.Ignorant, outsidetest.SlowToStart, outsidetest.OneGame,
		} {
			t.Run(string(quirk), func(t *testing.T) {
				t.Parallel()
				e := seat(t, outsidetest.New(t, protocol, quirk))
				for _, side := range core.Colors {
					turn := turnAfter(t, coretest.EarlyPass)
					turn.Clock = core.NewClock(core.TimeControl{Main: time.Hour})
					if err := e.Ready(t.Context(), turn.Clock.TimeControl); err != nil {
						t.Fatal(err)
					}
					playOut(t, e, side, turn, rand.New(rand.NewPCG(3, 4)), new([2]int))
				}
			})
		}
	})
}

func TestAnEngineFollowsUndoAndOtherLines(t *testing.T) {
	eachProtocol(t, func(t *testing.T, protocol outside.Protocol) {
		e := seat(t, outsidetest.New(t, protocol, outsidetest.Strict))
		for _, transcript := range []string{"f5d6c3", "f5", "f5", "f5f6e6", "", coretest.EarlyPass, "d3c3b3"} {
			expectMove(t, e, turnAfter(t, transcript))
		}
	})
}

func TestOnlyNBoardTakesOtherStarts(t *testing.T) {
	mustPass := turnAfter(t, coretest.EarlyPass).End().Passed()
	nboard := seat(t, outsidetest.New(t, outside.NBoard, outsidetest.Strict))
	gtp := outsidetest.New(t, outside.GTP, outsidetest.Strict)
	for _, start := range []core.Position{core.MirroredStart(), core.Start().Passed(), mustPass} {
		turn := play.Turn{Line: core.Line{Start: start}}
		playOut(t, nboard, core.White, turn, rand.New(rand.NewPCG(5, 6)), new([2]int))
		_, err := seat(t, gtp).Choose(t.Context(), turn)
		if causeOf(err) != outside.NeedsStandardStart || causeOf(gtp.Check(start)) != outside.NeedsStandardStart || gtp.Running() {
			t.Errorf("GTP from %v: %v", start, err)
		}
	}
}

func causeOf(err error) outside.Cause {
	if failure, ok := errors.AsType[*outside.Failure](err); ok {
		return failure.Cause
	}
	return ""
}

func TestAnUnwantedMoveIsNotWaitedFor(t *testing.T) {
	eachProtocol(t, func(t *testing.T, protocol outside.Protocol) {
		e := seat(t, outsidetest.New(t, protocol, outsidetest.Hangs))
		for range outsidetest.GoodMoves {
			expectMove(t, e, turnAfter(t, ""))
		}
		ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
		defer cancel()
		if _, err := e.Choose(ctx, turnAfter(t, "f5")); !errors.Is(err, context.DeadlineExceeded) {
			t.Fatalf("the error is %v", err)
		}
		expectMove(t, e, turnAfter(t, "f5d6"))
	})
}

func TestTheTestButton(t *testing.T) {
	eachProtocol(t, func(t *testing.T, protocol outside.Protocol) {
		name, move, err := outside.Test(t.Context(), outsidetest.New(t, protocol, outsidetest.Strict).Spec)
		if name != outsidetest.Name || move != core.Start().Moves().First() || err != nil {
			t.Errorf("a good engine: %q, %v, %v", name, move, err)
		}
		_, _, err = outside.Test(t.Context(), outsidetest.New(t, protocol, outsidetest.Exits).Spec)
		if failure, _ := errors.AsType[*outside.Failure](err); causeOf(err) != outside.Complained || !slices.Contains(failure.Lines, "! no licence") {
			t.Errorf("a bad engine: %#v", err)
		}
	})
}

func TestCloseEndsAnEngineAndItsChildren(t *testing.T) {
	fake := outsidetest.New(t, outside.GTP, outsidetest.Clinging)
	e := seat(t, fake)
	expectMove(t, e, turnAfter(t, ""))
	if !fake.Running() {
		t.Fatal("the engine is not seen to run")
	}
	e.Close()
	if _, err := e.Choose(t.Context(), turnAfter(t, "")); !errors.Is(err, context.Canceled) {
		t.Errorf("a closed engine answers %v", err)
	}
	fake.AwaitEnd(t)
}

const victimEngine = "OTHELLO_TEST_VICTIM_ENGINE"

func TestNoChildOutlivesAKilledProgram(t *testing.T) {
	if text := os.Getenv(victimEngine); text != "" {
		spec, _ := outside.ParseSpec(text)
		fmt.Println("ready:", outside.New(spec).Ready(t.Context(), core.TimeControl{}))
		time.Sleep(patience)
		return
	}
	fake := outsidetest.New(t, outside.NBoard, outsidetest.Clinging)
	program, _ := os.Executable()
	victim := exec.Command(program, "-test.run=^"+t.Name()+"$")
	victim.Env = append(os.Environ(), victimEngine+"="+fake.String())
	output, _ := victim.StdoutPipe()
	if err := victim.Start(); err != nil {
		t.Fatal(err)
	}
	line, _ := bufio.NewReader(output).ReadString('\n')
	if strings.TrimSpace(line) != "ready: <nil>" || !fake.Running() {
		t.Errorf("the engine did not start: %q", line)
	}
	_ = victim.Process.Kill()
	_ = victim.Wait()
	fake.AwaitEnd(t)
}
