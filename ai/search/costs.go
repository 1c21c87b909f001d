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
	// anchored is taken off for each edge disc that the player then has beside a corner of their own.
	cornerReply, anchored int
}

const (
	// mostReplies is where more replies stop costing more.
	mostReplies = 31
	// The lower square of each pair of a corner and its neighbour.
	rowPairs, columnPairs = 0x4100000000000041, 0x0081000000000081
)

var (
	// bareCosts orders small endings, where an estimate would cost more than it saves.
	bareCosts = costRecipe{reply: 16, bend: 30, cornerReply: 10, anchored: 13, region: [4]int{7, 4, 7, 6}, square: [5]int{4, 2, 5, 2, 2}}.costs()
	// leafCosts orders the last moves of a midgame search.
	leafCosts = costRecipe{reply: 12, cornerReply: 32, region: [4]int{4, 3, 4, 3}, square: [5]int{36, 16, 40, 24, 16}}.costs()
)

// costRecipe is the few numbers that a moveCosts is made from.
type costRecipe struct {
	// reply is the cost of each reply. Of that, bend per cent grows only with their logarithm.
	reply, bend, cornerReply, anchored int
	// region is by the empty squares of the quadrant: two, three, more and even, more and odd.
	region [4]int
	// square is for a C-square, another of the edge, an X-square, another of the second ring, and the centre.
	square [5]int
}

func (r costRecipe) costs() moveCosts {
	c, bend := moveCosts{cornerReply: r.cornerReply, anchored: r.anchored}, float64(r.bend)/100
	// From a corner, by the distance from each of its edges.
	k := r.square
	squares := [3][3]int{{0, k[0], k[1]}, {k[0], k[2], k[3]}, {k[1], k[3], k[4]}}
	for s := range core.Pass {
		c.square[s] = uint8(squares[min(s.Row(), 7-s.Row(), 2)][min(s.Column(), 7-s.Column(), 2)])
	}
	for n := range 64 {
		replies := float64(min(n, mostReplies))
		c.replies[n] = uint8(min(float64(r.reply)*((1-bend)*replies+bend*7*math.Log(replies+1)), 255))
		if n > 1 {
			c.region[n] = uint8(r.region[min(n-2, 2+n%2)])
		}
	}
	return c
}

func quadrant(s core.Square) core.Bitboard { return 0x0f0f0f0f << (s & quadrantBits) }

func (c *moveCosts) of(s core.Square, empty core.Bitboard, child board) int {
	own := child.opponent
	anchored := own&(own>>1)&rowPairs | own&(own>>8)&columnPairs<<2
	return int(c.replies[child.moves.Count()%64]) + c.cornerReply*(child.moves&core.Corners).Count() +
		int(c.square[s%64]) + int(c.region[(empty&quadrant(s)).Count()%64]) - c.anchored*anchored.Count()
}
