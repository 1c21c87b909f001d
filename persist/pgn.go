package persist

import (
	"cmp"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"othello/core"
)

// pgn is chess's notation as Othello sites use it: tag lines, then numbered moves, Black first.
type pgn struct{}

// recognise looks past a title or comment for the first tag.
func (pgn) recognise(text string) bool {
	for _, line := range moveLines(head(text, 4096), 4) {
		if tagName(line) != "" {
			return true
		}
	}
	return false
}

// tagName is the name of the tag that text starts with, if it starts with one.
func tagName(text string) string {
	if !strings.HasPrefix(text, "[") {
		return ""
	}
	name, rest := cutWhile(skipSpace(text[1:]), func(b byte) bool { return isLetter(b) || isDigit(b) || b == '_' })
	if !strings.HasPrefix(skipSpace(rest), `"`) {
		return ""
	}
	return name
}

// split starts a game at a tag after moves, or where the first tag comes again.
func (pgn) split(text string) iter.Seq[span] {
	return func(yield func(span) bool) {
		start, firstTag, hasMoves := 0, "", false
		for offset, line := range filledLines(text) {
			name := tagName(line)
			if name == "" {
				hasMoves = hasMoves || !isRemark(line) && line[0] != ';' && line[0] != '['
				continue
			}
			if hasMoves || name == firstTag && name != "Date" {
				if !yield(span{start, offset}) {
					return
				}
				start, firstTag = offset, ""
			}
			firstTag, hasMoves = cmp.Or(firstTag, name), opensWithMove(line[strings.LastIndexByte(line, ']')+1:])
		}
		yield(span{start, len(text)})
	}
}

func (pgn) read(d *draft) *Fault {
	game := pgnGame{moveText: moveText{draft: d}}
	for d.more() {
		if fault := game.readItem(); fault != nil {
			return fault
		}
	}
	needsResult := d.played() == 0 || game.fromServer && !d.position.Over()
	if len(game.branches) > 0 || needsResult && !game.ended {
		return newFault(CutOff)
	}
	if r := d.info.Result; r.WinnerOnly || r.Lead == 64 || r.Lead == -64 { // Disc counts do not say who gave up.
		d.info.Result = endedBy(r, game.ending)
	}
	if d.tree != nil {
		d.tree.Promote(d.node) // A variation that repeats the move played has come first.
	}
	return nil
}

type pgnGame struct {
	moveText
	// branches has the place to go back to for each open variation.
	branches []*core.Node
	// fromServer marks a game server's record. Those close with the result; WTHOR conversions do not.
	fromServer bool
	ending     core.Ending
}

func (g *pgnGame) readItem() *Fault {
	switch g.rest[0] {
	case '[':
		return g.readTag()
	case '{':
		comment, rest, closed := strings.Cut(g.rest[1:], "}")
		if !closed {
			return newFault(CutOff)
		}
		g.comment(trimSpace(comment))
		g.rest = rest
	case ';', '%', '#':
		g.skipLine()
	case '$':
		_, g.rest = cutWhile(g.rest[1:], isDigit)
	case '(':
		return g.openVariation()
	case ')':
		last := len(g.branches) - 1
		if last < 0 {
			return newFault(Unexpected, ")")
		}
		g.goTo(g.branches[last])
		g.branches, g.rest = g.branches[:last], g.rest[1:]
	default:
		return g.readToken()
	}
	return nil
}

// openVariation takes back the last move, to which the variation is an alternative.
func (g *pgnGame) openVariation() *Fault {
	switch {
	case g.played() == 0:
		return newFault(Unexpected, g.rest)
	case len(g.branches) == MaxNesting:
		return overLimit(TooDeep, MaxNesting)
	}
	g.branches, g.rest = append(g.branches, g.here()), g.rest[1:]
	g.goTo(g.here().Previous())
	return nil
}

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
			if fault := g.takeTag(name, cleanValue(pgnUnescape.Replace(text[:i]))); fault != nil {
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
