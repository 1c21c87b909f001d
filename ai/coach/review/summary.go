package review

import (
	"cmp"
	"slices"

	"othello/core"
)

const turningPoints = 3

// Summary is the review of a line, as far as its moves have reviews.
type Summary struct {
	// Moves has every move but the passes, and Reviewed counts those with a review.
	Moves    []*core.Node
	Reviewed int
	// Players is indexed by colour.
	Players [2]Player
	// Mistakes has the mistakes and blunders, in the order played.
	Mistakes []*core.Node
	// TurningPoints has the three costliest moves that are inaccuracies or worse, in the order played.
	TurningPoints []*core.Node
}

// Player is how one side played.
type Player struct {
	// Grades counts the moves of each Grade.
	Grades [Blunder + 1]int

	// GivenAway is the discs lost in each Phase.
	GivenAway [Ending + 1]float64

	stakes, accuracy float64
}

// Accuracy is the mean over the moves that were neither forced nor dealt, each weighed by its Stake, from 0 to 100.
// It is false if there are none.
func (p Player) Accuracy() (float64, bool) {
	if p.stakes == 0 {
		return 0, false
	}
	return p.accuracy / p.stakes, true
}

// Summarize sums up the moves from the start to end.
func Summarize(game *core.Game, end *core.Node) Summary {
	s := Summary{Moves: slices.DeleteFunc(end.Path(), (*core.Node).IsPass)}
	var errors []*core.Node
	costs := map[*core.Node]float64{}
	for _, n := range s.Moves {
		m, reviewed := Of(game, n)
		if !reviewed {
			continue
		}
		s.Reviewed++
		player, grade := &s.Players[n.Mover()], m.Grade()
		player.Grades[grade]++
		if grade > Forced {
			player.stakes += m.Stake()
			player.GivenAway[PhaseOf(m.Before)] += m.Loss()
			player.accuracy += m.Stake() * m.Accuracy()
		}
		if grade >= Inaccuracy {
			errors, costs[n] = append(errors, n), m.Cost()
		}
		if grade >= Mistake {
			s.Mistakes = append(s.Mistakes, n)
		}
	}
	slices.SortStableFunc(errors, func(a, b *core.Node) int { return cmp.Compare(costs[b], costs[a]) })
	s.TurningPoints = errors[:min(len(errors), turningPoints)]
	slices.SortFunc(s.TurningPoints, func(a, b *core.Node) int { return slices.Index(s.Moves, a) - slices.Index(s.Moves, b) })
	return s
}

// Lost is the discs given away in the whole game.
func (p Player) Lost() float64 {
	return p.GivenAway[Opening] + p.GivenAway[Midgame] + p.GivenAway[Ending]
}

// Phase is a third of a game.
type Phase uint8

// The phases: moves 1-20, 21-40 and 41-60.
const (
	Opening Phase = iota
	Midgame
	Ending
)

// PhaseOf is the phase of a move from a position.
func PhaseOf(p core.Position) Phase { return Phase(max(60-max(p.Empties().Count(), 1), 0) / 20) }
