package persist

import "othello/core"

// Loss is something in a game that a format cannot keep: an English noun phrase.
type Loss string

// What formats drop.
const (
	LostHistory    Loss = "the move history"
	LostVariations Loss = "variations"
	LostComments   Loss = "comments"
	LostReview     Loss = "the review"
	LostClock      Loss = "the clock"
	LostPlace      Loss = "the current place in the game"
	LostSeats      Loss = "who plays each side"
	LostLevel      Loss = "the exact level"
	LostNames      Loss = "the players' names"
	LostEvent      Loss = "the event and round"
	LostSiteDate   Loss = "the site and date"
	LostResult     Loss = "the recorded result"
	LostEnding     Loss = "how the game ended"
	LostDealt      Loss = "which moves were dealt"
	LostCharacters Loss = "some characters in names"
)

// Losses lists every Loss, the weightiest first.
func Losses() []Loss {
	return []Loss{
		LostHistory, LostVariations, LostComments, LostReview, LostClock, LostPlace, LostSeats, LostLevel,
		LostNames, LostEvent, LostSiteDate, LostResult, LostEnding, LostDealt, LostCharacters,
	}
}

// touches reports whether the game has any of what the loss names.
func (l Loss) touches(g *core.Game) bool {
	switch l {
	case LostHistory:
		return g.Root().Next() != nil
	case LostVariations:
		return anyNode(g, func(n *core.Node) bool { return len(n.Variations()) > 0 })
	case LostComments:
		return anyNode(g, func(n *core.Node) bool { return n.Comment != "" })
	case LostReview:
		return anyNode(g, func(n *core.Node) bool { return n.Review != nil })
	case LostClock:
		return g.Clock.Timed()
	case LostPlace:
		return g.Current() != g.Root().Last()
	case LostSeats:
		return g.Seats != [2]core.Seat{}
	case LostNames:
		return g.Info.Names != [2]string{}
	case LostEvent:
		return g.Info.Event != "" || g.Info.Round != ""
	case LostSiteDate:
		return g.Info.Site != "" || g.Info.Date != ""
	case LostResult:
		return !followsFrom(g.Info.Result, g.Root().Last().Position())
	case LostDealt:
		return g.Info.Dealt > 0
	default:
		return true
	}
}

func anyNode(g *core.Game, test func(*core.Node) bool) bool {
	found := false
	g.Root().Walk(func(n *core.Node) { found = found || test(n) })
	return found
}
