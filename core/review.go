package core

import (
	"cmp"
	"math"
)

// MoveReview is what a review found out about one move. Nothing changes it once it is on a Node.
type MoveReview struct {
	// Played starts with the move itself, and Best with the best move, which may be the same one.
	Played, Best Forecast
	// Depth is the number of moves that the search looked ahead.
	Depth int
	// Exact says that both values are proved.
	Exact bool
	// Confidence is that of a selective search, in percent.
	Confidence int
	// Effort ranks the review that this is part of: a greater one replaces it. It is zero in the first release's.
	Effort int
	// Reason names what accounts for the loss, if anything was found to.
	Reason string
}

// Outranks reports whether a review should replace another, which may be nil.
func (v *MoveReview) Outranks(other *MoveReview) bool {
	switch {
	case other == nil:
		return true
	case (v.Effort == 0) != (other.Effort == 0):
		return other.Effort == 0
	}
	return !other.Exact && (v.Exact || cmp.Or(v.Depth-other.Depth, v.Confidence-other.Confidence) > 0)
}

// Forecast is a move, the best play found after it, and what that is worth.
type Forecast struct {
	// Moves leaves out passes.
	Moves []Square
	// Value is the final lead in discs for the side that makes the first move.
	Value float64
}

// Fits reports whether a review could have said this of a move from a position.
func (v *MoveReview) Fits(before Position, move Square) bool {
	return v.Played.fits(before, v.Exact) && v.Best.fits(before, v.Exact) &&
		v.Depth >= 1 && v.Depth <= 64 && v.Confidence >= 0 && v.Confidence <= 100 && v.Played.Moves[0] == move &&
		(v.Best.Value == v.Played.Value || v.Best.Value > v.Played.Value && v.Best.Moves[0] != move)
}

func (f Forecast) fits(p Position, exact bool) bool {
	if len(f.Moves) == 0 || !(math.Abs(f.Value) <= 64) || exact && math.Mod(f.Value, 2) != 0 {
		return false
	}
	for _, s := range f.Moves {
		var err error
		if p, err = p.Advance(s); err != nil || s == Pass {
			return false
		}
	}
	return true
}
