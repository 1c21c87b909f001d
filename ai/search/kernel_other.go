//go:build !amd64

package search

import "othello/core"

func (c *children) expand(b board, costs *moveCosts) {
	c.playPortable(b)
	c.rankAll(b, costs)
}

func lastReaches(mover, opponent core.Bitboard, target int) bool {
	return lastReachesPortable(mover, opponent, target)
}

func prefetch(*bucket) {}
