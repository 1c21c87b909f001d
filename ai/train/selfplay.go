package train

import (
	"context"
	"math/rand/v2"

	"othello/ai/eval"
	"othello/ai/search"
	"othello/core"
)

const (
	// A search meets mostly positions that follow a bad move, so the network must know them too.
	// The side that leads plays at random more often, which keeps most games close.
	strayChance, leaderStrayChance = 0.02, 0.12
	clearLead                      = 6 * eval.Disc
)

// selfPlay makes labelled positions from games of the engine against itself.
type selfPlay struct {
	searcher *search.Searcher
	Stage
	openings []core.Line
	random   *rand.Rand
}

func newSelfPlay(network *eval.Network, stage Stage, openings []core.Line, seed uint64) *selfPlay {
	return &selfPlay{search.New(network, 1, 256<<10<<(stage.Depth/3)), stage, openings, rand.New(rand.NewPCG(seed, 0))}
}

// after plays a legal move and any pass that it forces.
func after(p core.Position, move core.Square) core.Position {
	next, _ := p.Play(move)
	return next.Settled()
}

// seenBy turns the score of one side into that of the viewer.
func seenBy(viewer, side core.Color, score eval.Score) eval.Score {
	if viewer != side {
		return -score
	}
	return score
}

// playGame appends the positions of one game.
func (s *selfPlay) playGame(ctx context.Context, samples []Sample) []Sample {
	type turn struct {
		mover core.Color
		// followed says that the rest of the game tells something about this position.
		followed bool
	}
	var turns []turn
	first, limits := len(samples), search.Limits{Depth: s.Depth + s.random.IntN(2), SolveEmpties: s.SolveEmpties}
	for p := s.start(); !p.Over(); {
		result := s.searcher.Search(ctx, p, limits, nil)
		move := result.Move()
		if luck := s.random.Float64(); luck < strayChance || luck < leaderStrayChance && result.Best().Score > clearLead {
			move = s.randomMove(p)
		}
		samples = append(samples, Sample{p.Mover, p.Opponent, result.Best().Score})
		turns = append(turns, turn{p.Turn, move == result.Move() && !result.Best().Exact()})
		p = after(p, move)
	}

	// Each label leans on the next: the λ-return of temporal-difference learning.
	game := samples[first:]
	for i := len(game) - 2; i >= 0; i-- {
		if turns[i].followed {
			later := seenBy(turns[i].mover, turns[i+1].mover, game[i+1].Score)
			game[i].Score += eval.Score(s.Hindsight * float64(later-game[i].Score))
		}
	}
	return samples
}
