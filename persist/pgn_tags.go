package persist

import (
	"cmp"
	"fmt"
	"strings"

	"othello/core"
)

var pgnUnescape = strings.NewReplacer(`\\`, `\`, `\"`, `"`)

// readTag ends a value at a quote before a bracket, since some sites do not escape quotes.
func (g *pgnGame) readTag() *Fault {
	name := tagName(g.rest)
	if name == "" || g.played() > 0 || len(g.branches) > 0 {
		return newFault(Unexpected, g.rest)
	}
	_, text, _ := strings.Cut(g.rest, `"`)
	for i := 0; i < len(text) && text[i] != '\n'; i++ {
		if text[i] == '\\' {
			i++
		} else if text[i] == '"' && strings.HasPrefix(skipSpace(text[i+1:]), "]") {
			if fault := g.takeTag(name, trimSpace(pgnUnescape.Replace(text[:i]))); fault != nil {
				return fault
			}
			g.rest = skipSpace(text[i+1:])[1:]
			return nil
		}
	}
	return newFault(CutOff)
}

func (g *pgnGame) takeTag(name, value string) *Fault {
	if value == "" || value == "?" || value == "-" || value == "????.??.??" {
		return nil
	}
	switch strings.ToLower(name) {
	case "black":
		g.info.Names[core.Black] = value
	case "white":
		g.info.Names[core.White] = value
	case "event":
		g.info.Event = value
	case "site":
		g.info.Site = value
	case "round":
		g.info.Round = value
	case "date":
		g.info.Date = cmp.Or(g.info.Date, value)
	case "result":
		g.score = value
		g.info.Result, _ = parseScore(value)
	case "termination":
		g.ending = endingOfWords(value)
	case "timecontrol":
		g.fromServer = true
	case "variant":
		if strings.Contains(strings.ToLower(value), "anti") {
			return newFault(Unsupported, value)
		}
		g.takeVariant(value)
	case "fen":
		start, ok := parseFEN(value)
		if !ok {
			return newFault(BadBoard)
		}
		g.begin(start)
		g.setUp = true
	}
	return nil
}

// scoreCountsBoard reports whether the Result tag is just the discs on an unfinished board. Servers
// write that for a resignation, whoever it was that resigned.
func (g *pgnGame) scoreCountsBoard() bool {
	p := g.position
	return g.score != "" && !p.Over() && g.score == fmt.Sprintf("%d-%d", p.Count(core.Black), p.Count(core.White))
}

// isWhole reports whether moves that no result closes are still a game. A server closes those that
// were played out, so its tags must allow for an early end.
func (g *pgnGame) isWhole() bool {
	switch {
	case g.played() == 0:
		return false
	case !g.fromServer || g.position.Over() || g.scoreCountsBoard():
		return true
	case g.hasOnlyWinner() && g.ending != core.AsRecorded:
		return true
	case g.hasOnlyWinner() || g.ending != core.AsRecorded || g.score == "*":
		g.assume(MayBeCutOff, "")
		return true
	}
	return false
}

func (g *pgnGame) hasOnlyWinner() bool {
	r := g.info.Result
	return r.WinnerOnly || r.Lead == 64 || r.Lead == -64
}

func (g *pgnGame) settleResult() {
	if g.scoreCountsBoard() {
		g.info.Result = core.Result{}
	} else if g.hasOnlyWinner() { // Disc counts do not say who gave up.
		g.info.Result = endedBy(g.info.Result, g.ending)
	}
}
