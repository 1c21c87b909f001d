package persist

import (
	"slices"
	"strings"
)

// layout is a way to tell which column each token of a row is in. It gives any label of the row,
// its cells, and then what stands beside them.
type layout func(row []token) []token

// byBars has a cell between each two bars, which may be blank.
func byBars(row []token) []token {
	first := slices.IndexFunc(row, token.isBar)
	if first < 0 {
		return nil
	}
	var slots []token
	bar := row[first].text
	framed := !strings.ContainsAny(bar, ",;\t")
	if first > 0 && (row[first-1].isCell() || isRowName(row[first-1])) {
		slots = append(slots, row[first-1])
	} else if !framed && first == 0 {
		slots = append(slots, token{})
	}
	var field []token
	for i, t := range append(slices.Clip(row[first+1:]), token{text: bar}) {
		switch last := first+1+i == len(row); {
		case !t.isBar():
			field = append(field, t)
			continue
		case len(field) == 0 && last && framed:
		case len(field) == 0:
			slots = append(slots, token{})
		case len(field) == 1 || last:
			slots = append(slots, field[0])
		default:
			slots = append(slots, token{text: field[0].text + " " + field[1].text})
		}
		field = field[:0]
	}
	return slots
}

// bySigns has a sign for every cell, after any words or marks of quoting.
func bySigns(row []token) []token {
	slots := slices.DeleteFunc(slices.Clone(row), token.isBar)
	for len(slots) > 0 && !slots[0].isCell() && !isRowName(slots[0]) {
		slots = slots[1:]
	}
	return slots
}

func isRowName(t token) bool {
	return len(t.text) == 1 && 'a' <= t.text[0]|0x20 && t.text[0]|0x20 <= 'h'
}

// byColumns puts each token under the nearest name of a heading, so empty cells may be spaces.
func (h heading) byColumns(row []token) []token {
	var label []token
	slots, width := make([]token, 8), h.last-h.first
	for _, t := range row {
		// The distance from half a column left of the first name, in fourteenths of the width.
		switch distance := 14*(t.middle-h.first) + width; {
		case t.isBar() || distance >= 16*width:
		case distance < 0:
			label = []token{t}
		case slots[distance/(2*width)].text != "":
			return nil
		default:
			slots[distance/(2*width)] = t
		}
	}
	return append(label, slots...)
}

// rowNames has what stands at one place of every row.
func rowNames(rows *[8][]token, place int) (names string, digits int) {
	for _, row := range rows {
		if place < len(row) && len(row[place].text) == 1 {
			if names += strings.ToLower(row[place].text); isDigit(row[place].text[0]) {
				digits++
			}
		}
	}
	return names, digits
}

// withoutLabels drops a row's name. If that comes again on the right, it ends a row that is a cell
// too long or too short.
func withoutLabels(row []token, repeated bool) []token {
	name, cells := row[0].text, row[1:]
	if len(cells) > 8 && cells[8].text == name {
		return cells
	}
	for _, place := range []int{9, 7} {
		if repeated && place < len(cells) && cells[place].text == name {
			return cells[:place]
		}
	}
	return cells
}

// hasCells reports whether a row starts with eight cells.
func hasCells(row []token) bool {
	return len(row) >= 8 && !slices.ContainsFunc(row[:8], func(t token) bool { return !t.isCell() })
}

// areOnlySigns reports whether what follows a row's eighth cell is more cells, and not text.
func areOnlySigns(beside []token) bool {
	return slices.ContainsFunc(beside, func(t token) bool { return t.text != "" }) &&
		!slices.ContainsFunc(beside, func(t token) bool { return cellOf(t.sign()) == notACell })
}

// isRow reports whether a line has eight cells, after any label.
func isRow(row []token) bool {
	const boardString = 24
	if len(row) < 7 {
		return false
	}
	if signs := bySigns(row); len(signs) >= boardString && hasCells(signs[8:]) && hasCells(signs[16:]) {
		return false
	}
	return slices.ContainsFunc([]layout{bySigns, byBars}, func(cut layout) bool {
		slots := cut(row)
		return hasCells(slots) || len(slots) > 8 && hasCells(slots[1:])
	})
}
