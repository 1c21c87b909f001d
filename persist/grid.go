package persist

import (
	"cmp"
	"slices"

	"othello/core"
)

// fewestRows of cells show that a grid was meant, even if it is damaged.
const fewestRows = 5

// grid is some lines under one layout.
type grid struct {
	*gridLines
	cells [64]token
	// fullRows have at least eight cells, and longRows a ninth. badRow is the first without just eight.
	fullRows, longRows, badRow int
	startsFull                 bool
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
	if hasCells(row) {
		g.fullRows, g.startsFull = g.fullRows+1, g.startsFull || i == 0
	}
	if g.badRow < 0 && (!hasCells(row) || areOnlySigns(row[8:])) {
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
	case g.badRow >= 0, g.longRows >= 7 && !isSheet, g.overrun && g.names == "",
		!slices.Contains([]string{"", "12345678", "87654321", "01234567", "abcdefgh"}, g.names):
		return newFault(BadBoard)
	}
	return nil
}

func (g *grid) read() *piece {
	if g.fullRows < fewestRows || !g.startsFull {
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
