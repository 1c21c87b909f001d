// Package games is the library as its owner sees it: which games a search finds, which wait for a
// review, and what the user's own add up to.
package games

import (
	"cmp"
	"strings"

	"othello/core"
	"othello/core/opening"
	"othello/persist"
	"othello/persist/home"
)

const (
	// longestOpening is beyond every named line.
	longestOpening = 30
	// A whole game begins within mostDealt moves of the start, and is played out or has wholeMoves.
	mostDealt, wholeMoves = 8, 40
)

// Game is one game of the library. It never changes.
type Game struct {
	*home.Stored
	// Day is when it was played or, unless it is Dated, when it was saved.
	Day   persist.Date
	Dated bool
	// Opening is the last named one that the players chose, if any.
	Opening string

	result core.Result
	// words is all that a search looks at, folded.
	words string
}

// newGame takes the names under which the window shows the levels.
func newGame(stored *home.Stored, levels map[core.Seat]string) *Game {
	g := &Game{Stored: stored, Day: persist.ParseDate(stored.Info.Date), result: stored.Result()}
	if g.Dated = g.Day != 0; !g.Dated {
		g.Day = persist.DateOf(stored.Saved)
	}
	if line := stored.Line; stored.Info.Dealt == 0 {
		line.Moves = line.Moves[:min(len(line.Moves), longestOpening)]
		named, _ := opening.Latest(line)
		g.Opening = named.Name
	}
	words := []string{g.Info.Event, g.Info.Site, g.Info.Date, g.Opening}
	if g.Dated {
		words = append(words, g.Day.String())
	}
	for _, player := range stored.Players() {
		engine, _ := home.EngineName(player.Bot)
		words = append(words, cmp.Or(player.Name, levels[player.Bot], engine))
	}
	g.words = persist.Fold(strings.Join(words, "\n"))
	return g
}

// Side is the user's, if just one was.
func (g *Game) Side() (core.Color, bool) { return g.Record.Mine.Only() }

// UnderWay reports whether the game was being played here, and can go on.
func (g *Game) UnderWay() bool { return g.Record.Origin == core.Played && !g.result.Known }

// WantsReview reports whether the game is one for the background review. A game under way never is:
// a review would be help.
func (g *Game) WantsReview() bool {
	_, own := g.Side()
	return own && len(g.Line.Moves) > g.Info.Dealt && !g.UnderWay() && (g.result.Known || g.Record.Standing != core.Counts)
}

// Reviewed reports whether the game has figures.
func (g *Game) Reviewed() bool { return g.Findings.Reviewed && g.WantsReview() }

// GivenAway is the discs that the user lost in the whole game.
func (g *Game) GivenAway() (discs float64) {
	for _, lost := range g.Findings.GivenAway {
		discs += lost
	}
	return discs
}

// isWhole leaves out of the averages the games in which there was little chance to give discs away.
func (g *Game) isWhole() bool {
	begun := 60 - g.Line.Start.Empties().Count() + g.Info.Dealt
	return begun <= mostDealt && (len(g.Line.Moves) >= wholeMoves || g.End.Over())
}

func newestFirst(a, b *Game) int {
	if a.Day != b.Day {
		return cmp.Compare(b.Day, a.Day)
	}
	return home.NewestFirst(a.Stored, b.Stored)
}

func stored(games []*Game) []*home.Stored {
	all := make([]*home.Stored, len(games))
	for i, g := range games {
		all[i] = g.Stored
	}
	return all
}
