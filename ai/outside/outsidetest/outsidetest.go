// Package outsidetest has engines for tests, well and badly behaved. Each is the test program itself,
// run again: importing this package is all that it takes.
package outsidetest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"othello/ai/outside"
)

// Quirk is how an engine differs from one that keeps strictly to its protocol.
type Quirk string

// The engines that can finish a game.
const (
	Strict Quirk = "strict"
	// Terse answers nothing but a request for a move.
	Terse Quirk = "terse"
	// Selective also gives its name.
	Selective Quirk = "selective"
	// Chatty has banners, remarks on both streams, Windows line ends, and no empty lines.
	Chatty Quirk = "chatty"
	// Ignorant refuses every command that a game can do without.
	Ignorant Quirk = "ignorant"
	// SlowToStart takes longer to start than a handshake is waited for.
	SlowToStart Quirk = "slow-to-start"
	// OneGame exits when it is asked to get ready for another game.
	OneGame Quirk = "one-game"
	// Clinging starts a child, and neither ever ends by itself.
	Clinging Quirk = "clinging"
)

// The engines that never get ready.
const (
	Exits Quirk = "exits"
	Mute  Quirk = "mute"
)

// The engines that make GoodMoves and then go wrong.
const (
	Illegal       Quirk = "illegal"
	Gibberish     Quirk = "gibberish"
	Passes        Quirk = "passes"
	Resigns       Quirk = "resigns"
	Refuses       Quirk = "refuses"
	Crashes       Quirk = "crashes"
	Hangs         Quirk = "hangs"
	ClosesOutput  Quirk = "closes-output"
	Floods        Quirk = "floods"
	FloodsErrors  Quirk = "floods-errors"
	FloodsOneLine Quirk = "floods-one-line"
)

// GoodMoves is how many moves an engine makes before it goes wrong.
const GoodMoves = 2

// Name is what an engine calls itself.
const Name = "Fake"

// marker is the first argument of a test program that is to be an engine.
const marker = "fake-engine"

func init() {
	if len(os.Args) > 1 && os.Args[1] == marker {
		if len(os.Args) == 5 {
			serve(outside.Protocol(os.Args[2]), Quirk(os.Args[3]), os.Args[4])
		}
		os.Exit(0)
	}
}

var startable = sync.OnceValue(func() error { return exec.Command(program(), marker).Run() })

func program() string {
	path, _ := os.Executable()
	return path
}

// Engine is a fake engine, of which any number of processes may run.
type Engine struct {
	outside.Spec
	// lock is a file that each process holds for as long as it lives.
	lock string
}

// New describes an engine, and fails the test if a process of it is left at the end.
// It skips the test where a program cannot run itself, as under an emulator.
func New(t testing.TB, protocol outside.Protocol, quirk Quirk) Engine {
	t.Helper()
	if err := startable(); err != nil {
		t.Skip("this program cannot run itself:", err)
	}
	// Under the race detector, a program would sleep for a second before it exits.
	_ = os.Setenv("GORACE", "atexit_sleep_ms=0") //nolint:usetesting // t.Setenv forbids parallel tests
	lock := filepath.Join(t.TempDir(), "alive")
	command := fmt.Sprintf(`"%s" %s %s %s "%s"`, program(), marker, protocol, quirk, lock)
	e := Engine{outside.Spec{Protocol: protocol, Command: command, Name: string(quirk)}, lock}
	t.Cleanup(func() { e.AwaitEnd(t) })
	return e
}

// Running reports whether any process of the engine lives.
func (e Engine) Running() bool { return !e.endsWithin(50 * time.Millisecond) }

// AwaitEnd fails the test unless every process of the engine ends.
func (e Engine) AwaitEnd(t testing.TB) {
	t.Helper()
	if !e.endsWithin(30 * time.Second) {
		t.Errorf("a process of %s is still running", e.Name)
	}
}

func (e Engine) endsWithin(patience time.Duration) bool {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := flock.New(e.lock)
	defer func() { _ = lock.Close() }()
	free, _ := lock.TryLockContext(ctx, 5*time.Millisecond)
	return free
}
