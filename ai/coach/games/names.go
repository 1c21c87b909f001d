package games

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"

	"othello/core"
	"othello/persist/home"
)

// claimable leaves alone a game played here, whose seats say whose it is, and one that has been answered for.
func claimable(r core.Record) bool { return r.Origin != core.Played && r.Mine == core.Sides{} }

// Claim gives the user the sides that have their names, and reports whether that changed the game.
func Claim(game *core.Game, mine func(names [2]string) core.Sides) bool {
	sides := mine(game.Info.Names)
	if !claimable(game.Record) || sides == (core.Sides{}) {
		return false
	}
	game.Record.Mine = sides
	return true
}

// Disown is the user's sides in a game once some names are no longer theirs.
func Disown(record core.Record, names [2]string, given []string) core.Sides {
	for c, named := range (&home.Settings{MyNames: given}).Mine(names) {
		record.Mine[c] = record.Mine[c] && (!named || record.Origin == core.Played)
	}
	return record.Mine
}

// Name is a player's, with the number of games that have it.
type Name struct {
	Text  string
	Games int
}

// Names lists the players of some games, the commonest first. Case makes no difference.
func Names(players iter.Seq[[2]string]) []Name {
	counts := map[string]Name{}
	for pair := range players {
		for _, text := range pair {
			if text = strings.TrimSpace(text); home.IsName(text) {
				key := strings.ToLower(text)
				counts[key] = Name{cmp.Or(counts[key].Text, text), counts[key].Games + 1}
			}
		}
	}
	return slices.SortedFunc(maps.Values(counts), func(a, b Name) int { return cmp.Or(b.Games-a.Games, strings.Compare(a.Text, b.Text)) })
}

// Players yields the names in each game.
func (l *List) Players(yield func([2]string) bool) {
	for _, g := range l.Games {
		if !yield(g.Info.Names) {
			return
		}
	}
}

// LikelyOwner is the one player who is in most of some games, if none of them is the user's yet.
func LikelyOwner(added []home.Stored) (name string, likely bool) {
	var pairs [][2]string
	for _, game := range added {
		if !claimable(game.Record) {
			return "", false
		}
		pairs = append(pairs, game.Info.Names)
	}
	names := append(Names(slices.Values(pairs)), Name{}, Name{})
	return names[0].Text, 2*names[0].Games > len(added) && names[0].Games > names[1].Games
}
