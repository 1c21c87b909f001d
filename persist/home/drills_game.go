package home

import (
	"context"
	"slices"

	"othello/core"
)

// GameOf is the game that a drill came from, at the drill's position. Without the game's ID, any game
// that reached the position will do. If the library has none, it is a game that starts there.
// Any goroutine may call it, and it waits for the disk.
func (s *Store) GameOf(ctx context.Context, d Drill) *core.Game {
	s.Flush()
	games, _, _ := s.Library.List(ctx) // the position can be studied even so
	if i := slices.IndexFunc(games, func(g Stored) bool { return g.Record.ID == d.GameID }); i >= 0 {
		games = games[i : i+1]
	}
	for _, stored := range games {
		line := stored.Line
		played := line.Start.Empties().Count() - d.Position.Empties().Count()
		if played < 0 || played > len(line.Moves) {
			continue
		}
		if line.Moves = line.Moves[:played]; line.End().Canonical() == d.Position.Canonical() {
			game := stored.Game()
			game.GoTo(game.Root().Find(line.Moves))
			return game
		}
	}
	return core.NewGame(d.Position)
}
