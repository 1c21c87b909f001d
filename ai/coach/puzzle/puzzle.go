// Package puzzle holds positions from the engine's own games that have one clearly best move, and a reason for it.
package puzzle

import (
	"fmt"
	"hash/crc32"
	"slices"

	"othello/ai/coach/concept"
	"othello/core"
)

// Puzzle is a position with one clearly best move. In an ending that move wins, and every other loses.
type Puzzle struct {
	Theme *Theme
	// Rating is the strength, on the levels' scale, that finds the move half of the time.
	Rating int
	// Game leads to Position.
	Game     core.Line
	Position core.Position
	// Line is the answer and what follows it, without passes. That of an ending is best play to the end.
	Line []core.Square
}

// Answer is the move to find.
func (p Puzzle) Answer() core.Square { return p.Line[0] }

// Lead is the margin by which an ending is won.
func (p Puzzle) Lead() int {
	return core.Line{Start: p.Position, Moves: p.Line}.End().Lead(p.Position.Turn)
}

// Record is the puzzle's game, at its position, going on with its line. The moves before count as dealt.
func (p Puzzle) Record() *core.Game {
	game, _ := core.Replay(core.Line{Start: p.Game.Start, Moves: slices.Concat(p.Game.Moves, p.Line)}) // the tests replay every puzzle
	game.Info.Dealt = len(p.Game.Moves)
	game.GoTo(game.Root().Find(p.Game.Moves))
	return game
}

// ID is a number to store, which depends only on the position.
func (p Puzzle) ID() uint32 { return crc32.ChecksumIEEE([]byte(p.Position.String())) }

// String is the puzzle's line in a bank.
func (p Puzzle) String() string {
	return fmt.Sprint(p.Theme.ID, " ", p.Rating, " ", p.Game.Transcript(), " ", core.Line{Moves: p.Line}.Transcript())
}

// Reason is why an answer is right.
type Reason struct {
	// Text has one blank, for Square.
	Text   Text
	Square core.Square
	// Marks is the set of squares that the reason is about.
	Marks core.Bitboard
	// Sequel is the moves after the answer, as far as its consequence.
	Sequel []core.Square
}

// shortestSequel is a reply, and the move after it.
const shortestSequel = 2

// Reason reads the theme off the board. It is false if the line does not show it.
func (p Puzzle) Reason() (Reason, bool) {
	line := replay(p.Position, p.Line)
	marks := p.Theme.Marks(line[0])
	if marks == 0 {
		return Reason{}, false
	}
	square, at := p.Theme.outcome(line, marks)
	if at = max(at, shortestSequel); p.Theme.Ending {
		at = len(line)
	}
	return Reason{p.Theme.Why, square, marks, p.Line[1:min(at+1, len(line))]}, square != core.Pass
}

// sequence is the moves of a line, without its passes.
type sequence []concept.Move

func replay(p core.Position, squares []core.Square) (line sequence) {
	for _, s := range squares {
		m := concept.Play(p.Settled(), s)
		line, p = append(line, m), m.After
	}
	return line
}

// takes finds the first of some squares to be played, within so many moves, if it goes to the side that began.
func (line sequence) takes(squares core.Bitboard, within int) (core.Square, int) {
	for i, m := range line[:min(within, len(line))] {
		if squares.Has(m.Square) {
			if m.Mover() == line[0].Mover() {
				return m.Square, i
			}
			break
		}
	}
	return core.Pass, 0
}

// last finds the move that fills a region, if it goes to the side that began.
func (line sequence) last(region core.Bitboard) (core.Square, int) {
	for i, m := range line {
		if m.After.Empties()&region == 0 {
			if m.Mover() == line[0].Mover() {
				return m.Square, i
			}
			break
		}
	}
	return core.Pass, 0
}
