package search

import "othello/ai/eval"

// Outcome is the result of the game with best play, for the side to move.
type Outcome uint8

// The outcomes.
const (
	Unproved Outcome = iota
	Loss
	Draw
	Win
)

// proveOutcome costs a fraction of a proof of the score, and reports whether it finished.
func (r *root) proveOutcome() bool {
	r.confidence = Certain
	outcome := Loss
	for _, c := range r.candidates {
		for ; outcome < Win; outcome++ {
			target := eval.Score(outcome-Loss) * 2 * eval.Disc
			if -r.scout(c.after, 1-target, c.after.empties()) < target || r.interrupted() {
				break
			}
		}
	}
	if r.interrupted() {
		return false
	}
	r.outcome = outcome
	r.publish()
	return true
}
