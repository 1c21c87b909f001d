package persist

import (
	"cmp"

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

// followsFrom reports whether a recorded result says nothing that the last position does not.
func followsFrom(r core.Result, end core.Position) bool {
	lead := end.Lead(core.Black)
	return !r.Known || end.Over() && (r == leadResult(lead) || r == winnerResult(lead))
}
