package games

import (
	"cmp"
	"slices"

	"othello/ai/coach/concept"
	"othello/ai/coach/review"
	"othello/core"
	"othello/persist"
)

// Whose is a choice of games by the user's part in them.
type Whose uint8

// The choices. A game between two people at the user's computer is Mine, and has no colour.
const (
	Anybody Whose = iota
	Mine
	AsBlack
	AsWhite
	Others
)

// As is the user's games with one colour.
func As(c core.Color) Whose { return AsBlack + Whose(c) }

// Outcome is a choice of games by how they came out for the user.
type Outcome uint8

// The choices.
const (
	AnyOutcome Outcome = iota
	Won
	Drawn
	Lost
	Unfinished
)

// Filter chooses games. Its zero value keeps them all.
type Filter struct {
	// Search finds players, events, places, dates and openings.
	Search  string
	Whose   Whose
	Outcome Outcome
	// Since is the first day.
	Since persist.Date
}

// Apply keeps the order.
func (f Filter) Apply(games []*Game) []*Game {
	search := persist.NewSearch(f.Search)
	return keep(games, func(g *Game) bool {
		return g.Day >= f.Since && g.is(f.Whose) && (f.Outcome == AnyOutcome || f.Outcome == g.outcome()) && search.Finds(g.words)
	})
}

func keep(games []*Game, wanted func(*Game) bool) (kept []*Game) {
	for _, g := range games {
		if wanted(g) {
			kept = append(kept, g)
		}
	}
	return kept
}

func (g *Game) is(whose Whose) bool {
	switch side, own := g.Side(); whose {
	case Anybody:
		return true
	case Mine, Others:
		return (g.Record.Mine != core.Sides{}) == (whose == Mine)
	default:
		return own && whose == As(side)
	}
}

func (g *Game) outcome() Outcome {
	side, own := g.Side()
	switch {
	case !g.result.Known:
		return Unfinished
	case !own:
		return AnyOutcome
	}
	return Drawn - Outcome(cmp.Compare(g.result.LeadOf(side), 0))
}

// Focus narrows games to those behind one figure.
type Focus func([]*Game) []*Game

func (g *Game) measured() bool { return g.Reviewed() && g.isWhole() }

// InPhase is the games of the averages, by the discs given away in a phase, most first.
func InPhase(phase review.Phase) Focus {
	return func(games []*Game) []*Game {
		games = keep(games, (*Game).measured)
		slices.SortStableFunc(games, func(a, b *Game) int { return cmp.Compare(b.Findings.GivenAway[phase], a.Findings.GivenAway[phase]) })
		return games
	}
}

// WithColor is the games of one colour's average.
func WithColor(c core.Color) Focus {
	return func(games []*Game) []*Game {
		return keep(games, func(g *Game) bool { return g.measured() && g.is(As(c)) })
	}
}

// WithMistake is the games in which the user made a mistake of a kind.
func WithMistake(kind concept.Kind) Focus {
	return func(games []*Game) []*Game {
		return keep(games, func(g *Game) bool { return g.Reviewed() && slices.Contains(g.Findings.Mistakes, string(kind)) })
	}
}

// InOpening is the games that an opening's results count.
func InOpening(o Opening) Focus {
	return func(games []*Game) []*Game {
		return keep(games, func(g *Game) bool { return g.Opening == o.Name && g.is(As(o.Side)) && g.result.Known })
	}
}

// Among is some games, in whatever state they are by then.
func Among(some []*Game) Focus {
	paths := map[string]bool{}
	for _, g := range some {
		paths[g.Path] = true
	}
	return func(games []*Game) []*Game { return keep(games, func(g *Game) bool { return paths[g.Path] }) }
}
