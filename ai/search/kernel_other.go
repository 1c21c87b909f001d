//go:build !amd64

package search

import "othello/core"

func (c *children) expand(b board, costs *moveCosts) { c.expandPortable(b, costs) }

func tryLast(mover, opponent core.Bitboard, target int) (reached, moved bool) {
	return tryLastPortable(mover, opponent, target)
}

func prefetch(*bucket) {}
