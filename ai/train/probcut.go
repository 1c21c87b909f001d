package train

import (
	"context"
	"math"

	"othello/ai/eval"
	"othello/ai/search"
	"othello/core"
)

// gap is how far a deep search's value lay from a shallow one's, in discs.
type gap struct {
	terms [len(search.ErrorModel{})]float64
	discs float64
}

// The searches that are compared.
const (
	deepestMidgame, deepestTrial = 11, 7
	fewestSolved, mostSolved     = 11, 20
	// lopsided is the score beyond which a position is left out: few searches are about those.
	lopsided = 24 * eval.Disc
)

// FitErrors measures how shallow searches predict deep ones and exact results, on the positions of
// some games of self-play.
func FitErrors(ctx context.Context, network *eval.Network, games int) (search.ErrorModel, error) {
	player := newSelfPlay(network, Stage{Depth: 4}, nil, 1)
	searcher := search.New(network, 1, 4<<20)
	var gaps []gap
	for range games {
		for _, s := range player.playGame(ctx, nil) {
			empties := s.empties()
			if empties < fewestSolved || max(s.Score, -s.Score) > lopsided || player.random.IntN(4) > 0 {
				continue
			}
			p := core.Position{Mover: s.Mover, Opponent: s.Opponent}
			values := []eval.Score{network.Evaluate(s.Mover, s.Opponent)}
			searcher.Forget()
			for deep := 1; deep <= min(deepestMidgame, empties-4); deep++ {
				values = append(values, searcher.Search(ctx, p, search.Limits{Depth: deep}, nil).Best().Score)
				gaps = appendGaps(gaps, values, empties, deep, values[deep])
			}
			if empties <= mostSolved {
				gaps = appendGaps(gaps, values, empties, empties, searcher.Search(ctx, p, search.Limits{}, nil).Best().Score)
			}
		}
	}
	return fitDeviation(gaps), ctx.Err()
}

// appendGaps compares a deep value with the values at each depth that could be its trial.
func appendGaps(gaps []gap, values []eval.Score, empties, deep int, value eval.Score) []gap {
	for shallow := 0; shallow <= min(deep/2, deepestTrial, len(values)-1); shallow++ {
		gaps = append(gaps, gap{search.ErrorTerms(empties, shallow, deep), (value - values[shallow]).Discs()})
	}
	return gaps
}

// fitDeviation maximises the likelihood of normal errors, one coefficient at a time.
func fitDeviation(gaps []gap) (model search.ErrorModel) {
	const rounds = 300
	ratios := make([]float64, len(gaps)) // of each squared gap to its predicted variance
	for i, g := range gaps {
		ratios[i] = g.discs * g.discs
	}
	for round := range rounds * len(model) {
		k, slope, curvature := round%len(model), 0.0, 1.0
		for i := range gaps {
			x := gaps[i].terms[k]
			slope, curvature = slope+x*(ratios[i]-1), curvature+x*x*(ratios[i]+1)
		}
		step := slope / curvature
		model[k] += step
		for i := range gaps {
			ratios[i] *= math.Exp(-2 * step * gaps[i].terms[k])
		}
	}
	return model
}
