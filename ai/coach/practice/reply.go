package practice

import (
	"context"
	"math/rand/v2"

	"othello/ai"
	"othello/core"
)

const (
	// fewestGames is how many must have reached a position for their moves to say what people play.
	fewestGames = 5
	// variety is the most that a reply from the book or the engine gives away.
	variety = 2 * ai.Disc
)

// Choose is the opponent's move at the end of the game, which makes a Drill a player. It follows the
// line, then people, then the book, then the engine. The error is the context's or ai.ErrGameOver.
func (d Drill) Choose(ctx context.Context, game core.Line) (core.Square, error) {
	p := game.End()
	if p.Over() {
		return core.Pass, ai.ErrGameOver
	}
	moves := d.LineMoves(p)
	if moves == 0 {
		moves = d.popularMove(p).Bit()
	}
	if moves == 0 {
		moves = within(bookValues(p), variety)
	}
	if moves == 0 {
		values, err := Values(ctx, d.Engine, p)
		if err != nil {
			return core.Pass, err
		}
		moves = within(values, variety)
	}
	return moves.Nth(rand.IntN(moves.Count())), nil
}

// popularMove draws a move as often as people chose it, and gives Pass when too few have.
func (d Drill) popularMove(p core.Position) core.Square {
	if d.Played == nil {
		return core.Pass
	}
	games, total, choice := d.Played(p), 0, core.Pass
	for s := range p.Moves().All() {
		if total += games[s]; games[s] > 0 && rand.IntN(total) < games[s] {
			choice = s
		}
	}
	if total < fewestGames {
		return core.Pass
	}
	return choice
}
