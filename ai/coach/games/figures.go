package games

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"othello/ai/coach/concept"
	"othello/ai/coach/review"
	"othello/core"
)

// Figures are what the user's own games add up to.
type Figures struct {
	// Own counts the games in which one side was the user's.
	Own int
	// All is the discs given away in those that are whole and reviewed, and Colors and Phases are its parts.
	All    Average
	Colors [2]Average
	Phases [review.Ending + 1]Average
	// Trend is nil with fewer than FewestForTrend of them.
	Trend *Trend
	// Mistakes and Openings have the commonest first.
	Mistakes []Mistakes
	Openings []Results
}

// Average is the discs given away in some games.
type Average struct {
	Games int
	sum   float64
}

// Discs is for one game, and 0 with none.
func (a Average) Discs() float64 { return a.sum / float64(max(a.Games, 1)) }

func (a *Average) add(discs float64) { a.Games, a.sum = a.Games+1, a.sum+discs }

// Mistakes counts the user's mistakes and blunders of one kind.
type Mistakes struct {
	Kind  concept.Kind
	Count int
}

// Opening is a named opening, with the colour that the user had in it.
type Opening struct {
	Name string
	Side core.Color
}

// Results are the user's in one opening.
type Results struct {
	Opening
	core.Tally
}

// Sum takes games with the newest first.
func Sum(games []*Game) (f Figures) {
	var measured []*Game
	mistakes, openings := map[string]int{}, map[Opening]core.Tally{}
	for _, g := range slices.Backward(games) {
		side, own := g.Side()
		if !own {
			continue
		}
		f.Own++
		if opening := (Opening{g.Opening, side}); g.Opening != "" && g.result.Known {
			openings[opening] = openings[opening].With(g.result.LeadOf(side))
		}
		if !g.Reviewed() {
			continue
		}
		for _, kind := range g.Findings.Mistakes {
			mistakes[kind]++
		}
		if g.isWhole() {
			measured = append(measured, g)
			f.All.add(g.GivenAway())
			f.Colors[side].add(g.GivenAway())
			for phase, discs := range g.Findings.GivenAway {
				f.Phases[phase].add(discs)
			}
		}
	}
	f.Trend, f.Mistakes, f.Openings = trendOf(measured), commonestMistakes(mistakes), commonestOpenings(openings)
	return f
}

// commonestMistakes leaves out those for which the review found no reason.
func commonestMistakes(counts map[string]int) (all []Mistakes) {
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		if kind := concept.Kind(name); kind.Known() {
			all = append(all, Mistakes{kind, counts[name]})
		}
	}
	slices.SortStableFunc(all, func(a, b Mistakes) int { return b.Count - a.Count })
	return all
}

func commonestOpenings(tallies map[Opening]core.Tally) (all []Results) {
	for opening, tally := range tallies {
		all = append(all, Results{opening, tally})
	}
	slices.SortFunc(all, func(a, b Results) int {
		return cmp.Or(b.Games()-a.Games(), strings.Compare(a.Name, b.Name), cmp.Compare(a.Side, b.Side))
	})
	return all
}
