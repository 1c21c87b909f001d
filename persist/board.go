package persist

import (
	"strconv"
	"strings"

	"othello/core"
)

// board is a board string: 64 cells and the side to move. OBF adds scores after it.
// It is read as a transcript that has a start and no moves.
type board struct{ transcript }

// boardCells counts the cells and the side to move.
const boardCells = 65

func (board) recognise(text string) bool {
	for offset, line := range filledLines(text) {
		if isRemark(line) {
			continue
		}
		d := newDraft(nil, head(text[offset:], 1024))
		return opensBoard(line) && (readBoard(d) != nil || !opensWithMove(d.skipLine()))
	}
	return false
}

// cellColor reads a cell in any program's spelling. A digit is Egaroucid's.
func cellColor(cell byte) (c core.Color, isDisc, isCell bool) {
	switch cell {
	case 'X', 'x', '*', 'B', 'b', '0':
		return core.Black, true, true
	case 'O', 'o', 'W', 'w', '1':
		return core.White, true, true
	}
	return c, false, cell == '-' || cell == '.' || cell == '_'
}

// leadingCells counts the cells that a line starts with, up to a whole board.
func leadingCells(line string) (count int) {
	for line = skipSpace(line); line != "" && count < boardCells; line = skipSpace(line[1:]) {
		if _, _, isCell := cellColor(line[0]); !isCell {
			break
		}
		count++
	}
	return count
}

// opensBoard reports whether a line starts with at least a row of cells.
func opensBoard(line string) bool { return leadingCells(head(line, 64)) >= 8 }

// readCells reads the cells and the side to move, with white space anywhere, and sets the start.
func readCells(d *draft) *Fault {
	var discs [2]core.Bitboard
	var turn core.Color
	var hasDigit, hasLetter bool
	for s := range core.Square(boardCells) {
		if !d.more() {
			return newFault(BadBoard)
		}
		c, isDisc, isCell := cellColor(d.rest[0])
		if !isCell || s == core.Pass && !isDisc {
			return newFault(BadBoard)
		}
		if isDisc {
			discs[c] |= s.Bit()
			turn = c
			hasDigit, hasLetter = hasDigit || isDigit(d.rest[0]), hasLetter || !isDigit(d.rest[0])
		}
		if hasDigit && hasLetter { // Among letters, 0 is White to some programs and Black to others.
			return newFault(Unexpected, d.rest[:1])
		}
		if word := turn.String(); s == core.Pass && hasPrefixFold(d.rest, word) {
			d.rest = d.rest[len(word)-1:]
		}
		d.rest = d.rest[1:]
	}
	d.begin(core.NewPosition(discs[core.Black], discs[core.White], turn))
	return nil
}

// readBoard is readCells, and also skips the scores of an OBF line.
func readBoard(d *draft) *Fault {
	if fault := readCells(d); fault != nil {
		return fault
	}
	line, _, _ := strings.Cut(d.rest, "\n")
	switch {
	case isScoreList(line):
		d.skipLine()
	case leadingCells(line) > 0 && !opensWithMove(line):
		return newFault(BadBoard)
	}
	return nil
}

// isScoreList reports whether text opens with OBF's "; A2:+38" or a bare "; +38".
func isScoreList(text string) bool {
	first, _, _ := strings.Cut(strings.TrimLeft(text, ";, \t"), ";")
	if _, size := leadingMove(first); size > 0 {
		return strings.HasPrefix(skipSpace(first[size:]), ":")
	}
	_, err := strconv.Atoi(trimSpace(first))
	return err == nil && !isDigit(text[0])
}

func (board) write(out *output, g *core.Game) {
	out.dropNotes(g)
	out.drop(g, LostHistory, LostSeats)
	out.print(g.Position().String(), "\n")
}
