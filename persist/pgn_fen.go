package persist

import (
	"slices"
	"strconv"
	"strings"

	"othello/core"
)

// Edax's FEN lists row 8 first, with p for Black, P for White and digits for runs of empty squares.

func parseFEN(text string) (core.Position, bool) {
	fields := strings.Fields(head(text, 200))
	if len(fields) < 2 {
		return core.Position{}, false
	}
	for run := 1; run <= 8; run++ {
		fields[0] = strings.ReplaceAll(fields[0], strconv.Itoa(run), strings.Repeat("-", run))
	}
	rows := strings.Split(fields[0], "/")
	if slices.ContainsFunc(rows, func(row string) bool { return len(row) != 8 }) {
		return core.Position{}, false
	}
	slices.Reverse(rows)
	return core.ParsePosition(fromFEN.Replace(strings.Join(rows, "") + " " + strings.ToLower(fields[1])))
}

var (
	fromFEN = strings.NewReplacer("p", "X", "P", "O", " b", " X", " w", " O")
	toFEN   = strings.NewReplacer("X", "p", "O", "P")
)

func fenText(p core.Position) string {
	cells := toFEN.Replace(p.Cells())
	var rows []string
	for row := 7; row >= 0; row-- {
		rows = append(rows, cells[8*row:8*row+8])
	}
	text := strings.Join(rows, "/")
	for run := 8; run >= 1; run-- {
		text = strings.ReplaceAll(text, strings.Repeat("-", run), strconv.Itoa(run))
	}
	return text + " " + strings.ToLower(moveNames[p.Turn]) + " - - 0 1"
}
