package text

import (
	"cmp"
	"math"
	"time"

	"othello/ai/coach/review"
	"othello/core"
	"othello/persist"
)

// AsColor is the user's games with one colour.
func AsColor(c core.Color) string { return pick(c, T("As Black"), T("As White")) }

// IPlayed says which side was the user's.
func IPlayed(c core.Color) string { return pick(c, T("I played Black"), T("I played White")) }

// Phase names a third of a game.
func Phase(phase review.Phase) string {
	return [...]string{T("Opening"), T("Midgame"), T("Ending")}[phase]
}

// Discs is a number of discs, rounded.
func Discs(discs float64) string {
	whole := int(math.Round(discs))
	return N(whole, "%d disc", "%d discs", whole)
}

// Date is a day in a list.
func Date(day persist.Date) string {
	switch now := time.Now(); day {
	case persist.DateOf(now):
		return T("Today")
	case persist.DateOf(now.AddDate(0, 0, -1)):
		return T("Yesterday")
	}
	return day.String()
}

// Event says where a game was played, as far as its record does.
func Event(info core.Info) string {
	event, round := Plain(cmp.Or(info.Event, info.Site), longestName), Plain(info.Round, 10)
	if event == "" || round == "" {
		return event
	}
	return T("%s, round %s", event, round)
}

// OwnResult is a known result as one side sees it, with their score first. how is for a game with no score.
func OwnResult(result core.Result, end core.Position, side core.Color) (outcome, how string) {
	lead := result.LeadOf(side)
	outcome = [...]string{T("Lost"), T("Drew"), T("Won")}[1+cmp.Compare(lead, 0)]
	switch {
	case result.Ending == core.Resigned:
		return outcome, T("by resignation")
	case result.Ending == core.OutOfTime:
		return outcome, T("on time")
	case result.Ending == core.OnTheBoard:
		return outcome + " " + score(end.Count(side), end.Count(side.Other())), ""
	case result.WinnerOnly:
		return outcome, ""
	}
	return outcome + " " + score(32+lead/2, 32-lead/2), ""
}

func score(ours, theirs int) string { return Count(ours) + "–" + Count(theirs) }
