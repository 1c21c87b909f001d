//go:build !amd64

package search

func (c *children) expand(b board) { c.expandPortable(b) }

func lastReaches(b board, target int) bool {
	return lastReachesPortable(b.mover, b.opponent, target)
}

func prefetch(*bucket) {}
