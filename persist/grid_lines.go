package persist

import (
	"cmp"
	"slices"
	"strings"
)

// gridLines is eight lines that may be the rows of a diagram or of a score sheet.
type gridLines struct {
	rows   [8][]token
	starts [8]int
	end    int
	// overrun says that a ninth row follows.
	overrun bool
	heading *heading
}

// gatherRows takes eight lines from start on, and passes over the rules between them.
func gatherRows(text string, start int) (g gridLines) {
	const mostRules = 3
	count, rules, rulesBetween, offset := 0, 0, 0, start
	for line := range strings.Lines(head(text[start:], 9*(mostRules+1)*longestRow)) {
		lineStart := offset
		offset, line = offset+len(line), strings.TrimSuffix(line, "\n")
		if len(line) > longestRow || rules > mostRules {
			break
		} else if isRule(line) {
			if rules++; count == 8 && g.end+1 == lineStart && trimSpace(line) != "" {
				g.end += 1 + len(line)
			}
			continue
		}
		if h, isHeading := readHeading(line); isHeading {
			g.heading, g.end = &h, lineStart+len(line)
			break
		}
		if count == 8 {
			g.overrun = rules <= rulesBetween && isRow(appendTokens(nil, line))
			break
		}
		g.rows[count], g.starts[count], g.end = appendTokens(nil, line), lineStart, lineStart+len(line)
		count, rulesBetween, rules = count+1, rules, 0
	}
	return g
}

// readGrid reads the diagram or score sheet whose first row is the line at start. It gives nil for
// lines that are neither, and a piece with a fault for a damaged one.
func readGrid(text string, start int, first []token, above *heading) *piece {
	lines := gatherRows(text, start)
	lines.heading = cmp.Or(above, lines.heading)
	layouts := []layout{byBars, bySigns}
	if lines.heading != nil && lines.heading.first > 1 {
		layouts = append(layouts, lines.heading.byColumns)
	} else if len(first) == 8 && isDigit(first[7].text[0]) { // A sheet whose centre is left blank.
		layouts = append(layouts, heading{first: first[0].middle, last: first[7].middle}.byColumns)
	}
	var damaged *piece
	for _, cut := range layouts {
		g := newGrid(&lines, cut)
		p := g.read()
		if p != nil && p.fault == nil {
			return p
		}
		damaged = cmp.Or(damaged, p)
		if g.fullRows >= fewestRows && slices.ContainsFunc(g.cells[:], func(t token) bool { return t.text != "" && cellOf(t.sign()) == emptyCell }) {
			break // Where empty squares have a sign, a missing one is not a blank cell.
		}
	}
	return damaged
}
