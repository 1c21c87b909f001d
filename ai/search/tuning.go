package search

import "math"

var (
	stabilitySlope, stabilityBase, stabilitySpare = 8, -4, 6
	stabilityEmpties                              = 7
	cacheEmpties                                  = 8
	estimateEmpties                               = 11
	tableEmpties                                  = 12
	proofDepthFrom, proofDepthEvery               = 15, 3
	roughDepthLess                                = 0
	valueDepthFrom, valueDepthEvery               = 6, 3
	ample                                         = [4]int{11, 11, 8, 6}
	slope                                         = [4]int{4, 4, 4, 4}
	slack                                         = [4]int{1, 3, 64, 1}
	hopeless                                      = [4]int{4, 8, 64, 64}
	replyW                                        = [4]int{18, 16, 14, 4}
	bend                                          = [4]int{0, 0, 50, 50}
	cornerW                                       = [4]int{2, 0, 0, 0}
	loneW                                         = [4]int{8, 6, 0, 0}
	sqW                                           = [4]int{0, 0, 0, 4}
	largeEmpties                                  = 18
	hintGap                                       = 64
	orderAbove, orderBelow                        = 10, 14
	lookAheadDepth, lookAheadEmpties              = 6, 13
	shareDepth, shareEmpties                      = 7, 14
	probCutEmpties                                = 12
	probCutDepth                                  = 1
	likelyT                                       = 110
	probableT, nearlyT                            = 180, 260
	sureT                                         = 100
	shallowDiv                                    = 6
	endShallowDiv                                 = 8
	reduceDepth, reduceAfter                      = 99, 2
	gateMargin                                    = 0
	aspiration                                    = 96
	solveGap                                      = 12
	proofGap                                      = 12
	mtd                                           = 0
	step                                          = 2
	ladder                                        = [3]int{18, 23, 27}
)

func init() { retune() }

func retune() {
	for i, p := range []*preference{&smallProofs, &mediumProofs, &largeProofs, &bestValues} {
		*p = preference{ample: ample[i] * 64, slope: slope[i], slack: slack[i] * 64, hopeless: hopeless[i] * 64}
		p.costs = newMoveCosts(func(n float64) float64 {
			b := float64(bend[i]) / 100
			return float64(replyW[i]) * ((1-b)*n + b*7*math.Log(n+1))
		}, cornerW[i], loneW[i], sqW[i])
	}
	bareCosts = newMoveCosts(func(n float64) float64 { return 16 * n }, 12, 8, 1)
	leafCosts = newMoveCosts(func(n float64) float64 { return 12 * n }, 32, 4, 8)
}
