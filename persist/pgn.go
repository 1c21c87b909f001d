package persist

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"othello/core"
)

// pgn is chess's notation as Othello sites use it: tag lines, then numbered moves, Black first.
type pgn struct{}

// recognise looks past a title, a message or comments for the first tag.
func (pgn) recognise(text string) bool {
	const mostLines = 12
	lines := 0
	for _, line := range filledLines(head(text, 4096)) {
		if tagName(line) != "" {
			return true
		}
		if !isRemark(line) {
			if lines++; lines == mostLines || strings.Contains(line, "(;") {
				break
			}
		}
	}
	return isUntaggedPGN(text)
}

// isRemark reports whether a trimmed line is a comment.
func isRemark(line string) bool { return line[0] == '%' || line[0] == '#' || line[0] == ';' }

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

// split starts a game at a tag after moves, or where the first tag comes again. A message above the
// first game is passed over.
func (pgn) split(text string) iter.Seq[span] {
	return func(yield func(span) bool) {
		start, firstTag, hasMoves, commentEnd := 0, "", false, 0
		for offset, line := range filledLines(text) {
			if end := offset + len(line); end <= commentEnd {
				continue
			} else if offset < commentEnd {
				if offset, line = commentEnd, trimSpace(text[commentEnd:end]); line == "" {
					continue
				}
			}
			name := tagName(line)
			if name == "" {
				if !isRemark(line) && line[0] != '[' {
					hasMoves, commentEnd = hasMoves || line[0] != '{' || firstTag == "", endOfComment(text, offset, line)
				}
				continue
			}
			if hasMoves || name == firstTag && name != "Date" {
				isMessage := firstTag == "" && !(transcript{}).recognise(text[:offset])
				if !isMessage && !yield(span{start: start, end: offset}) {
					return
				}
				start, firstTag = offset, ""
			}
			afterTags := line[strings.LastIndexByte(line, ']')+1:]
			firstTag, hasMoves = cmp.Or(firstTag, name), opensWithMove(afterTags)
			commentEnd = endOfComment(text, offset+len(line)-len(afterTags), afterTags)
		}
		yield(span{start: start, end: len(text)})
	}
}

// endOfComment is the end of the comment that a line leaves open, or else 0. One that the next
// comment or game follows unclosed is a fault of its own game only.
func endOfComment(text string, offset int, line string) int {
	open := strings.LastIndexByte(line, '{')
	if open < 0 || strings.Contains(line[open:], "}") {
		return 0
	}
	rest := text[offset+open+1:]
	size := strings.IndexAny(rest, "{}")
	if size < 0 || rest[size] == '{' {
		return 0
	}
	return offset + open + size + 2
}

// opensWithMove reports whether a line starts with a square or pass, after any move number.
func opensWithMove(line string) bool {
	_, size := leadingMove(strings.TrimLeft(line, "0123456789. \t"))
	return size > 0
}

func (pgn) read(d *draft) *Fault {
	game := pgnGame{moveText: moveText{draft: d}}
	for d.more() && !game.takeMessage() {
		if fault := game.readItem(); fault != nil {
			return fault
		}
	}
	if len(game.branches) > 0 || !game.ended && !game.isWhole() {
		return newFault(CutOff)
	}
	game.settleResult()
	if d.tree != nil {
		d.tree.Promote(d.node) // A variation that repeats the move played has come first.
	}
	return nil
}

// takeMessage passes over words that follow the game's end, or that say who resigned.
func (g *pgnGame) takeMessage() bool {
	if _, size := leadingMove(g.rest); size > 0 || g.rest[0] == '.' || isDigit(g.rest[0]) {
		return false
	}
	if g.sawMore || len(g.branches) > 0 || strings.ContainsAny(g.rest[:1], "{};%#$()[*") {
		return false
	}
	resigner := slices.IndexFunc(core.Colors[:], func(c core.Color) bool { return hasPrefixFold(g.rest, c.String()+" resign") })
	if !g.ended && resigner < 0 && (!g.position.Over() || g.played() == 0) {
		return false
	}
	if g.sawMore = (transcript{}).recognise(g.rest); !g.sawMore && resigner >= 0 {
		g.info.Result, g.score, g.ended = core.LostBy(core.Color(resigner), core.Resigned), "", true
	}
	return !g.sawMore
}

type pgnGame struct {
	moveText
	// branches has the place to go back to for each open variation.
	branches []*core.Node
	// fromServer marks a game server's record. Those close with the result; WTHOR conversions do not.
	fromServer bool
	ending     core.Ending
	// score is the Result tag as written.
	score string
	// sawMore says that moves follow the result.
	sawMore bool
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
