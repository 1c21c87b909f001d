package persist

import (
	"cmp"
	"slices"
	"strings"

	"othello/core"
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
		if p != nil && slices.ContainsFunc(g.cells[:], func(t token) bool { return t.text != "" && cellOf(t.sign()) == emptyCell }) {
			break // Where empty squares have a sign, a missing one is not a blank cell.
		}
	}
	return damaged
}

// grid is some lines under one layout.
type grid struct {
	*gridLines
	cells [64]token
	// goodRows have eight cells, longRows a ninth, and badRow is the first that is not good.
	goodRows, longRows, badRow int
	stranger                   string
	// names is the labels of the rows, from the top.
	names string
}

func newGrid(lines *gridLines, cut layout) *grid {
	g := &grid{gridLines: lines, badRow: -1}
	var rows [8][]token
	for i, row := range lines.rows {
		rows[i] = cut(row)
	}
	names, digits := rowNames(&rows, 0)
	labelled := digits >= 6 || names == "abcdefgh"
	if labelled {
		g.names = names
	} else if names, digits = rowNames(&rows, 8); digits == 8 {
		g.names = names
	}
	_, onTheRight := rowNames(&rows, 9)
	for i, row := range rows {
		if labelled && len(row) > 0 {
			row = withoutLabels(row, onTheRight >= 6)
		}
		g.addRow(i, row)
	}
	return g
}

func (g *grid) addRow(i int, row []token) {
	copy(g.cells[8*i:8*i+8], row)
	// A ninth sign before other text may be part of that. Blank cells may be a spreadsheet's margin.
	long := len(row) > 8 && cellOf(row[8].sign()) != notACell && (row[8].text != "" || g.names == "" && row[0].text == "")
	if secondBoard := len(row) > 16 && hasCells(row[9:]) && cellOf(row[10].sign()) != notACell && row[10].text != ""; long || secondBoard {
		g.longRows++
	}
	if hasCells(row) && (!long || len(row) > 9 || row[8].text == "") {
		g.goodRows++
	} else if g.badRow < 0 {
		g.badRow = i
		if place := slices.IndexFunc(row, func(t token) bool { return !t.isCell() }); len(row) >= 8 && place > 0 {
			g.stranger = row[place].text
		}
	}
}

// square is where the labels put a cell.
func (g *grid) square(cell int) core.Square {
	column, row := cell%8, cell/8
	if g.heading != nil && g.heading.reversed {
		column = 7 - column
	}
	switch g.names {
	case "87654321":
		row = 7 - row
	case "abcdefgh":
		column, row = row, column
	}
	return core.SquareAt(column, row)
}

// shapeFault says why the lines are not eight rows of eight cells.
func (g *grid) shapeFault(isSheet bool) *Fault {
	switch {
	case g.stranger != "":
		return newFault(Unexpected, g.stranger)
	case g.goodRows < 8, g.longRows >= 7 && !isSheet, g.overrun && g.names == "",
		!slices.Contains([]string{"", "12345678", "87654321", "01234567", "abcdefgh"}, g.names):
		return newFault(BadBoard)
	}
	return nil
}

func (g *grid) read() *piece {
	const fewestMeant = 5
	if g.goodRows < fewestMeant || g.badRow == 0 {
		return nil
	}
	var signs [64]rune
	var numbered []numberedSquare
	for i, t := range g.cells {
		if signs[g.square(i)] = t.sign(); !t.isCell() {
			continue
		}
		if n, _ := t.number(); n > 0 {
			numbered = append(numbered, numberedSquare{n, g.square(i)})
		}
	}
	b, fault := newDrawnBoard(&signs)
	p := &piece{start: g.starts[0], end: g.end, board: &b, drawn: true}
	switch hasCentre := b.Empties()&centre == 0; {
	case isScoreSheet(numbered):
		fault = cmp.Or(fault, readSheet(p, numbered))
	case !b.hasBothColors() && (!hasCentre || b.Empties() == 0):
		return nil
	case len(numbered) > 0 || slices.Contains(signs[:], '0'):
		fault = newFault(Unexpected, g.cells[slices.IndexFunc(g.cells[:], func(t token) bool { _, is := t.number(); return is })].text)
	case !hasCentre && slices.ContainsFunc(g.cells[:], func(t token) bool { return t.text == "" }):
		fault = newFault(BadBoard) // Blank cells are counted wrongly more often than a centre is empty.
	}
	p.fault = fault
	if fault = g.shapeFault(len(p.moves) > 0); fault != nil {
		p.fault, p.moves = fault, nil
		p.start = max(p.start, g.starts[max(g.badRow, 0)])
	}
	return p
}
