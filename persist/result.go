package persist

import (
	"cmp"
	"strconv"
	"strings"

	"othello/core"
)

// leadResult is the result with Black ahead by lead discs. An impossible lead is no result.
func leadResult(lead int) core.Result {
	if lead < -64 || lead > 64 {
		return core.Result{}
	}
	return core.Result{Known: true, Lead: lead}
}

// winnerResult is the result that keeps only the sign of Black's lead.
func winnerResult(lead int) core.Result {
	return core.Result{Known: true, Lead: cmp.Compare(lead, 0), WinnerOnly: lead != 0}
}

// endedBy says how a game came to a result that has a winner. The margin of such a game means nothing.
func endedBy(r core.Result, how core.Ending) core.Result {
	if how == core.AsRecorded || r.Lead == 0 {
		return r
	}
	r = winnerResult(r.Lead)
	r.Ending = how
	return r
}

// endingOfLetter reads the R or T with which GGF and SGF mark a result, or the word that it starts.
func endingOfLetter(mark string) core.Ending {
	switch strings.ToUpper(head(mark, 1)) {
	case "R":
		return core.Resigned
	case "T":
		return core.OutOfTime
	}
	return core.AsRecorded
}

// endingOfWords reads a phrase such as "time forfeit" or "LOSE:RESIGN".
func endingOfWords(phrase string) core.Ending {
	switch phrase = strings.ToLower(phrase); {
	case strings.Contains(phrase, "resign"):
		return core.Resigned
	case strings.Contains(phrase, "time"):
		return core.OutOfTime
	}
	return core.AsRecorded
}

func endedOffTheBoard(r core.Result) bool {
	return r.Ending == core.Resigned || r.Ending == core.OutOfTime
}

// followsFrom reports whether a recorded result says nothing that the last position does not.
func followsFrom(r core.Result, end core.Position) bool {
	return !r.Known || core.Outcome(r, end).Ending == core.OnTheBoard
}

// outcome is the result to write: the recorded one or, without one, that of a finished main line.
func outcome(g *core.Game) core.Result {
	switch r := g.Info.Result; {
	case !r.Known && g.Finished():
		return leadResult(g.Result().Lead)
	case endedOffTheBoard(r):
		return endedBy(r, r.Ending)
	}
	return g.Info.Result
}

// countsResult is the official result for two disc counts: the empty squares go to the winner.
func countsResult(black, white int) core.Result {
	if black < 0 || white < 0 || black+white == 0 || black+white > 64 {
		return core.Result{}
	}
	return leadResult(core.FinalLead(1<<black-1, 1<<white-1))
}

// parseScore reads a result that puts Black first: "34-30", "1-0", "0-1" or "1/2-1/2".
func parseScore(text string) (core.Result, bool) {
	if text == "1/2-1/2" {
		return leadResult(0), true
	}
	first, second, _ := strings.Cut(text, "-")
	black, errBlack := strconv.Atoi(trimSpace(first))
	white, errWhite := strconv.Atoi(trimSpace(second))
	switch {
	case errBlack != nil || errWhite != nil:
		return core.Result{}, false
	case black+white == 1:
		return winnerResult(black - white), true
	}
	return countsResult(black, white), true
}
