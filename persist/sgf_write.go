package persist

import (
	"strconv"
	"strings"

	"othello/core"
)

var sgfEscape = strings.NewReplacer(`\`, `\\`, `]`, `\]`)

func (sgf) write(out *output, g *core.Game) {
	out.drop(g, LostPlace, LostSeats)
	out.print("(;GM[2]FF[4]CA[UTF-8]SZ[8]")
	out.writeTags(func(name, value string) { out.print(name, "[", sgfEscape.Replace(value), "]") },
		tag{"PB", g.Info.Names[core.Black]}, tag{"PW", g.Info.Names[core.White]},
		tag{"EV", g.Info.Event}, tag{"RO", g.Info.Round}, tag{"PC", g.Info.Site}, tag{"DT", g.Info.Date},
		tag{"ON", out.variantName(g)}, tag{"RE", sgfResultText(outcome(g))})
	if start := g.Root().Position(); start != core.Start() {
		for _, c := range core.Colors {
			out.print("A", moveNames[c])
			for s := range start.Discs(c).All() {
				out.print("[", s.String(), "]")
			}
			if start.Count(c) == 0 {
				out.print("[]")
			}
		}
		out.print("PL[", moveNames[start.Turn], "]")
	}
	writeSGFNode(out, g.Root())
	out.print(")\n")
}

// writeSGFNode writes a node's comment and everything below it.
func writeSGFNode(out *output, n *core.Node) {
	if n.Comment != "" {
		out.print("C[", sgfEscape.Replace(n.Comment), "]")
	}
	branches := len(n.Variations()) > 0
	if branches && n.Next() == nil {
		out.print("\n(;)") // the game ends here, and the first branch is the game
	}
	for _, child := range n.Children() {
		if branches {
			out.print("\n(")
		}
		if !child.IsPass() {
			out.print(";", moveNames[child.Mover()], "[", child.Move().String(), "]")
		} else if child.Comment != "" {
			out.print(";")
		}
		writeSGFNode(out, child)
		if branches {
			out.print(")")
		}
	}
}

func sgfResultText(r core.Result) string {
	winner := "B+"
	if r.Lead < 0 {
		winner = "W+"
	}
	switch {
	case !r.Known:
		return ""
	case r.Lead == 0:
		return "0"
	case r.Ending == core.Resigned:
		return winner + "R"
	case r.Ending == core.OutOfTime:
		return winner + "T"
	case r.WinnerOnly:
		return winner
	}
	return winner + strconv.Itoa(max(r.Lead, -r.Lead))
}
