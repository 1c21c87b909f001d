package gamelist

import (
	"context"

	"othello/persist"
)

// matching lists the games in which every word of the query occurs. It is nil once ctx has ended.
func matching(ctx context.Context, games Source, query string) []int {
	words := persist.NewSearch(query)
	folded := map[string]string{} // an archive repeats a few thousand names
	found := []int{}
	for i := range games.Count {
		if i%1024 == 0 && ctx.Err() != nil {
			return nil
		}
		if len(words) == 0 || matches(games.At(i), words, folded) {
			found = append(found, i)
		}
	}
	return found
}

func matches(game Game, words persist.Search, folded map[string]string) bool {
	fields := [...]string{game.Players[0], game.Players[1], game.Info.Event, game.Info.Site, game.Date}
	for i, field := range fields {
		bare, known := folded[field]
		if !known {
			bare = persist.Fold(field)
			folded[field] = bare
		}
		fields[i] = bare
	}
	return words.Finds(fields[:]...)
}
