package core

import (
	"cmp"
	"slices"
	"strings"
)

// Turning finds the symmetry that makes the line into another.
func (l Line) Turning(into Line) (Symmetry, bool) {
	for y := range Symmetry(8) {
		if slices.EqualFunc(l.Moves, into.Moves, func(a, b Square) bool { return a.Transform(y) == b }) && l.Start.Transform(y) == into.Start {
			return y, true
		}
	}
	return 0, false
}

// Transform is the line on a turned board.
func (l Line) Transform(y Symmetry) Line {
	return Line{l.Start.Transform(y), transformed(l.Moves, y)}
}

func transformed(moves []Square, y Symmetry) []Square {
	turned := make([]Square, len(moves))
	for i, s := range moves {
		turned[i] = s.Transform(y)
	}
	return turned
}

// Merge takes in another state of the same game, whose start y turns into this one's, and goes to
// its place. No move, comment or review of either is lost. The other's main line takes over only
// where this game is unfinished and that one has gone further, or another way.
func (g *Game) Merge(other *Game, y Symmetry) {
	theirs, ours := other.MainLine().Transform(y).Moves, g.MainLine().Moves
	behind := len(theirs) <= len(ours) && slices.Equal(theirs, ours[:len(theirs)])
	g.CloseMainLine()
	twins := map[*Node]*Node{}
	g.root.absorb(other.root, y, twins)
	if !g.Finished() && (!behind || other.Finished() && len(theirs) == len(ours)) {
		g.EndAt(twins[other.End()], other.Info.Result)
		g.Clock, g.Seats = other.Clock, cmp.Or(other.Seats, g.Seats)
		if g.Record.Standing == Counts {
			g.Record.Standing = Helped // it has been in two places at once
		}
	}
	g.GoTo(twins[other.current])
}

// JoinComments has all that two comments say, and repeats neither.
func JoinComments(first, second string) string {
	switch {
	case strings.Contains(second, first):
		return second
	case strings.Contains(first, second):
		return first
	}
	return first + "\n" + second
}

func (n *Node) absorb(other *Node, y Symmetry, twins map[*Node]*Node) {
	twins[other] = n
	n.Comment = JoinComments(n.Comment, other.Comment)
	n.takeReview(other.Review, y)
	for _, child := range other.children {
		twin := n.Settled()
		if !child.IsPass() {
			twin, _ = n.Add(child.move.Transform(y)) // it was legal in the other game
		}
		twin.absorb(child, y, twins)
	}
}

// TakeReviews gives each move the better of its reviews here and in another state of the game. Nothing else changes.
func (g *Game) TakeReviews(other *Game) { g.root.takeReviews(other.root) }

func (n *Node) takeReviews(other *Node) {
	if n.position != other.position {
		return
	}
	n.takeReview(other.Review, 0)
	for _, child := range n.children {
		for _, twin := range other.children {
			child.takeReviews(twin)
		}
	}
}

func (n *Node) takeReview(r *MoveReview, y Symmetry) {
	if r != nil && r.Outranks(n.Review) {
		turned := *r
		turned.Played.Moves, turned.Best.Moves = transformed(r.Played.Moves, y), transformed(r.Best.Moves, y)
		n.Review = &turned
	}
}
