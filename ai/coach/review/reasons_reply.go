package review

import (
	"othello/ai/coach/concept"
	"othello/core"
)

var (
	opensQuiet   = phrase("{us}'s new disc on {b} gives {them} a quiet move at {a}.")
	opensTempo   = phrase("{us}'s new disc on {b} gives {them} a tempo at {a}, a move that opens nothing for {us}.")
	opensStrong  = phrase("{us}'s new disc on {b} opens {a} for {them}, and that reply does the damage.")
	keepsItShut  = phrase("After {best}, {them} cannot play there.")
	leavesQuiet  = phrase("It leaves {them} a quiet move at {a}.")
	leavesTempo  = phrase("It leaves {them} a tempo at {a}, a move that opens nothing for {us}.")
	leavesStrong = phrase("{them} was threatening to play {a}, and still can.")
	takesItAway  = phrase("{best} takes that move away.")
	cedesSquare  = phrase("Both sides want the same square, and now {them} gets it.")
	getsThere    = phrase("{best} gets there first.")
	easyQuiet    = phrase("{them} answers with a quiet move at {a}, and {us} must find another move.")
	easyTempo    = phrase("{them} answers with a tempo at {a}, and {us} must find another move.")
	strongReply  = phrase("It makes {a} a strong reply for {them}.")
	bluntsIt     = phrase("After {best}, that reply achieves less.")
	spoilsIt     = phrase("After {best}, that reply would flip frontier discs.")
)

// aboutReply words a claim by the kind of the reply. One of no special kind must prove itself by denial alone.
func (c contrast) aboutReply(quiet, tempo, other Phrase) *claim {
	reply := c.reply()
	why := &claim{kind: concept.Mobility, fault: other, a: reply.Square.Bit(), marks: reply.Square.Bit(), steps: 2, denied: reply.Square.Bit()}
	switch {
	case reply.Square == core.Pass || core.Corners.Has(reply.Square) || c.empties <= lastMoves:
		return nil
	case reply.Tempo():
		why.kind, why.fault = concept.Tempo, tempo
	case reply.Quiet():
		why.kind, why.fault = concept.QuietMove, quiet
	case concept.EdgeOf(reply.Square) != 0:
		why.kind = concept.Edge
	}
	return why
}

// opensReply: the reply is legal only because of the move.
func (c contrast) opensReply() *claim {
	why := c.aboutReply(opensQuiet, opensTempo, opensStrong)
	if why == nil || (c.played[0].Opens()&^c.best[0].After.Moves()&^c.BestSquare().Bit())&why.a == 0 {
		return nil
	}
	if why.merit, why.b = keepsItShut, c.bridge(c.reply().Square); why.fault != opensStrong {
		why.concepts = movePlay
	}
	return why
}

// leavesReply: the reply was there already, and the best move takes it or takes it away.
func (c contrast) leavesReply() *claim {
	why := c.aboutReply(leavesQuiet, leavesTempo, leavesStrong)
	switch {
	case why == nil || c.best[0].After.Moves()&why.a != 0:
		return nil
	case why.a.Has(c.BestSquare()) && c.best[1].Square != c.Square():
		why.fault, why.merit = cedesSquare, getsThere
	case c.played[0].Opens()&why.a == 0 && !why.a.Has(c.BestSquare()):
		why.merit = takesItAway
	default:
		return nil
	}
	return why
}

// allowsEasyReply: the reply costs the opponent nothing, and the reply to the best move does.
func (c contrast) allowsEasyReply() *claim {
	why := c.aboutReply(easyQuiet, easyTempo, "")
	if why == nil || why.fault == "" || c.best[1].Quiet() || c.best[1].Tempo() {
		return nil
	}
	why.concepts = movePlay
	if after := c.best[0].After; why.kind == concept.QuietMove && after.Moves()&why.a != 0 && concept.Play(after, c.reply().Square).Exposes() != 0 {
		why.merit = spoilsIt
	}
	return why
}

// allowsStrongReply: the reply is legal after the best move too, and only denial can show that it matters.
func (c contrast) allowsStrongReply() *claim {
	why := c.aboutReply(strongReply, strongReply, strongReply)
	if why == nil || c.best[0].After.Moves()&why.a == 0 || why.a.Has(c.best[1].Square) {
		return nil
	}
	why.merit = bluntsIt
	return why
}
