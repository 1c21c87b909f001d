package review

import (
	"context"

	"othello/ai"
	"othello/ai/coach/concept"
	"othello/core"
)

const (
	// leastShare is the part of a loss that a reason must account for.
	leastShare = 1.0 / 3
	// greatLoss is the most discs that a reason is asked to account for. Beyond it, one fault leads to others.
	greatLoss = 16
)

// trialDepth is enough to see what a reply is worth.
const trialDepth = 11

// trialEffort is for the searches behind a reason.
var trialEffort = Effort{Depth: 7, ExactFrom: 14}

// trial tests whether the claims about a move account for its loss.
type trial struct {
	contrast
	probe  probe
	limits ai.Limits
	// discs is the model's account of the loss.
	discs map[concept.Kind]float64
	// replies has the best answers to the played move and to the best one, by a short search.
	replies [2]ai.Line
}

func newTrial(ctx context.Context, engine *ai.Engine, c contrast) trial {
	effort := trialEffort
	effort.Depth = min(trialDepth, max(c.Depth-1, 2))
	t := trial{contrast: c, probe: newProbe(ctx, engine, effort, c.Before), limits: effort.limits(c.empties - 1), discs: c.Terms().Discs()}
	t.replies = [2]ai.Line{t.probe.search(c.played[0].After, t.limits), t.probe.search(c.best[0].After, t.limits)}
	return t
}

// seen is the loss that the short search finds.
func (t trial) seen() float64 { return (t.replies[0].Score - t.replies[1].Score).Discs() }

// share is the part of the loss that a claim accounts for, and zero if that is too little.
func (t trial) share(why claim) float64 {
	if why.evident {
		return 1
	}
	share := max(t.modelled(why.concepts), t.denial(why.denied), t.tally(why.counted))
	if share < leastShare {
		return 0
	}
	return min(share, 1)
}

// modelled is the concepts' part of all that the model holds against the move. It is zero unless the model
// and the short search between them see a fair part of the loss: one that is found only far ahead is not a matter of shape.
func (t trial) modelled(concepts []concept.Kind) float64 {
	var net, against, own float64
	for _, k := range concept.Kinds() {
		net, against = net+t.discs[k], against+max(t.discs[k], 0)
	}
	for _, k := range concepts {
		own += t.discs[k]
	}
	loss := min(t.Loss(), greatLoss)
	if net+t.seen() < loss/2 {
		return 0
	}
	return own / max(against, loss/3)
}

// denial is the part of the loss that goes if, after either move, the opponent may not make some replies.
func (t trial) denial(replies core.Bitboard) float64 {
	if replies == 0 {
		return 0
	}
	without := t.limits
	without.Without = replies
	var fall [2]float64
	for i, p := range [2]core.Position{t.played[0].After, t.best[0].After} {
		if replies.Has(t.replies[i].Moves[0]) && p.Moves()&^replies != 0 {
			fall[i] = (t.replies[i].Score - t.probe.search(p, without).Score).Discs()
		}
	}
	return min(t.seen(), fall[0]-fall[1]) / min(t.Loss(), greatLoss)
}

// tally is the part of the loss that lies on some squares of the two final boards.
func (t trial) tally(squares core.Bitboard) float64 {
	played, best := t.played.end(), t.best.end()
	if squares == 0 || !t.solved() || best.Lead(t.us) <= played.Lead(t.us) {
		return 0
	}
	return float64(t.swing(squares)) / min(t.Loss(), greatLoss)
}

// swing is how much greater the mover's lead is on some squares at the end of the best line than of the played one.
func (c contrast) swing(squares core.Bitboard) int {
	return lead(c.best.end(), c.us, squares) - lead(c.played.end(), c.us, squares)
}

func lead(p core.Position, side core.Color, squares core.Bitboard) int {
	return (p.Discs(side) & squares).Count() - (p.Discs(side.Other()) & squares).Count()
}
