package search

import "othello/core"

// moveCosts guesses, without the network, how unattractive a move is.
type moveCosts struct {
	// replies is indexed by the number that the move leaves, and region by the number of
	// empty squares in the move's quadrant.
	replies, region, square [64]uint8
	cornerReply             int
}

var bareCosts, leafCosts moveCosts

func newMoveCosts(replies func(n float64) float64, cornerReply, crowded, square int) moveCosts {
	// From a corner, by the distance from each of its edges.
	risks := [3][3]int{{0, 3, 2}, {3, 5, 3}, {2, 3, 2}}
	c := moveCosts{cornerReply: cornerReply}
	for s := range core.Pass {
		c.square[s] = uint8(square * risks[min(s.Row(), 7-s.Row(), 2)][min(s.Column(), 7-s.Column(), 2)])
	}
	for n := range 64 {
		c.replies[n] = uint8(min(replies(float64(n)), 255))
		if n > 1 {
			c.region[n] = uint8(crowded - n%2*crowded/4)
		}
	}
	return c
}

func quadrant(s core.Square) core.Bitboard { return 0x0f0f0f0f << (s & 0x24) }

func (c *moveCosts) of(s core.Square, empty, replies core.Bitboard) int {
	return int(c.replies[replies.Count()%64]) + c.cornerReply*(replies&core.Corners).Count() +
		int(c.square[s%64]) + int(c.region[(empty&quadrant(s)).Count()%64])
}
