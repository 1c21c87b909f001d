// Package coretest makes positions and games for the tests of other packages.
package coretest

import (
	"math/rand/v2"
	"testing"

	"othello/core"
)

// WipeOut is a game that Black wins 13-0 in nine moves.
const WipeOut = "e6f4e3f6g5d6e7f5c5"

// EarlyPass is eight moves after which Black must pass and White plays on.
const EarlyPass = "d3c3b3b2f5a3a1c1"

// Position parses 64 cells, a space and the side to move.
func Position(t testing.TB, text string) core.Position {
	t.Helper()
	p, ok := core.ParsePosition(text)
	if !ok {
		t.Fatalf("not a position: %q", text)
	}
	return p
}

// Squares parses squares that are run together.
func Squares(t testing.TB, transcript string) []core.Square {
	t.Helper()
	squares, ok := core.ParseTranscript(transcript)
	if !ok {
		t.Fatalf("not a transcript: %q", transcript)
	}
	return squares
}

// Game plays a transcript from the standard start.
func Game(t testing.TB, transcript string) *core.Game {
	t.Helper()
	g, err := core.Replay(core.Line{Start: core.Start(), Moves: Squares(t, transcript)})
	if err != nil {
		t.Fatalf("replaying %q: %v", transcript, err)
	}
	return g
}

// RandomMove picks one of the legal moves, of which there must be some.
func RandomMove(random *rand.Rand, p core.Position) core.Square {
	moves := p.Moves()
	return moves.Nth(random.IntN(moves.Count()))
}

// RandomLine plays up to limit random moves.
func RandomLine(random *rand.Rand, start core.Position, limit int) core.Line {
	line := core.Line{Start: start}
	for p := start.Settled(); len(line.Moves) < limit && !p.Over(); p = p.Settled() {
		s := RandomMove(random, p)
		line.Moves = append(line.Moves, s)
		p, _ = p.Play(s)
	}
	return line
}
