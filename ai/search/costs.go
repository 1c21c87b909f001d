package search

import (
	"math"

	"othello/core"
)

// moveCosts guesses, without the network, how unattractive a move is.
type moveCosts struct {
	// replies is indexed by the number that the move leaves, and region by the number of
	// empty squares in the move's quadrant.
	replies, region, square [64]uint8
	cornerReply             int
}

var (
	// bareCosts orders small endings, where an estimate would cost more than it saves.
	bareCosts = costRecipe{reply: 16, cornerReply: 12, region: [4]int{8, 6, 8, 6}, square: [5]int{3, 2, 5, 3, 2}}.costs()
	// leafCosts orders the last moves of a midgame search.
	leafCosts = costRecipe{reply: 12, cornerReply: 32, region: [4]int{4, 3, 4, 3}, square: [5]int{36, 16, 40, 24, 16}}.costs()
)

// costRecipe is the few numbers that a moveCosts is made from.
type costRecipe struct {
	// reply is the cost of each reply. Of that, bend per cent grows only with their logarithm.
	reply, bend, cornerReply int
	// region is by the empty squares of the quadrant: two, three, more and even, more and odd.
	region [4]int
	// square is for a C-square, another of the edge, an X-square, another of the second ring, and the centre.
	square [5]int
}

func (r costRecipe) costs() moveCosts {
	c, bend := moveCosts{cornerReply: r.cornerReply}, float64(r.bend)/100
	// From a corner, by the distance from each of its edges.
	k := r.square
	squares := [3][3]int{{0, k[0], k[1]}, {k[0], k[2], k[3]}, {k[1], k[3], k[4]}}
	for s := range core.Pass {
		c.square[s] = uint8(squares[min(s.Row(), 7-s.Row(), 2)][min(s.Column(), 7-s.Column(), 2)])
	}
	for n := range 64 {
		c.replies[n] = uint8(min(float64(r.reply)*((1-bend)*float64(n)+bend*7*math.Log(float64(n+1))), 255))
		if n > 1 {
			c.region[n] = uint8(r.region[min(n-2, 2+n%2)])
		}
	}
	return c
}

func quadrant(s core.Square) core.Bitboard { return 0x0f0f0f0f << (s & 0x24) }

func (c *moveCosts) of(s core.Square, empty, replies core.Bitboard) int {
	return int(c.replies[replies.Count()%64]) + c.cornerReply*(replies&core.Corners).Count() +
		int(c.square[s%64]) + int(c.region[(empty&quadrant(s)).Count()%64])
}
