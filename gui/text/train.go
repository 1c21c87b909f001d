package text

import (
	"strings"

	"othello/core"
)

// DrillTitle names the game that a drill came from.
func DrillTitle(game *core.Game) string {
	players := game.Players()
	return strings.TrimSuffix(Player(players, core.Black)+" – "+Player(players, core.White)+", "+Plain(game.Info.Date, 20), ", ")
}
