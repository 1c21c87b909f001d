package search

import "othello/core"

// outOfReach reports whether the opponent's stable discs keep the mover's lead below target.
// It looks only where that is likely: the target is high, and the opponent has discs to spare.
func (b board) outOfReach(target, empties int) bool {
	needed := (64-target)/2 + 1
	return target >= 2*empties-4 && b.opponent.Count() >= needed+8 &&
		core.Stable(b.opponent, b.mover).Count() >= needed
}
