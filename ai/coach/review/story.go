package review

import (
	"cmp"
	"slices"

	"othello/core"
)

// Turn is what a bad move did to the game.
type Turn uint8

// The turns. A win and a draw are spoken of only where they are proved.
const (
	// Slipped lost discs, and left the same side ahead.
	Slipped Turn = iota
	LostWin
	LostDraw
	LostLead
	FellBehind
)

// levelGame is the largest estimated lead at which neither side is said to be ahead.
const levelGame = 2

// Turn says how the move changed the game.
func (m Move) Turn() Turn {
	switch best, played := m.Best.Value, m.Played.Value; {
	case m.Exact && best > 0 && played <= 0:
		return LostWin
	case m.Exact && best == 0 && played < 0:
		return LostDraw
	case m.Exact:
	case best >= levelGame && played <= 0:
		return LostLead
	case best > -levelGame && played <= -levelGame:
		return FellBehind
	}
	return Slipped
}

// A story has so many moments, of which the opponent of a single user gets at most theirMoments.
const storyMoments, theirMoments = 5, 2

// Story is the few moves that mattered most, in the order played. If one side is the user's, its moves come first.
func Story(game *core.Game) []*core.Node {
	cost := func(n *core.Node) float64 {
		m, _ := Of(game, n)
		return m.Cost()
	}
	errors := slices.DeleteFunc(game.End().Path(), func(n *core.Node) bool {
		m, reviewed := Of(game, n)
		return n.IsPass() || !reviewed || m.Grade() < Inaccuracy
	})
	slices.SortStableFunc(errors, func(a, b *core.Node) int { return cmp.Compare(cost(b), cost(a)) })
	costliest := func(count int, wanted func(*core.Node) bool) []*core.Node {
		chosen := slices.DeleteFunc(slices.Clone(errors), func(n *core.Node) bool { return !wanted(n) })
		chosen = chosen[:min(count, len(chosen))]
		slices.SortFunc(chosen, func(a, b *core.Node) int { return a.Number() - b.Number() })
		return chosen
	}
	user, single := game.Record.Mine.Only()
	if !single {
		return costliest(storyMoments, func(*core.Node) bool { return true })
	}
	theirs := costliest(theirMoments, func(n *core.Node) bool { return n.Mover() != user })
	return append(costliest(storyMoments-len(theirs), func(n *core.Node) bool { return n.Mover() == user }), theirs...)
}
