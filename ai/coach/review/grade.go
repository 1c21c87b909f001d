package review

import (
	"cmp"
	"math"

	"othello/core"
)

// Move is a reviewed move.
type Move struct {
	// Before is the position in which it was played.
	Before core.Position
	*core.MoveReview
	// Dealt says that nobody chose it.
	Dealt bool
}

// Of is the reviewed move that led to a node, across a forced pass. It is false if there is no review.
// A dealt move has its value, and no loss.
func Of(game *core.Game, n *core.Node) (Move, bool) {
	if n = n.Played(); n.Review == nil {
		return Move{}, false
	}
	m := Move{n.Parent().Position(), n.Review, game.IsDealt(n)}
	if m.Dealt {
		v := *m.MoveReview
		v.Best, m.MoveReview = v.Played, &v
	}
	return m, true
}

// Square is the move that was played.
func (m Move) Square() core.Square { return m.Played.Moves[0] }

// BestSquare is the best move: the played one, if that lost nothing.
func (m Move) BestSquare() core.Square { return m.Best.Moves[0] }

// Loss is how many discs worse than the best the move is.
func (m Move) Loss() float64 { return math.Round(10*(m.Best.Value-m.Played.Value)) / 10 }

// BlackLead is the final lead expected for Black after the move, for a graph.
func (m Move) BlackLead() float64 {
	if m.Before.Turn == core.White {
		return tenths(-m.Played.Value)
	}
	return m.Played.Value
}

// Grade is how good a move is. A greater one is worse.
type Grade uint8

// The grades.
const (
	// Dealt is a move that nobody chose.
	Dealt Grade = iota
	// Forced is the only legal move.
	Forced
	// Best loses nothing.
	Best
	Good
	Inaccuracy
	Mistake
	Blunder
)

func (g Grade) String() string {
	return [...]string{"dealt", "forced", "best", "good", "inaccuracy", "mistake", "blunder"}[g]
}

// Mark is the grade's sign in a list of moves, and empty for a sound move.
func (g Grade) Mark() string { return [...]string{Inaccuracy: "?!", Mistake: "?", Blunder: "??"}[g] }

// Costs, in discs of a level game.
const (
	inaccuracyCost, mistakeCost, blunderCost = 2, 4, 10
	// resultCost is added for each step from a proved win to a draw to a loss.
	resultCost = 4
	// decidedCost is the most for a move that provably keeps the result: less than any that changes it.
	decidedCost = 5
)

// sureEnough is the confidence, in percent, from which a search to the end is graded as a proof is.
const sureEnough = 99

// Grade goes by the Cost.
func (m Move) Grade() Grade {
	switch cost := m.Cost(); {
	case m.Dealt:
		return Dealt
	case m.Before.Moves().Count() == 1:
		return Forced
	case m.Loss() == 0:
		return Best
	case cost < inaccuracyCost:
		return Good
	case cost < mistakeCost:
		return Inaccuracy
	case cost < blunderCost:
		return Mistake
	}
	return Blunder
}

// Cost is the loss weighed by how much it matters to the result.
func (m Move) Cost() float64 {
	cost := chances(m.Best.Value) - chances(m.Played.Value) + min(m.Loss()/3, mistakeCost)
	if !m.Exact && m.Confidence < sureEnough {
		return cost
	}
	if steps := cmp.Compare(m.Best.Value, 0) - cmp.Compare(m.Played.Value, 0); steps > 0 {
		return cost + resultCost*float64(steps)
	}
	return min(cost, decidedCost)
}

// chances levels off once a game is decided. With the third that every disc costs, a disc of a level
// game costs one.
func chances(lead float64) float64 { return 8 * math.Tanh(lead/12) }

// Accuracy is 100 for the best move, and falls towards 0 with the cost.
func (m Move) Accuracy() float64 { return 100 * math.Exp(-m.Cost()/mistakeCost) }

// Stake is how much the move counts towards a player's accuracy: fully in a level game, and next to
// nothing in one that stays decided whichever of the two moves is played.
func (m Move) Stake() float64 {
	nearest := max(m.Played.Value, min(m.Best.Value, 0))
	return 1 - math.Pow(chances(nearest)/chances(math.Inf(1)), 2)
}
