package persist

import (
	"strings"

	"othello/core"
)

// pothelo is IME-USP's position file: the side to move, then 64 cells column by column.
// Black is "*", White is "o", and an empty square is a space.
type pothelo struct{ oneGame }

const (
	potheloSize    = 65
	potheloSymbols = "*o"
	// potheloShortest reaches e5. Editors trim spaces from the end, but never the centre's discs.
	potheloShortest = 38
)

func (pothelo) recognise(text string) bool {
	text = strings.TrimRightFunc(strings.TrimLeft(text, "\n"), isSpace)
	if text == "" || len(text) > potheloSize || strings.Trim(text, "*oO ") != "" {
		return false
	}
	// A capital O and no empty square make it a board string.
	return !strings.Contains(text, "O") || strings.Contains(text, " ") || len(text) < potheloSize
}

func (pothelo) read(d *draft) *Fault {
	d.rest = strings.TrimLeft(d.rest, "\n")
	line, _, _ := strings.Cut(strings.ToLower(head(d.rest, potheloSize)), "\n")
	turn := strings.IndexByte(potheloSymbols, line[0])
	switch {
	case turn < 0:
		return newFault(BadBoard)
	case len(line) < potheloShortest:
		return newFault(CutOff)
	}
	var discs [2]core.Bitboard
	for i, cell := range []byte(line[1:]) {
		if c := strings.IndexByte(potheloSymbols, cell); c >= 0 {
			discs[c] |= core.Square(i).Bit()
		}
	}
	d.begin(core.NewPosition(discs[core.Black], discs[core.White], core.Color(turn)).Transform(core.Transpose))
	return nil
}

var potheloCells = strings.NewReplacer("X", "*", "O", "o", "-", " ")

func (pothelo) write(out *output, g *core.Game) {
	out.dropNotes(g)
	out.drop(g, LostHistory, LostSeats)
	position := g.Position().Transform(core.Transpose)
	out.print(potheloCells.Replace(string(position.Turn.Symbol()) + position.Cells()))
}
