package lesson

import (
	"context"
	"slices"
	"strings"

	"othello/ai"
	"othello/ai/coach/puzzle"
	"othello/core"
)

// Step asks for one move.
type Step struct {
	Position core.Position
	Prompt   Text
	// Marks is the set of squares that the prompt is about.
	Marks core.Bitboard
	// Accepted is the set of right answers.
	Accepted core.Bitboard
	// Right and Wrong are said after an accepted move and after any other.
	Right, Wrong Text
	// Sequel follows the answer, and Threat answers a wrong move, where the words speak of other moves than the best.
	Sequel []core.Square
	Threat core.Bitboard
	// Rule marks a step that is only about how discs flip, in which a wrong move is no mistake to punish.
	Rule bool
}

// Consequence is the moves to play out after a legal one, right or wrong. It fails only if ctx ends.
func (s Step) Consequence(ctx context.Context, engine *ai.Engine, move core.Square) ([]core.Square, error) {
	const depth, shortEnding = 8, 8
	played, right, length := core.Line{Start: s.Position, Moves: []core.Square{move}}, s.Accepted.Has(move), 3
	switch threat := s.Threat & played.End().Moves(); {
	case right && s.Sequel != nil:
		return slices.Clone(s.Sequel), nil
	case !right && s.Rule:
		return nil, nil
	case !right && threat != 0:
		return []core.Square{threat.First()}, nil
	case s.Position.Empties().Count() <= shortEnding:
		length = shortEnding
	case !right || s.Rule:
		length = 2
	}
	return puzzle.Continue(ctx, engine, played, length, depth)[1:], ctx.Err()
}

// board reads eight rows, with Black to move.
func board(rows string) core.Position {
	p, _ := core.ParsePosition(strings.Join(strings.Fields(rows), "") + " X")
	return p
}

// squares reads names such as "a1 h8".
func squares(names string) (set core.Bitboard) {
	for name := range strings.FieldsSeq(names) {
		s, _ := core.ParseSquare(name)
		set |= s.Bit()
	}
	return set
}

// line reads moves such as "d8a8".
func line(transcript string) []core.Square {
	moves, _ := core.ParseTranscript(transcript)
	return moves
}
