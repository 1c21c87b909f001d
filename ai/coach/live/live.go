// Package live is the coach that watches a game in play, and speaks only of the worst moves.
package live

import (
	"context"
	"slices"

	"othello/ai"
	"othello/ai/coach/concept"
	"othello/ai/coach/review"
	"othello/core"
)

const (
	// mostWarnings a game, with at least quietMoves between two, counting both sides'.
	mostWarnings, quietMoves = 3, 10
	// cornerLoss and gameLoss are the fewest discs that a move must give away.
	cornerLoss, gameLoss = 6, 14
	// hopeless is a deficit at which a corner no longer matters, and behind one that loses.
	hopeless, behind = -30, -6
	// decisiveEmpties is where a lead starts to decide a game between beginners.
	decisiveEmpties = 36
)

// effort takes far less time than a bot waits before it replies.
var effort = review.Effort{Depth: 8, Recheck: 11, ExactFrom: 14}

// cornerKinds are the reasons that mean a corner is thrown away.
var cornerKinds = []concept.Kind{concept.Corner, concept.XSquare, concept.CSquare}

// Coach remembers when it spoke.
type Coach struct {
	game *core.Game
	// spoke has the numbers of the moves.
	spoke []int
}

// Watches reports whether the coach would look at the game's last move: one that the user has
// just chosen, against a bot, and not too soon after a warning. A clock leaves no time for it.
func (c *Coach) Watches(game *core.Game) bool {
	if game != c.game {
		*c = Coach{game: game}
	}
	move := game.End()
	if move.Previous() == nil || move.IsPass() || move != game.Current() || game.Finished() || game.Clock.Timed() || game.IsDealt(move) {
		return false
	}
	rested := len(c.spoke) == 0 || move.Number() >= c.spoke[len(c.spoke)-1]+quietMoves
	return game.Record.Origin == core.Played && game.Players()[move.Mover()].You && len(c.spoke) < mostWarnings && rested
}

// Spoke notes a warning about the last move that Watches allowed.
func (c *Coach) Spoke() { c.spoke = append(c.spoke, c.game.End().Number()) }

// Warning is why a move throws away a corner or the game. It is false for any other move,
// for one whose reason is not known, and if ctx ends first.
func Warning(ctx context.Context, engine *ai.Engine, before core.Position, move core.Square) (review.Explanation, bool) {
	m, err := review.Judge(ctx, engine, before, move, effort)
	if err != nil || m.Grade() < review.Inaccuracy {
		return review.Explanation{}, false
	}
	why, best, played := m.Explain(), m.Best.Value, m.Played.Value
	corner := slices.Contains(cornerKinds, why.Kind) && m.Loss() >= cornerLoss && best > hopeless
	game := best > 0 && before.Empties().Count() <= decisiveEmpties && (m.Exact && played < 0 || played <= behind && m.Loss() >= gameLoss)
	return why, why.Kind != "" && (corner || game)
}
