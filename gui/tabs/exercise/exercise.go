// Package exercise is the page on which the person is asked for a move: a lesson, a drill, a puzzle or an opening.
package exercise

import (
	"context"

	"othello/core"
	"othello/core/play"
)

// Exercise is one thing to get right.
type Exercise struct {
	Title, Prompt string
	// Start leads to the position, and Side is the person's colour.
	Start core.Line
	Side  core.Color
	Marks core.Bitboard
	// Judge and Answer are called off the UI thread. Their errors are those of the context.
	// With no Answer the person must find it, and Study waits until then.
	Judge  func(ctx context.Context, p core.Position, move core.Square) (Feedback, error)
	Answer func(ctx context.Context, p core.Position) (core.Bitboard, error)

	// Opponent plays the other side until Done, after which Praise is said. With none, one right move is all.
	Opponent play.Player
	Done     func(core.Position) bool
	Praise   func(core.Position) string

	// Settled, unless it is nil, hears once how it went: at the first wrong move or look at the answer, or else at the end.
	Settled func(unaided bool)
	// Finished and Next may be nil. NextLabel names the button for Next.
	Finished, Next func()
	NextLabel      string
	// Study, unless it is nil, opens the position in Review. It is offered once a move has been judged.
	Study func()
}

// Feedback says whether a move was right.
type Feedback struct {
	Right bool
	Say   string
	// Line is played out after the move: the refutation of a wrong one, which then stays until the person tries
	// again, or the consequence of a right one that ends the exercise. Marks are the squares that Say is about.
	Line  []core.Square
	Marks core.Bitboard
	// Correction is ringed once a wrong move has been taken back.
	Correction core.Bitboard
	// Heard, unless it is nil, is called on the UI thread.
	Heard func()
}

// WithAnswers is the exercise with a fixed set of right moves, and what to say after a right and a wrong one.
func (e Exercise) WithAnswers(accepted core.Bitboard, right, wrong string) Exercise {
	e.Answer = func(context.Context, core.Position) (core.Bitboard, error) { return accepted, nil }
	e.Judge = func(_ context.Context, _ core.Position, move core.Square) (Feedback, error) {
		if accepted.Has(move) {
			return Feedback{Right: true, Say: right}, nil
		}
		return Feedback{Say: wrong}, nil
	}
	return e
}
