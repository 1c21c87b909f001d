package persist

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"othello/core"
)

// sgf is the Smart Game Format with GM[2]: a tree of nodes, with variations and comments.
type sgf struct{}

func (sgf) recognise(text string) bool {
	_, found := gameKind(text)
	return found
}

func (sgf) split(text string) iter.Seq[span] { return splitTrees(text, true) }

func (sgf) read(d *draft) *Fault {
	game := sgfGame{draft: d}
	if fault := game.readTree(1); fault != nil {
		return fault
	}
	end := d.position
	if d.tree != nil {
		end = d.tree.Root().Last().Position()
	}
	// Quarry leaves the empty squares out of its result.
	if end.Over() && d.info.Result == leadResult(end.Count(core.Black)-end.Count(core.White)) {
		d.info.Result = leadResult(end.Lead(core.Black))
	}
	return nil
}

type sgfGame struct {
	*draft
	nodes int
	// properties and hasMove are of the node in hand.
	properties []property
	hasMove    bool
	// The start can be set up until the first move.
	hasSetup, hasTurn, started bool
}

func (g *sgfGame) readTree(depth int) *Fault {
	if depth > MaxNesting {
		return overLimit(TooDeep, MaxNesting)
	}
	if fault := g.expect('('); fault != nil {
		return fault
	}
	for first := true; first || g.at(';'); first = false {
		if fault := g.readNode(); fault != nil {
			return fault
		}
	}
	if g.at('(') {
		branch := g.here()
		for g.at('(') {
			if fault := g.readTree(depth + 1); fault != nil {
				return fault
			}
			g.goTo(g.sameNode(branch))
			g.tree.CloseMainLine()
		}
	}
	return g.expect(')')
}

// sameNode finds a node again: setting the start, or its turn, replaces the root.
func (g *sgfGame) sameNode(n *core.Node) *core.Node {
	if n.Played().Parent() == nil {
		return g.tree.Root()
	}
	return n
}

// readNode reads a node and applies it. Its properties may come in any order, but the header counts
// before the setup, that before the move, and the move before its comment.
func (g *sgfGame) readNode() *Fault {
	if fault := g.expect(';'); fault != nil {
		return fault
	}
	g.properties = g.properties[:0]
	for name := ""; g.atProperty() || name != "" && g.at('['); {
		p, fault := g.readProperty(name, true)
		if fault != nil {
			return fault
		}
		g.properties, name = append(g.properties, p), p.name
	}
	if g.nodes++; g.nodes == 1 && !g.has("GM") && g.more() {
		return newFault(Unsupported, "GM[1]") // The format's default game is Go.
	}
	g.hasMove = false
	for _, action := range []func(property) *Fault{g.takeHeader, g.takeSetup, g.takeMove, g.takeText} {
		for _, p := range g.properties {
			if fault := g.apply(p, action); fault != nil {
				return fault
			}
		}
	}
	return nil
}

func (g *sgfGame) has(name string) bool {
	return slices.ContainsFunc(g.properties, func(p property) bool { return p.name == name })
}

func (g *sgfGame) takeHeader(p property) *Fault {
	if value := trimSpace(p.value); p.name == "GM" && value != "2" || p.name == "SZ" && value != "8" && value != "8:8" {
		return p.unsupported()
	}
	return nil
}

func (g *sgfGame) takeSetup(p property) *Fault {
	switch p.name {
	case "PL":
		turn := slices.Index(moveNames[:], strings.ToUpper(trimSpace(p.value)))
		if turn < 0 {
			return newFault(Unexpected, p.place)
		}
		if !g.started {
			g.hasTurn = true
			g.begin(g.start.WithTurn(core.Color(turn)))
		}
	case "AB", "AW", "AE":
		return g.placeDiscs(p)
	}
	return nil
}

func (g *sgfGame) placeDiscs(p property) *Fault {
	area, ok := sgfArea(p.value)
	switch {
	case !ok:
		return newFault(Unexpected, p.value)
	case g.started:
		return p.unsupported()
	}
	discs := [2]core.Bitboard{g.start.Discs(core.Black) &^ area, g.start.Discs(core.White) &^ area}
	if g.nodes == 1 && !g.hasSetup {
		discs, g.hasSetup = [2]core.Bitboard{}, true
	}
	if c := slices.Index(moveNames[:], p.name[1:]); c >= 0 {
		discs[c] |= area
	}
	g.begin(core.NewPosition(discs[core.Black], discs[core.White], g.start.Turn))
	return nil
}

func (g *sgfGame) takeMove(p property) *Fault {
	if p.name != "B" && p.name != "W" {
		return nil
	}
	s, ok := sgfSquare(p.value)
	if value := strings.ToLower(trimSpace(p.value)); value == "" || value == "tt" {
		s, ok = core.Pass, true
	}
	if !ok {
		return g.moveFault(NotAMove, p.value)
	}
	if !g.started && !g.hasTurn && g.start.Turn != p.mover() {
		g.begin(g.start.Passed())
	}
	g.started, g.hasMove = true, true
	return g.playAs(p.mover(), s)
}

func (g *sgfGame) takeText(p property) *Fault {
	switch p.name {
	case "B", "W":
	case "C":
		// Passes are left out, so a node with no move where one is forced stands for it.
		if g.nodes > 1 && g.position.MustPass() && !g.hasMove {
			g.started = true
			_ = g.pass()
		}
		g.comment(sgfUnescape.Replace(p.value))
	case "ON":
		g.takeVariant(p.value)
	case "RE":
		g.info.Result = sgfResult(p.value)
	default:
		g.readInfo(p.name, sgfUnescape.Replace(p.value))
	}
	return nil
}

var sgfUnescape = strings.NewReplacer("\\\n", "", `\\`, `\`, `\`, "")

// sgfSquare reads "f5", the letter pair "fe", or a pass.
func sgfSquare(value string) (core.Square, bool) {
	value = trimSpace(value)
	if s, ok := wholeMove(value); ok || len(value) != 2 || !isLetter(value[0]) || !isLetter(value[1]) {
		return s, ok
	}
	return core.ParseSquare(string([]byte{value[0], value[1] | 0x20 - 'a' + '1'}))
}

// sgfArea reads a square, a rectangle such as "aa:bc", or nothing.
func sgfArea(value string) (area core.Bitboard, ok bool) {
	if trimSpace(value) == "" {
		return 0, true
	}
	first, last, isRectangle := strings.Cut(value, ":")
	if !isRectangle {
		last = first
	}
	from, fromOK := sgfSquare(first)
	to, toOK := sgfSquare(last)
	if !fromOK || !toOK || from == core.Pass || to == core.Pass {
		return 0, false
	}
	for row := from.Row(); row <= to.Row(); row++ {
		for column := from.Column(); column <= to.Column(); column++ {
			area |= core.SquareAt(column, row).Bit()
		}
	}
	return area, area != 0
}

// sgfResult reads "B+6", "W+R", "0" or "Draw".
func sgfResult(value string) core.Result {
	winner, margin, _ := strings.Cut(strings.ToUpper(trimSpace(value)), "+")
	if winner == "0" || winner == "DRAW" {
		return leadResult(0)
	}
	c := slices.Index(moveNames[:], winner)
	if c < 0 {
		return core.Result{}
	}
	sign := 1 - 2*c
	if lead, err := strconv.ParseFloat(margin, 64); err == nil && lead >= 0 && lead <= 64 {
		return leadResult(sign * int(lead))
	}
	return endedBy(winnerResult(sign), endingOfLetter(margin))
}
