// Package practice drills an opening: it plays the other side and judges the person's moves.
package practice

import (
	"context"

	"othello/ai"
	"othello/core"
)

const (
	// Tolerance is the most that a move may lose, once the line is over, without being a slip.
	Tolerance = 3 * ai.Disc
	// ExtraMoves is how far a run goes past the end of its line, counting both sides' moves.
	ExtraMoves = 10
)

// Frequencies tells how many games chose each move of a position.
type Frequencies func(core.Position) map[core.Square]int

// Drill is an opening to practise. It keeps no state: each call goes by the position that it is
// given, in whatever orientation, so moves can be taken back and any goroutine may call.
type Drill struct {
	Engine *ai.Engine
	Line   core.Line
	// Side is the person's colour.
	Side core.Color
	// Played lets the opponent vary its replies as people do. It may be nil.
	Played Frequencies
}

// Outcome says whether a move was a slip.
type Outcome struct {
	Slip bool
	// OnLine says that the line decided, and not the moves' values.
	OnLine bool
	// Loss is what the move gives away. It is zero when the line decided.
	Loss ai.Score
	// Accepted has every move that would not have been a slip, and Best the one to show.
	// They are set only for a slip.
	Accepted core.Bitboard
	Best     core.Square
}

// Judge says whether a move from p is a slip. The error is the context's or a *core.IllegalMove.
func (d Drill) Judge(ctx context.Context, p core.Position, move core.Square) (Outcome, error) {
	p = p.Settled()
	if _, err := p.Play(move); err != nil {
		return Outcome{}, err
	}
	if expected := d.LineMoves(p); expected.Has(move) {
		return Outcome{OnLine: true}, nil
	} else if expected != 0 {
		return Outcome{Slip: true, OnLine: true, Accepted: expected, Best: expected.First()}, nil
	}
	if v, inBook := valueOf(bookValues(p), move); inBook && v.Loss <= Tolerance {
		return Outcome{Loss: v.Loss}, nil
	}
	values, err := Values(ctx, d.Engine, p)
	if err != nil {
		return Outcome{}, err
	}
	v, _ := valueOf(values, move)
	if v.Loss <= Tolerance {
		return Outcome{Loss: v.Loss}, nil
	}
	return Outcome{Slip: true, Loss: v.Loss, Accepted: within(values, Tolerance), Best: values[0].Square}, nil
}

// LineMoves is the line's next move, turned to match p. A symmetric position has several, and one
// that is off the line or at its end has none.
func (d Drill) LineMoves(p core.Position) (moves core.Bitboard) {
	p = p.Settled()
	played := d.played(p)
	if played < 0 || played >= len(d.Line.Moves) {
		return 0
	}
	onLine := core.Line{Start: d.Line.Start, Moves: d.Line.Moves[:played]}.End()
	for y := range core.Symmetry(8) {
		if onLine.Transform(y) == p {
			moves |= d.Line.Moves[played].Transform(y).Bit()
		}
	}
	return moves
}

// Done reports whether a run is over. It ends on a move of the person's, unless the game ends first.
func (d Drill) Done(p core.Position) bool {
	return p.Over() || d.played(p) >= len(d.Line.Moves)+ExtraMoves && p.Settled().Turn != d.Side
}

func (d Drill) played(p core.Position) int {
	return d.Line.Start.Empties().Count() - p.Empties().Count()
}
