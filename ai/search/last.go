package search

import "othello/core"

// lastEmpties is where the solver stops listing moves and tries the empty squares directly.
const lastEmpties = 4

// lastReaches reports whether the mover can finish with a lead of at least target, which is even,
// from exactly lastEmpties empty squares.
func lastReaches(mover, opponent core.Bitboard, target int) bool {
	if reached, moved := tryLast(mover, opponent, target); moved {
		return reached
	}
	if reached, moved := tryLast(opponent, mover, 2-target); moved {
		return !reached
	}
	return core.FinalLead(mover, opponent) >= target
}

// leadNeeded lowers a positive target by the last square, which star.lastLead may leave out.
// The opponent then needs 1 minus that.
func leadNeeded(target int) int { return target - min(max(target, 0), 1) }

// prefer narrows a set to the preferred squares, if it has any.
func prefer(set, preferred core.Bitboard) core.Bitboard {
	if set&preferred != 0 {
		set &= preferred
	}
	return set
}

func firstStar(set core.Bitboard) *star { return &stars[set.First()%64] }

// tryLastPortable is lastReaches, but gives up if the mover must pass. It tries lone squares first.
func tryLastPortable(mover, opponent core.Bitboard, target int) (reached, moved bool) {
	empty, needed := ^(mover | opponent), leadNeeded(target)
	lone := empty &^ empty.Around()
	a := firstStar(prefer(empty, lone))
	b := firstStar(prefer(empty^a.bit, lone))
	c := firstStar(empty ^ a.bit ^ b.bit)
	d := firstStar(empty ^ a.bit ^ b.bit ^ c.bit)
	for range 4 {
		if flips := a.flips(mover & a.sees(b) & a.sees(c) & a.sees(d)); flips != 0 {
			if moved = true; !threeReach(opponent^flips, mover|flips|a.bit, 1-needed, b, c, d, false) {
				return true, true
			}
		}
		a, b, c, d = b, c, d, a
	}
	return false, moved
}

// quadrantBits are those of a square that tell its quadrant.
const quadrantBits = 0x24

// threeReach starts with the square that is alone in its quadrant.
func threeReach(mover, opponent core.Bitboard, needed int, a, b, c *star, passed bool) bool {
	if (a.square^b.square)&quadrantBits == 0 {
		a, c = c, a
	}
	if (a.square^c.square)&quadrantBits == 0 {
		a, b = b, a
	}
	moved := false
	for range 3 {
		if flips := a.flips(mover & a.sees(b) & a.sees(c)); flips != 0 {
			if moved = true; !twoReach(opponent^flips, mover|flips|a.bit, 1-needed, b, c, false) {
				return true
			}
		}
		a, b, c = b, c, a
	}
	switch {
	case moved:
		return false
	case passed:
		return core.FinalLead(mover, opponent) >= needed
	}
	return !threeReach(opponent, mover, 1-needed, a, b, c, true)
}

// twoReach plays both orders, which is cheaper than a branch that cannot be predicted.
func twoReach(mover, opponent core.Bitboard, needed int, a, b *star, passed bool) bool {
	flipsA, flipsB := a.flips(mover&a.sees(b)), b.flips(mover&b.sees(a))
	if flipsA|flipsB == 0 {
		if passed {
			return core.FinalLead(mover, opponent) >= needed
		}
		return !twoReach(opponent, mover, 1-needed, a, b, true)
	}
	afterA, afterB := b.lastLead(opponent^flipsA), a.lastLead(opponent^flipsB)
	if flipsA == 0 {
		afterA = afterB
	}
	if flipsB == 0 {
		afterB = afterA
	}
	return -min(afterA, afterB) >= needed
}

// fewReach is lastReaches for any number of empty squares. It is slow, but only a principal line needs it.
func fewReach(b board, target int) bool {
	if b.moves == 0 {
		if next := b.passed(); next.moves != 0 {
			return !fewReach(next, 2-target)
		}
		return core.FinalLead(b.mover, b.opponent) >= target
	}
	for s := range b.moves.All() {
		if flips := core.Flips(b.mover, b.opponent, s); !fewReach(newBoard(b.opponent^flips, b.mover|flips|s.Bit()), 2-target) {
			return true
		}
	}
	return false
}
