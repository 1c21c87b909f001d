package review

import (
	"slices"

	"othello/ai/coach/concept"
	"othello/core"
)

// Why a hint is good.
var (
	onlyMove      = phrase("It is the only legal move.")
	wipesOut      = phrase("It leads to a wipe-out.")
	takesCorner   = phrase("It takes a corner, which can never be flipped.")
	winsCorner    = phrase("It goes on to win the corner {a}.")
	guardsCorner  = phrase("It keeps {them} out of the corner {a}.")
	wedges        = phrase("It is a wedge: {them} cannot flip it along the edge.")
	closesGap     = phrase("It fills the gap in which {them} could wedge.")
	forcesPass    = phrase("It makes {them} pass, so {us} moves again.")
	isSwindle     = phrase("It is a swindle: {them} cannot play {a}, so {us} gets that square too.")
	takesLastMove = phrase("It gets {us} the last move in the marked region.")
	gainsStable   = phrase("It makes stable discs on the edge: {a}.")
	shieldsX      = phrase("{us} controls the diagonal, so {them} cannot answer this X-square by taking the corner.")
	cutsToCorner  = phrase("It puts a disc on the diagonal, and so threatens the corner {a}.")
	onlySafe      = phrase("It is the only safe move: every other one touches an empty corner or hands one over.")
	leavesNoSafe  = phrase("It leaves {them} no safe move.")
	leavesFewSafe = phrase("It leaves {them} short of safe moves, with only {a}.")
	isTempo       = phrase("It is a tempo: it opens no safe move for {them}, who must now find one.")
	flipsInside   = phrase("It is a quiet move: it flips only inside discs.")
	deniesMoves   = phrase("It takes safe moves away: {them} can no longer play {a}.")
	opensNothing  = phrase("It opens no new safe move for {them}.")
	gainsMoves    = phrase("It gains safe moves for later: {us} can now also play {a}.")
	exposesLittle = phrase("It keeps the frontier small: no other safe move leaves fewer discs exposed.")
	takesFirst    = phrase("It takes the square that {them} wants to play next.")
	staysInside   = phrase("It keeps {us}'s discs close together, with few empty squares around them.")
	makesOpen     = phrase("It makes {them} open up the position: the best reply, {a}, flips frontier discs.")
	keepsFlips    = phrase("It flips {a}, which {us} still has at the end of the game.")
	winsBest      = phrase("It wins with best play.")
	losesLeast    = phrase("No move saves the game, and this one loses by the least.")
	looksBest     = phrase("It comes out best when looking ahead.")
)

// merit is the first thing that is true of the best move and in which it does better than the played one.
func (c contrast) merit() claim {
	switch {
	case c.Before.Moves().Count() == 1:
		return claim{kind: concept.Mobility, merit: onlyMove}
	case c.best.wipesOut(c.them):
		return claim{kind: concept.WipeOut, merit: wipesOut, steps: len(c.best)}
	}
	discs := c.Terms().Discs()
	for _, why := range slices.Concat(c.groundGained(), c.movesGained()) {
		var worth float64
		for _, k := range why.concepts {
			worth += discs[k]
		}
		if why.marks != 0 && (why.concepts == nil || worth > 0) {
			return why
		}
	}
	switch kept := c.best[0].Flips() & c.best.end().Discs(c.us) &^ c.played.end().Discs(c.us) &^ c.best.flipped(c.them); {
	case c.Exact && c.best.end().Over() && c.played.end().Over() && kept != 0 && c.empties <= lastMoves+glimpse:
		return claim{kind: concept.Counting, merit: keepsFlips, a: kept, marks: kept}
	case c.Exact && c.Best.Value > 0:
		return claim{merit: winsBest}
	case c.Exact && c.Best.Value < 0:
		return claim{merit: losesLeast}
	}
	return claim{merit: looksBest}
}

// virtue is a merit that holds if it has squares. The model must credit the move for the concepts, if there are any.
func virtue(k concept.Kind, merit Phrase, holds bool, squares core.Bitboard, concepts []concept.Kind) claim {
	if !holds {
		return claim{}
	}
	return claim{kind: k, merit: merit, a: squares, marks: squares, concepts: concepts}
}

