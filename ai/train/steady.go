package train

import (
	"context"

	"othello/ai/eval"
	"othello/ai/search"
)

const (
	// Searches of steadyDepth, and one more, show the bias that deeper ones have.
	steadyDepth = 8
	// steadyReach is how many neighbours on each side share in a head's offset.
	steadyReach = 3
)

// Steady removes the odd-even bias from a network's searches. The side that moves last in a search
// picks the position that the network misjudges most in its favour, so values zigzag along a line
// of best moves. Fitting cannot cure that, but an offset for each number of empty squares does.
func Steady(ctx context.Context, network *eval.Network, games int) error {
	// A search passes on only most of an offset, so one round is not enough.
	const rounds = 3
	for round := range uint64(rounds) {
		z, err := measureZigzag(ctx, network, games/rounds, round)
		if err != nil {
			return err
		}
		for empties := range network.Heads {
			// A step of the zigzag holds the bias of two searches.
			addOffset(&network.Heads[empties], -z.around(empties)/2)
		}
	}
	return nil
}

// addOffset adds a score to a head's output, through the unit that is not rectified.
func addOffset(head *eval.Head, score float64) {
	head.HiddenBias[linearUnit] += int32(score * eval.WeightUnit * eval.WeightUnit * eval.OutputUnit / float64(head.Output[linearUnit]))
}

// zigzag sums the values of successive positions, each for its own mover, which should cancel.
// It is indexed by the empty squares where their searches end.
type zigzag struct{ sums, counts [eval.Heads]float64 }

// around is the mean step near a number of empty squares, as a Score.
func (z *zigzag) around(empties int) float64 {
	var sum, count float64
	for e := max(empties-steadyReach, 0); e < min(empties+steadyReach, eval.Heads); e++ {
		sum, count = sum+z.sums[e], count+z.counts[e]
	}
	return sum / max(count, 1)
}

func measureZigzag(ctx context.Context, network *eval.Network, games int, seed uint64) (z zigzag, err error) {
	play := newSelfPlay(network, Stage{Depth: steadyDepth}, nil, seed)
	for game := range games {
		// An odd depth turns the bias round, but not the pull of following one's own choice of move.
		depth, sign := steadyDepth+game%2, float64(1-game%2*2)
		var last search.Result
		for p := play.start(); !p.Over() && p.Empties().Count() > depth; p = after(p, last.Move()) {
			result := play.searcher.Search(ctx, p, search.Limits{Depth: depth}, nil)
			if last.Lines != nil && last.Position.Turn != p.Turn {
				end := p.Empties().Count() - depth
				z.sums[end] += sign * float64(last.Best().Score+result.Best().Score)
				z.counts[end]++
			}
			last = result
		}
		if err := ctx.Err(); err != nil {
			return z, err
		}
	}
	return z, nil
}
