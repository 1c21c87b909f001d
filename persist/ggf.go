package persist

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"strconv"
	"strings"

	"othello/core"
)

// ggf is the Generic Game Format of the GGS server and NBoard: "(;GM[Othello]...B[f5]W[d6];)".
type ggf struct{}

func (ggf) recognise(text string) bool {
	kind, found := gameKind(text)
	return found && (kind != "" && !isDigit(kind[0]) || kind == "" && strings.Contains(head(text, 4096), "BO["))
}

func (ggf) split(text string) iter.Seq[span] { return splitTrees(text, false) }

func (ggf) read(d *draft) *Fault {
	game := ggfGame{draft: d}
	return game.readProperties(game.take)
}

type ggfGame struct {
	*draft
	result, komi string
}

func (g *ggfGame) readProperties(take func(property) *Fault) *Fault {
	for _, mark := range []byte("(;") {
		if fault := g.expect(mark); fault != nil {
			return fault
		}
	}
	for g.atProperty() {
		p, fault := g.readProperty("", false)
		if fault == nil {
			fault = g.apply(p, take)
		}
		if fault != nil {
			return fault
		}
	}
	g.info.Result = ggfResult(g.result, g.komi)
	if g.at(';') {
		g.rest = g.rest[1:]
	}
	return g.expect(')')
}

func (g *ggfGame) take(p property) *Fault {
	switch p.name {
	case "B", "W":
		move, _, _ := strings.Cut(p.value, "/")
		s, ok := wholeMove(move)
		if !ok {
			return g.moveFault(NotAMove, move)
		}
		return g.playAs(p.mover(), s)
	case "GM":
		if kind := strings.ToLower(trimSpace(p.value)); kind != "othello" && kind != "reversi" {
			return p.unsupported()
		}
	case "TY":
		if !isPlayableType(p.value) {
			return p.unsupported()
		}
	case "BO":
		return g.takeBoard(p)
	case "RE":
		g.result = p.value
	case "KM":
		g.komi = p.value
	case "CO":
		g.comment(trimSpace(p.value))
	default:
		g.readInfo(p.name, p.value)
	}
	return nil
}

// isPlayableType reads a type such as "s8r18": size 8, and not "a", in which the fewest discs win.
func isPlayableType(value string) bool {
	_, rest := cutWhile(trimSpace(value), isLetter)
	size, _ := cutWhile(rest, isDigit)
	return (size == "8" || size == "") && !strings.ContainsAny(value, "aA")
}

func (g *ggfGame) takeBoard(p property) *Fault {
	size, cells := cutWhile(skipSpace(p.value), isDigit)
	board, rest, fault := readBoardString(ggfBoardString(cells))
	switch {
	case g.played() > 0:
		return newFault(Unexpected, p.place)
	case size != "8" && size != "":
		return newFault(Unsupported, size+"x"+size)
	case fault != nil || board == nil || !board.hasTurn || rest != "":
		return newFault(BadBoard)
	}
	g.begin(board.Position)
	return nil
}

// ggfBoardString closes up the rows, and leaves one space before the side to move.
func ggfBoardString(cells string) string {
	cells = strings.ReplaceAll(strings.Join(strings.Fields(head(cells, 1024)), ""), "*", "X")
	return head(cells, 64) + " " + cells[min(64, len(cells)):]
}

// ggfResult gives the result on the board, from which the server has taken the komi.
func ggfResult(result, komi string) core.Result {
	number, ending, _ := strings.Cut(strings.ToLower(trimSpace(result)), ":")
	lead, err := strconv.ParseFloat(number, 64)
	handicap, _ := strconv.ParseFloat(trimSpace(komi), 64)
	onBoard := math.Round(lead + handicap)
	switch {
	case err != nil || ending == "l" || math.IsNaN(onBoard) || math.Abs(onBoard) > 128:
		return core.Result{}
	case ending != "":
		return endedBy(winnerResult(cmp.Compare(lead, 0)), endingOfLetter(ending))
	}
	return leadResult(int(onBoard))
}

const ggfOpening = "(;GM[Othello]"

var ggfBrackets = strings.NewReplacer("[", "(", "]", ")")

func ggfBoard(start core.Position) string {
	return "TY[8]BO[8 " + strings.ReplaceAll(start.String(), "X", "*") + "]"
}

func (ggf) write(out *output, g *core.Game) {
	out.drop(g, LostVariations, LostComments, LostPlace, LostSeats, LostEvent, LostDealt)
	out.print(ggfOpening)
	// The format has no escapes, and other programs look for "(;" and ";)" without minding brackets.
	out.writeTags(func(name, value string) {
		written := strings.ReplaceAll(ggfBrackets.Replace(value), "(;", "( ;")
		out.print(name, "[", out.altered(value, strings.ReplaceAll(written, ";)", "; )")), "]")
	},
		tag{"PC", g.Info.Site}, tag{"DT", g.Info.Date},
		tag{"PB", g.Info.Names[core.Black]}, tag{"PW", g.Info.Names[core.White]})
	out.print("RE[", ggfResultText(out, g), "]", ggfBoard(g.Root().Position()))
	for _, n := range g.Root().Last().Path() {
		move := n.Move().String()
		if n.IsPass() {
			move = "PA"
		}
		out.print(moveNames[n.Mover()], "[", move, "]")
	}
	out.print(";)\n")
}

// ggfResultText has to call a win by an unknown margin a resignation, unless the board gives the margin.
func ggfResultText(out *output, g *core.Game) string {
	r := outcome(g)
	switch end := g.Root().Last().Position(); {
	case !r.Known:
		return "?"
	case followsFrom(r, end):
		return fmt.Sprintf("%+d", end.Lead(core.Black))
	case r.Ending == core.OutOfTime:
		return fmt.Sprintf("%+d:t", 64*r.Lead)
	case r.WinnerOnly:
		out.lost[LostEnding] = out.lost[LostEnding] || r.Ending != core.Resigned
		return fmt.Sprintf("%+d:r", 64*r.Lead)
	}
	return fmt.Sprintf("%+d", r.Lead)
}
