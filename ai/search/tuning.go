package search


var (
	stabilitySlope, stabilityBase, stabilitySpare = 8, -8, 6
	stabilityEmpties                              = 6
	cacheEmpties                                  = 7
	estimateEmpties                               = 12
	tableEmpties                                  = 12
	proofDepthFrom, proofDepthEvery               = 18, 3
	roughDepthLess                                = 0
	valueDepthFrom, valueDepthEvery               = 10, 3
	ample                                         = [4]int{11, 11, 8, 3}
	slope                                         = [4]int{4, 4, 8, 0}
	slack                                         = [4]int{1, 3, 64, 1}
	hopeless                                      = [4]int{4, 8, 64, 64}
	rb = [12]int{16,0,12,8,6,8,6,3,2,5,3,2}
	rs = [12]int{18,0,2,8,6,8,6,0,0,0,0,0}
	rm = [12]int{16,0,0,6,5,6,5,0,0,0,0,0}
	rl = [12]int{14,50,0,0,0,0,0,0,0,0,0,0}
	rv = [12]int{4, 50, 18, 0, 0, 0, 0, 12, 8, 28, 6, 8}
	rf = [12]int{12, 0, 32, 4, 3, 4, 3, 36, 16, 40, 24, 16}
	effortPct = 100
	largeEmpties                                  = 16
	hintGap                                       = 0
	orderAbove, orderBelow                        = 10, 14
	lookAheadDepth, lookAheadEmpties              = 4, 13
	shareDepth, shareEmpties                      = 7, 14
	probCutEmpties                                = 12
	probCutDepth                                  = 1
	likelyT                                       = 110
	probableT, nearlyT                            = 180, 260
	sureT                                         = 100
	shallowDiv                                    = 4
	endShallowDiv                                 = 8
	reduceDepth, reduceAfter                      = 4, 2
	gateMargin                                    = 0
	aspiration                                    = 160
	solveGap                                      = 6
	proofGap                                      = 10
	mtd                                           = 0
	step                                          = 2
	ladder                                        = [3]int{18, 23, 27}
)

func init() { retune() }

func retune() {
	for i, p := range []*preference{&smallProofs, &mediumProofs, &largeProofs, &bestValues} {
		*p = preference{ample: ample[i] * 64, slope: slope[i], slack: slack[i] * 64, hopeless: hopeless[i] * 64}
		p.costs = rec([][12]int{rs, rm, rl, rv}[i])
	}
	bareCosts, leafCosts = rec(rb), rec(rf)
}

func rec(a [12]int) moveCosts { return costRecipe{a[0], a[1], a[2], [4]int(a[3:]), [5]int(a[7:])}.costs() }
