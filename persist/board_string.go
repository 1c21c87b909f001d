package persist

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"othello/core"
)

// boardString is 64 cells in a row, perhaps in groups or over several lines.
type boardString struct {
	signs [64]rune
	// count is the cells read, onFirstLine those before any line break, and digits those that are 0 or 1.
	count, onFirstLine, digits int
	// firstGroup and lastGroup count the cells between spaces.
	firstGroup, lastGroup int
	rest                  string
}

// stringSign is the first sign of text, with Egaroucid's 0 and 1 as discs. The size is 0 for no cell.
func stringSign(text string) (sign rune, size int) {
	switch sign, size = utf8.DecodeRuneInString(text); {
	case sign == '0':
		return 'X', 1
	case sign == '1':
		return 'O', 1
	case cellOf(sign) == notACell:
		return sign, 0
	}
	return sign, size
}

// scanBoardString stops early at cells in uneven short groups, which are a label or punctuation.
func scanBoardString(text string) (b boardString) {
	wrapped := false
	for b.rest = text; b.count < 64; {
		group, rest := 0, skipSpace(strings.TrimPrefix(b.rest, "/"))
		if wrapped = wrapped || strings.Contains(b.rest[:len(b.rest)-len(rest)], "\n"); wrapped && b.onFirstLine < 8 {
			break
		}
		for sign, size := stringSign(rest); size > 0 && b.count+group < 64; sign, size = stringSign(rest) {
			if isDigit(rest[0]) {
				b.digits++
			}
			b.signs[b.count+group], group, rest = sign, group+1, rest[size:]
		}
		if group == 0 || b.count > 0 && b.firstGroup < 8 && group != b.firstGroup {
			break
		}
		if b.count == 0 {
			b.firstGroup = group
		}
		if b.count, b.lastGroup, b.rest = b.count+group, group, rest; !wrapped {
			b.onFirstLine = b.count
		}
	}
	return b
}

// readBoardString reads the board that text starts with, and the side to move if that follows.
// With neither a board nor a fault, the text is something else, such as a rule of dashes, and no
// board starts before the rest.
func readBoardString(text string) (_ *drawnBoard, rest string, _ *Fault) {
	const fewestMeant = 40
	cells := scanBoardString(text)
	if cells.count < fewestMeant {
		return nil, text, nil
	}
	b, fault := newDrawnBoard(&cells.signs)
	turn, rest, hasTurn := cutTurn(cells.rest)
	if hasTurn {
		b.setTurn(turn)
	}
	mixed := cells.digits > 0 && cells.digits < (b.Mover|b.Opponent).Count()
	damaged := b.hasBothColors() && cells.onFirstLine >= fewestMeant
	switch whole := cells.isWhole(&b, rest, hasTurn); {
	case mixed && (whole || damaged): // Among letters, 0 is White to some programs and Black to others.
		return nil, rest, newFault(Unexpected, text[strings.IndexAny(text, "01"):][:1])
	case whole:
		return &b, rest, fault
	case cells.digits == 0 && damaged:
		return nil, cells.rest, newFault(BadBoard)
	case cells.digits == 0 && cells.onFirstLine == cells.count:
		return nil, cells.rest, nil
	}
	return nil, text, nil
}

// isWhole reports whether the cells are a board. The less they look like a game's, the more it takes.
func (s *boardString) isWhole(b *drawnBoard, afterTurn string, hasTurn bool) bool {
	// A last cell on its own is the side to move of a board that is a cell short.
	if s.count < 64 || s.lastGroup == 1 && s.firstGroup > 1 || cellFollows(afterTurn, hasTurn || s.firstGroup == 1) {
		return false
	}
	if b.hasBothColors() && s.digits == 0 {
		return hasTurn || b.Empties()&centre == 0
	}
	return hasTurn && b.Mover|b.Opponent != 0 && (isSideApart(s.rest) || s.digits == 0 && b.Mover == 0)
}

// isSideApart tells a board of one colour, or of digits, from a rule of stars and a long number.
func isSideApart(afterCells string) bool {
	return len(afterCells) > 1 && afterCells[0] == ' ' && isAlphanumeric(afterCells[1])
}

// cutTurn takes the side to move that follows a board on its line.
func cutTurn(text string) (turn core.Color, rest string, found bool) {
	rest = strings.TrimLeft(text, " \t\u00a0,;(")
	for _, c := range core.Colors {
		// "Black 12" and "Black: Ann" say nothing of the turn.
		if word := c.String(); hasPrefixFold(rest, word) && !startsValue(rest[len(word):]) {
			return c, rest[len(word):], true
		}
	}
	sign, size := stringSign(rest)
	if c := cellOf(sign); c.isDisc() && !strings.HasPrefix(rest, "# ") && endsCell(rest, size) && !startsValue(rest[size:]) {
		return c.color(), rest[size:], true
	}
	return turn, text, false
}

func startsValue(text string) bool {
	value := strings.TrimLeft(head(text, 8), " ")
	return strings.HasPrefix(value, ":") || strings.HasPrefix(value, "=") || hasPrefixFold(value, "w") && !hasPrefixFold(value, "wh")
}

// endsCell reports whether the first sign of text stands for itself, and starts no word or square.
func endsCell(text string, size int) bool {
	_, asSquare := leadingMove(text)
	_, moveFollows := leadingMove(text[size:])
	return asSquare != 2 && (size == len(text) || !isAlphanumeric(text[size]) || moveFollows > 0)
}

// cellFollows reports whether there is a cell too many.
func cellFollows(text string, afterSpace bool) bool {
	next := text
	if afterSpace {
		next = strings.TrimLeft(text, " ")
	}
	sign, size := stringSign(next)
	if size == 0 || isDigit(next[0]) && next != text || sign == '#' {
		return false
	}
	if afterSpace && !cellOf(sign).isDisc() { // A dash or a full stop before other text is punctuation.
		after, _, _ := strings.Cut(head(next[size:], 8), "\n")
		_, more := stringSign(skipSpace(after))
		return more > 0 && !isAlphanumeric(skipSpace(after)[0])
	}
	return endsCell(next, size) || next == text && strings.Trim(head(next, 2), "XOxo") == ""
}

// isScoreList reports whether text opens with OBF's "; A2:+38" or a bare "; +38".
func isScoreList(text string) bool {
	first, _, _ := strings.Cut(strings.TrimLeft(head(text, 64), ";, \t"), ";")
	if _, size := leadingMove(first); size > 0 {
		return strings.HasPrefix(skipSpace(first[size:]), ":")
	}
	_, err := strconv.Atoi(trimSpace(first))
	return err == nil && !isDigit(text[0])
}