// groundGained has the merits that come from corners, edges and regions.
func (c contrast) groundGained() []claim {
	s := c.best[0]
	square, region := s.Square.Bit(), s.Region()
	guarded := s.Before.Passed().Moves() & core.Corners &^ s.After.Moves()
	var won, last claim
	if i := c.cornerWon(c.us, c.best.first(horizon), c.played); i > 0 {
		won = virtue(concept.Corner, winsCorner, true, c.best[i].Square.Bit(), cornerPlay)
		won.steps = i + 1
	}
	if i := c.best.filling(region); i >= 0 && c.empties <= lateGame {
		last = virtue(concept.Parity, takesLastMove, c.small(region) && c.best[i].Mover() == c.us, region, nil)
		last.steps = i + 1
	}
	return []claim{
		virtue(concept.Corner, takesCorner, true, square&core.Corners, nil),
		virtue(concept.Pass, forcesPass, s.After.MustPass(), square, nil),
		virtue(concept.Corner, guardsCorner, c.best.first(horizon).index(c.them, guarded.First()) < 0, guarded.First().Bit(), nil),
		virtue(concept.Wedge, wedges, c.best.first(horizon).end().Discs(c.us).Has(s.Square), s.Wedge(), nil),
		virtue(concept.Swindle, isSwindle, c.best.index(c.us, (region&^square).First()) > 0, s.Swindle()&^square, nil),
		virtue(concept.Diagonal, cutsToCorner, true, cut(s).First().Bit(), nil),
		virtue(concept.Diagonal, shieldsX, s.Shows(concept.XSquare) != 0 && concept.Controlled(s.After, c.us).Has(s.Square) &&
			!s.After.Moves().Has(concept.CornerBeside(s.Square)), diagonalOf(s.Square), nil),
		won, last,
		virtue(concept.Stability, gainsStable, s.Secures().Count() >= 2, s.Secures(), nil),
		virtue(concept.Wedge, closesGap, true, square&concept.Gaps(s.Before, c.us)&s.Before.Passed().Moves(), nil),
	}
}

// movesGained has the merits that come from mobility.
func (c contrast) movesGained() []claim {
	if c.empties <= lastMoves {
		return nil
	}
	s, other, reply := c.best[0], c.played[0], c.best[min(1, len(c.best)-1)]
	square, safe, left := s.Square.Bit(), concept.SafeMoves(s.Before, c.us), concept.SafeMoves(s.After, c.them)
	fewer := left.Count() < concept.SafeMoves(other.After, c.them).Count()
	denied := concept.SafeMoves(s.Before, c.them) &^ s.After.Moves() &^ square
	gained := concept.SafeMoves(s.After, c.us) &^ s.Before.Moves()
	smallest := safe.Has(s.Square) && c.moreExposed() > 0
	for rival := range safe.All() {
		smallest = smallest && concept.FrontierDiscs(concept.Play(s.Before, rival).After, c.us).Count() >= concept.FrontierDiscs(s.After, c.us).Count()
	}
	return []claim{
		virtue(concept.Mobility, onlySafe, safe == square, square, nil),
		virtue(concept.Mobility, leavesNoSafe, fewer && left == 0, square, movePlay),
		virtue(concept.Tempo, isTempo, s.Tempo(), square, movePlay),
		virtue(concept.QuietMove, flipsInside, s.Quiet(), s.Flips(), movePlay),
		virtue(concept.Mobility, leavesFewSafe, fewer && left.Count() <= 2, left, movePlay),
		virtue(concept.Mobility, opensNothing, freed(s) == 0 && freed(other) != 0, square, movePlay),
		virtue(concept.Frontier, exposesLittle, smallest, square, movePlay),
		virtue(concept.Mobility, deniesMoves, denied&other.After.Moves() != 0, denied, movePlay),
		virtue(concept.Mobility, gainsMoves, gained&^other.After.Passed().Moves() != 0, gained, movePlay),
		virtue(concept.Tempo, takesFirst, len(c.played) > 1 && c.reply().Square == s.Square, square, nil),
		virtue(concept.Frontier, staysInside, reach(s.After, c.us).Count()+2 <= reach(other.After, c.us).Count(), square, movePlay),
		virtue(concept.Frontier, makesOpen, reply != s && reply.Exposes().Count() >= 2, reply.Square.Bit(), movePlay),
	}
}
