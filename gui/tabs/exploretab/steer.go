package exploretab

import (
	"context"

	"othello/ai/coach/practice"
	"othello/core"
	"othello/core/play"
)

// Steered is a bot that keeps to its opponent's repertoire for as long as it can.
func (t *Tab) Steered(bot play.Player) play.Player {
	people := t.Collections.People()
	return play.PlayerFunc(func(ctx context.Context, turn play.Turn) (core.Square, error) {
		p := turn.End()
		if r := t.Store.ReadOpenings().For[p.Turn.Other()]; r.Moves(p) != 0 {
			return practice.Steer(r, people(ctx), p), nil
		}
		return bot.Choose(ctx, turn)
	})
}
