package review

import "othello/core"

// conditions has what must hold for each sentence to be true.
var conditions = map[Phrase]condition{
	xSquareNow: all(isOn(core.XSquares), aIsOpened, theyPlayA), xSquareCut: all(isOn(core.XSquares), theyPlayB, bOpensA, theyPlayA),
	cSquareNow: all(isOn(core.CSquares), aIsOpened, theyPlayA), cSquareFalls: all(isOn(core.CSquares), theyPlayB, bOpensA, theyPlayA),
	xSquareRisk: isOn(core.XSquares), cSquareRisk: isOn(core.CSquares),
	opensCorner: all(aIsCorner, aIsOpened, bIsBridge, theyPlayA), leavesCorner: all(aIsCorner, aWasThere), guardsIt: aIsDenied,
	forcedToGive: all(wePlayB, bOpensA, theyPlayA, func(s said) bool { return safe(s.played[s.played.playedBy(s.us, s.B)]) == 0 }),
	cornerFalls:  all(aIsCorner, theyPlayB, bOpensA, theyPlayA), cornerGoes: all(aIsCorner, wePlayB, bOpensA, theyPlayA),
	passesCorner: bestIsCorner, takesIt: bestIsCorner, missesCorner: all(aIsCorner, weWouldPlayA), winsIt: weWouldPlayA,

	leavesGap: theyWedge, letsWedge: theyWedge, wedgeWins: all(theyWedge, theyPlayB), missesWedge: weWedge, wedgesIn: weWedge, wedgesAtOnce: bestIsWedge,
	unbalances: func(s said) bool {
		return (s.marks&s.shown.Discs(s.us)&core.Edges).Count() == 5 && s.A&core.Corners&s.shown.Empties() != 0 && !touches(s.A.First(), s.marks)
	},
	forcedCSquare: func(s said) bool {
		return s.played.playedBy(s.us, s.A&core.CSquares) > 0 && touches(s.A.First(), s.shown.Empties()&core.Corners)
	},
	cedesEdge: func(s said) bool { return stableOnEdge(s, s.them) }, missesEdge: weSecure, securesEdge: weSecure,
	cedesDiagonal:  func(s said) bool { return shielded(s.played, s.them, s.A) },
	missesDiagonal: weShield, holdsDiagonal: weShield, cutsDiagonal: bestCuts,
	missesCut: func(s said) bool { return s.marks&s.played[1].Discs(s.us) == 0 },

	opensQuiet: all(aIsReply, aIsOpened, bIsBridge, aIsQuiet), opensTempo: all(aIsReply, aIsOpened, bIsBridge, aIsTempo),
	opensStrong: all(aIsReply, aIsOpened, bIsBridge), keepsItShut: aIsDenied,
	leavesQuiet: all(aWasThere, aIsQuiet), leavesTempo: all(aWasThere, aIsTempo), leavesStrong: all(aWasThere, aIsReply), takesItAway: aIsDenied,
	cedesSquare: aIsReply, getsThere: func(s said) bool { return s.A.Has(s.BestSquare()) },
	easyQuiet: all(aIsReply, aIsQuiet), easyTempo: all(aIsReply, aIsTempo), strongReply: aIsReply,
	spoilsIt: func(s said) bool { return exposed(s.best[1], s.A.First()) != 0 },
	bluntsIt: func(s said) bool { return s.A&s.best[1].Moves() != 0 && s.best.playedBy(s.them, s.A) != 1 },

	buildsWall: func(s said) bool {
		return s.marks == between(s.A.First(), s.B.First()) && s.marks.Count() >= 4 && s.marks&^s.played[1].Frontier(s.us) == 0
	},
	freesOpponent: aIsOpened, freesStuck: all(aIsOpened, func(s said) bool { return safe(s.Before.Passed()).Count() <= 2 }),
	opensNone: bestOpensNone, opensFewer: func(s said) bool { return s.B == opened(s.Before, s.BestSquare()) && s.B.Count() < s.A.Count() },
	exposesDiscs: func(s said) bool { return s.A != 0 && s.A == exposed(s.Before, s.Square()) }, staysQuiet: bestIsQuiet,
	exposesFewer: func(s said) bool { return countFrontier(s.us)(s.best[1]) < countFrontier(s.us)(s.played[1]) },
	sticksOut:    func(s said) bool { return s.A&^s.played[1].Discs(s.us)|s.A&s.Before.Mover == 0 }, staysCompact: compact,
	wastesTempo: all(aIsOpened, bestOpensNone), usesTempo: bestOpensNone,
	losesAccess: func(s said) bool { return s.A != 0 && s.A&^s.Before.Moves()|s.A&s.played[1].Passed().Moves() == 0 },
	keepsAccess: func(s said) bool { return s.A&^s.best[1].Passed().Moves() == 0 },
	runsOut:     all(theyPlayB, func(s said) bool { return safe(s.shown.WithTurn(s.us)) == 0 }), runsShort: all(theyPlayB, leftOnlyA),
	easesPressure: func(s said) bool { return safe(s.shown.WithTurn(s.them)).Count() <= 2 },
	squeezesOut:   func(s said) bool { return safe(s.shown.WithTurn(s.them)) == 0 }, squeezes: leftOnlyA,
	leavesChoice: func(s said) bool {
		return s.A&^safe(s.played[1]) == 0 && safe(s.played[1]).Count() > safe(s.best[1]).Count()
	},
	narrowsChoice: all(theyPlayB, leftOnlyA), keepsChoice: func(s said) bool { return safe(s.best[2]).Count() > s.A.Count() },
	mustOpen: func(s said) bool {
		i := s.played.playedBy(s.us, s.A)
		return i == s.played.playedBy(s.them, s.B)+1 && exposed(s.played[i], s.A.First()).Count() >= 2
	},

	allowsWipeOut: func(s said) bool { return s.shown.Discs(s.us) == 0 }, missesWipeOut: bestWipesOut,
	allowsSwindle: func(s said) bool { return swindled(s.played, s.them, s) }, missesSwindle: weSwindle, swindles: weSwindle,
	entersEven:    all(theyFill, func(s said) bool { return s.marks.Has(s.Square()) && s.marks.Count()%2 == 0 }),
	losesLastMove: theyFill, keepsLastMove: weWouldFill,
	mustPass: func(s said) bool {
		return s.played[s.played.playedBy(s.them, s.A)+1].MustPass() && !s.best.passes(s.us)
	},
	missesPass: bestPasses, makesPass: func(s said) bool { return s.best[s.best.playedBy(s.us, s.A)+1].MustPass() },
	countEdge: fewerOnLine, countDiagonal: fewerOnLine, countLine: fewerOnLine,
	countQuarter: func(s said) bool { return s.fewerOn(s.A.Grown().Grown().Grown()) },

	onlyMove: func(s said) bool { return s.Before.Moves().Count() == 1 }, wipesOut: bestWipesOut,
	takesCorner: bestIsCorner, winsCorner: all(aIsCorner, weWouldPlayA), wedges: bestIsWedge,
	guardsCorner: all(aIsCorner, aIsDenied, func(s said) bool { return s.A&s.Before.Passed().Moves() != 0 }),
	closesGap: func(s said) bool {
		after, err := s.Before.Passed().Play(s.BestSquare())
		return err == nil && isWedge(after, s.BestSquare())
	},
	forcesPass: func(s said) bool { return s.best[1].MustPass() }, isSwindle: all(aIsDenied, weWouldPlayA), takesLastMove: weWouldFill,
	gainsStable: func(s said) bool { return s.A&^s.best[1].Stable(s.us)|s.A&s.Before.Stable(s.us) == 0 },
	shieldsX:    func(s said) bool { return shielded(s.best, s.us, s.BestSquare().Bit()) }, cutsToCorner: bestCuts,
	onlySafe:     func(s said) bool { return safe(s.Before) == s.BestSquare().Bit() },
	leavesNoSafe: func(s said) bool { return safe(s.best[1]) == 0 }, leavesFewSafe: leftOnlyA,
	isTempo: bestOpensNone, opensNothing: bestOpensNone, flipsInside: bestIsQuiet, staysInside: compact,
	deniesMoves: all(aIsDenied, func(s said) bool { return s.A&^safe(s.Before.Passed()) == 0 }),
	gainsMoves:  func(s said) bool { return s.A&^safe(s.best[1].Passed())|s.A&s.Before.Moves() == 0 },
	exposesLittle: func(s said) bool {
		for other := range safe(s.Before).All() {
			if after, _ := s.Before.Play(other); countFrontier(s.us)(after) < countFrontier(s.us)(s.best[1]) {
				return false
			}
		}
		return true
	},
	takesFirst: func(s said) bool { return s.played.playedBy(s.them, s.BestSquare().Bit()) == 1 },
	makesOpen:  func(s said) bool { return s.best.playedBy(s.them, s.A) == 1 && exposed(s.best[1], s.A.First()) != 0 },
	keepsFlips: func(s said) bool { return s.A&^(s.Before.Flips(s.BestSquare())&s.best.end().Discs(s.us)) == 0 },
	winsBest:   func(s said) bool { return s.Exact && s.best.end().Lead(s.us) > 0 },
	losesLeast: func(s said) bool { return s.Exact && s.best.end().Lead(s.us) < 0 },
	looksBest:  func(s said) bool { return s.Before.Moves().Count() > 1 },

	wouldWin:  func(s said) bool { return s.Exact && s.MoveReview.Best.Value > 0 && s.Played.Value <= 0 },
	wouldDraw: func(s said) bool { return s.Exact && s.MoveReview.Best.Value == 0 },
	keptLead:  func(s said) bool { return s.MoveReview.Best.Value > 0 && s.Played.Value <= 0 },
	heldGame:  func(s said) bool { return s.MoveReview.Best.Value > -2 && s.Played.Value <= -2 },
	wasBetter: func(s said) bool { return s.Loss() > 0 },
}
