package games

import (
	"context"
	"slices"

	"othello/ai"
	"othello/ai/coach/concept"
	"othello/ai/coach/drill"
	"othello/ai/coach/review"
	"othello/core"
	"othello/persist/home"
)

// Review reviews a game and stores what it has found, even if ctx ends first. It returns the game, which is nil
// if its file cannot be read. Nothing else in the file changes, and a game deleted meanwhile stays deleted.
// The error is that of writing.
func (c *Catalogue) Review(ctx context.Context, engine *ai.Engine, g *Game) (*core.Game, error) {
	game, _ := g.Read()
	if game == nil {
		return nil, nil
	}
	found := false
	_ = review.NewJob(game.End(), c.Effort).Run(ctx, engine, func(n *core.Node, v *core.MoveReview) { // it fails only once ctx ends
		n.Review, found = v, true
	})
	if !found {
		return game, nil
	}
	return game, c.Library.Amend(context.WithoutCancel(ctx), []*home.Stored{g.Stored}, func(now *core.Game) { now.TakeReviews(game) }, func(int) {})
}

// mostDrills is a sitting's worth.
const mostDrills = 20

// Drills makes drills of the latest mistakes of a kind, one for each position. title names a game.
func Drills(ctx context.Context, games []*Game, kind concept.Kind, title func(*core.Game) string) (drills []home.Drill) {
	for _, g := range WithMistake(kind)(games) {
		if ctx.Err() != nil || len(drills) >= mostDrills {
			break
		}
		game := g.Game()
		side, _ := g.Side()
		for _, d := range drill.FromGame(game, side, title(game)) {
			if d.Kind == string(kind) && !slices.ContainsFunc(drills, func(other home.Drill) bool { return other.Position == d.Position }) {
				drills = append(drills, d)
			}
		}
	}
	return drills[:min(len(drills), mostDrills)]
}
