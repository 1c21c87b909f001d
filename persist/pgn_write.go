package persist

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"othello/core"
)

var pgnEscape = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

var pgnTerminations = map[core.Ending]string{core.Resigned: "resignation", core.OutOfTime: "time forfeit"}

func (pgn) write(out *output, g *core.Game) {
	out.drop(g, LostVariations, LostComments, LostPlace, LostSeats)
	result := outcome(g)
	if !result.WinnerOnly && result.Lead%2 != 0 { // No two counts that make 64 differ by this.
		out.lost[LostResult], result = true, winnerResult(result.Lead)
	}
	info, start, fen := g.Info, g.Root().Position(), ""
	if start != core.Start() {
		fen = fenText(start)
	}
	out.writeTags(func(name, value string) { out.print("[", name, ` "`, pgnEscape.Replace(value), "\"]\n") },
		tag{"Event", cmp.Or(info.Event, "?")}, tag{"Site", info.Site}, tag{"Date", info.Date}, tag{"Round", info.Round},
		tag{"Black", cmp.Or(info.Names[core.Black], "?")}, tag{"White", cmp.Or(info.Names[core.White], "?")},
		tag{"Result", pgnResultText(result)}, tag{"Termination", pgnTerminations[result.Ending]},
		tag{"Variant", out.variantName(g)}, tag{"FEN", fen})
	out.print("\n")
	const movesInLine = 12
	ply := int(start.Turn)
	for i, n := range g.Root().Last().Path() {
		if n.Mover() == core.Black {
			out.print(strconv.Itoa(ply/2+1), ". ")
		} else if i == 0 {
			out.print("1... ")
		}
		out.print(n.Move().String())
		if ply++; ply%movesInLine == 0 {
			out.print("\n")
		} else {
			out.print(" ")
		}
	}
	out.print(pgnResultText(result), "\n\n")
}

func pgnResultText(r core.Result) string {
	switch {
	case !r.Known:
		return "*"
	case r.WinnerOnly && r.Lead > 0:
		return "1-0"
	case r.WinnerOnly && r.Lead < 0:
		return "0-1"
	}
	return fmt.Sprintf("%d-%d", 32+r.Lead/2, 32-r.Lead/2)
}
