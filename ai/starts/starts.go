// Package starts has ways to begin a game other than the standard one: level openings and handicaps.
package starts

import (
	_ "embed"
	"math/rand/v2"

	"othello/core"
)

// OpeningMoves is the length of every opening.
const OpeningMoves = 8

// openings has a transcript on each line. To remake it: go run ./ai/cmd/ladder openings
//
//go:embed openings.txt
var openings string

const lineLength = 2*OpeningMoves + len("\n")

// orientations are the symmetries that leave the standard start as it is.
var orientations = [...]core.Symmetry{
	0, core.Transpose, core.MirrorColumns | core.MirrorRows, core.Transpose | core.MirrorColumns | core.MirrorRows,
}

// Opening draws OpeningMoves from the standard start that leave the game level.
func Opening() core.Line {
	return opening(rand.IntN(len(openings)/lineLength), orientations[rand.IntN(len(orientations))])
}

// Openings is every opening once, in an order and in orientations that the seed decides.
func Openings(seed uint64) []core.Line {
	random := rand.New(rand.NewPCG(seed, 0))
	lines := make([]core.Line, len(openings)/lineLength)
	for i, index := range random.Perm(len(lines)) {
		lines[i] = opening(index, orientations[random.IntN(len(orientations))])
	}
	return lines
}

func opening(index int, y core.Symmetry) core.Line {
	moves, _ := core.ParseTranscript(openings[index*lineLength:][:2*OpeningMoves])
	for i, s := range moves {
		moves[i] = s.Transform(y)
	}
	return core.Line{Start: core.Start(), Moves: moves}
}

// MaxHandicap is all the corners.
const MaxHandicap = 4

// Handicap is the standard start with up to MaxHandicap corners given to a side: a1, h8, h1 and a8,
// in that order. Black still moves first.
func Handicap(side core.Color, corners int) core.Position {
	start := core.Start()
	discs := [2]core.Bitboard{start.Discs(core.Black), start.Discs(core.White)}
	for _, corner := range []core.Square{0, 63, 7, 56}[:min(max(corners, 0), MaxHandicap)] {
		discs[side] |= corner.Bit()
	}
	return core.NewPosition(discs[core.Black], discs[core.White], core.Black)
}
