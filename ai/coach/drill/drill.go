// Package drill turns the mistakes of a reviewed game into positions to ask again, and explains their answers.
package drill

import (
	"othello/ai/coach/review"
	"othello/core"
	"othello/persist/home"
)

// FromGame makes a drill of each mistake and blunder of one side, under a title that names the game.
// A drill holds only the answer that the review found: the others are searched for before it is asked.
func FromGame(game *core.Game, side core.Color, title string) (drills []home.Drill) {
	for _, n := range review.Summarize(game, game.End()).Mistakes {
		if m, _ := review.Of(game, n); n.Mover() == side {
			drills = append(drills, home.Drill{
				Position: m.Before, Accepted: m.BestSquare().Bit(), Played: m.Square(), Depth: m.Depth, Loss: m.Loss(),
				Source: home.FromGame, Origin: title, GameID: game.Record.ID, Kind: string(m.Explain().Kind),
			})
		}
	}
	return drills
}
