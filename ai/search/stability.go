package search

import "othello/core"

// outOfReach reports whether the opponent's stable discs keep the mover's lead below target.
func (b board) outOfReach(target, empties int) bool {
	needed := (64-target)/2 + 1
	return target >= stabilitySlope*empties/4+stabilityBase && b.opponent.Count() >= needed+stabilitySpare &&
		core.Stable(b.opponent, b.mover).Count() >= needed
}
