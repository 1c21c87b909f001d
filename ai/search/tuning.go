package search

import "math"

var (
	stabilitySlope, stabilityBase, stabilitySpare = 8, -4, 6
	stabilityEmpties                              = 7
	cacheEmpties                                  = 8
	estimateEmpties                               = 10
	tableEmpties                                  = 12
	proofDepthFrom, proofDepthEvery               = 15, 3
	valueDepthFrom, valueDepthEvery               = 6, 3
	proofAmple                                    = [3]int{6, 6, 6}
	proofSlope                                    = [3]int{4, 4, 4}
	proofCost                                     = [3]int{2, 1, 0}
	proofReply                                    = [3]int{16, 24, 28}
	valueReply                                    = 8
	orderAbove, orderBelow                        = 10, 14
	lookAheadDepth, lookAheadEmpties              = 6, 13
	shareDepth, shareEmpties                      = 7, 14
	probCutEmpties                                = 12
	likelyT                                       = 110
	shallowDiv                                    = 6
	endShallowDiv                                 = 8
	reduceDepth, reduceAfter                      = 99, 2
	gateMargin                                    = 0
	aspiration                                    = 96
	solveGap                                      = 12
	mtd                                           = 0
	ladder                                        = [3]int{18, 23, 27}
)

// replyCost grows with the logarithm of the replies, as the logarithm of the tree's size does.
var replyCost = func() (table [64]int16) {
	for n := range table {
		table[n] = int16(256 * math.Log2(float64(n+1)))
	}
	return table
}()
