package persist

import (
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
	for _, mark := range []byte("(;") {
		if fault := d.expect(mark); fault != nil {
			return fault
		}
	}
	game := ggfGame{draft: d}
	for d.atProperty() {
		p, fault := d.readProperty("", false)
		if fault == nil {
			fault = d.apply(p, game.take)
		}
		if fault != nil {
			return fault
		}
	}
	d.info.Result = ggfResult(game.result, game.komi)
	if d.at(';') {
		d.rest = d.rest[1:]
	}
	return d.expect(')')
}

type ggfGame struct {
	*draft
	result, komi string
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
	board := newDraft(nil, cells)
	switch {
	case g.played() > 0:
		return newFault(Unexpected, p.place)
	case size != "8" && size != "":
		return newFault(Unsupported, size+"x"+size)
	case readCells(board) != nil || board.more():
		return newFault(BadBoard)
	}
	g.begin(board.start)
	return nil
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
		return winnerResult(int(math.Round(lead)))
	}
	return leadResult(int(onBoard))
}

var (
	ggfBrackets = strings.NewReplacer("[", "(", "]", ")")
	ggfCells    = strings.NewReplacer("X", "*")
)

func (ggf) write(out *output, g *core.Game) {
	out.drop(g, LostVariations, LostComments, LostPlace, LostSeats, LostEvent)
	out.print("(;GM[Othello]")
	// The format has no escapes, and other programs look for "(;" and ";)" without minding brackets.
	out.writeTags(func(name, value string) {
		written := strings.ReplaceAll(ggfBrackets.Replace(value), "(;", "( ;")
		out.print(name, "[", out.altered(value, strings.ReplaceAll(written, ";)", "; )")), "]")
	},
		tag{"PC", g.Info.Site}, tag{"DT", g.Info.Date},
		tag{"PB", g.Info.Names[core.Black]}, tag{"PW", g.Info.Names[core.White]})
	out.print("RE[", ggfResultText(outcome(g)), "]TY[8]BO[8 ", ggfCells.Replace(g.Root().Position().String()), "]")
	for _, n := range g.Root().Last().Path() {
		move := n.Move().String()
		if n.IsPass() {
			move = "PA"
		}
		out.print(moveNames[n.Mover()], "[", move, "]")
	}
	out.print(";)\n")
}

func ggfResultText(r core.Result) string {
	switch {
	case !r.Known:
		return "?"
	case r.WinnerOnly:
		return fmt.Sprintf("%+d:r", 64*r.Lead)
	}
	return fmt.Sprintf("%+d", r.Lead)
}
