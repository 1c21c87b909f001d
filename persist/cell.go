package persist

import (
	"strings"
	"unicode"

	"othello/core"
)

// cell is what a sign in a drawn board stands for.
type cell uint8

const (
	notACell cell = iota
	emptyCell
	blackCell
	whiteCell
)

// cellOf knows the signs of programs and of people. Digits are not among them, since programs
// disagree about 0.
func cellOf(sign rune) cell {
	switch sign {
	case 'X', 'x', '*', 'B', 'b', '#', '@', '●', '⚫', '⬤', '×', '黒':
		return blackCell
	case 'O', 'o', 'W', 'w', '○', '⚪', '◯', '〇', '白':
		return whiteCell
	case '-', '.', '_', '+', '・', '·', '–', '—', '−', '―', 'ー', '□', '🟩', '🟢':
		return emptyCell
	}
	if strings.ContainsRune("┌┬┐├┼┤└┴┘┏┯┓┠┨┗┷┛╋", sign) { // Japanese diagrams draw the lines' crossings.
		return emptyCell
	}
	return notACell
}

func (c cell) isDisc() bool { return c >= blackCell }

func (c cell) color() core.Color { return core.Color(c - blackCell) }

// centre is the four squares that hold a disc in every real game.
const centre core.Bitboard = 0x0000001818000000

// drawnBoard is a position as a text shows it.
type drawnBoard struct {
	core.Position
	// hasTurn says that the text gives the side to move. Otherwise it is the likely one.
	hasTurn bool
}

func (b *drawnBoard) setTurn(c core.Color) { b.Position, b.hasTurn = b.WithTurn(c), true }

func (b *drawnBoard) hasBothColors() bool { return b.Mover != 0 && b.Opponent != 0 }

// newDrawnBoard reads 64 signs. A sign that stands on exactly one side's legal squares is a mark,
// and tells whose turn it is. Any other second sign for Black is a fault: it could be either.
func newDrawnBoard(signs *[64]rune) (drawnBoard, *Fault) {
	var discs [2]core.Bitboard
	var stars, dots core.Bitboard
	for s, sign := range signs {
		switch c, bit := cellOf(sign), core.Square(s).Bit(); {
		case sign == '*':
			stars |= bit
		case sign == '.' || sign == '+':
			dots |= bit
		case c.isDisc():
			discs[c.color()] |= bit
		}
	}
	marks := dots
	if discs[core.Black] == 0 {
		discs[core.Black], stars = stars, 0
	} else if stars != 0 {
		marks = stars
	}
	// Without passes, Black moves when the number of discs is even.
	likely := core.Color((discs[core.Black] | discs[core.White]).Count() % 2)
	b := drawnBoard{Position: core.NewPosition(discs[core.Black], discs[core.White], likely)}
	for _, c := range core.Colors {
		if marks != 0 && marks == b.WithTurn(c).Moves() && marks != b.Empties() && marks != b.WithTurn(c.Other()).Moves() {
			b.setTurn(c)
		}
	}
	if stars != 0 && !b.hasTurn {
		return b, newFault(Unexpected, "*")
	}
	return b, secondSign(signs)
}

// secondSign finds a board that has two signs for one colour, of which one must mean something else.
func secondSign(signs *[64]rune) *Fault {
	var first [2]rune
	for _, sign := range signs {
		// These look like ○, and are typed for it.
		if c := cellOf(sign); c.isDisc() && !strings.ContainsRune("*◯〇", sign) {
			if first[c.color()] == 0 {
				first[c.color()] = unicode.ToLower(sign)
			} else if first[c.color()] != unicode.ToLower(sign) {
				return newFault(Unexpected, string(sign))
			}
		}
	}
	return nil
}

// startFor is the position from which to play some moves. Without a stated turn it is the side
// that can play more of them, and certain unless both would do.
func (b *drawnBoard) startFor(moves []core.Square) (start core.Position, certain bool) {
	likely, other := b.Position, b.Passed()
	if b.hasTurn || likely.Moves() == 0 || other.Moves() == 0 {
		return likely, true
	}
	ifLikely, _ := legalMoves(likely, moves)
	ifOther, _ := legalMoves(other, moves)
	if ifOther > ifLikely {
		return other, true
	}
	return likely, ifLikely > ifOther || likely == core.Start() || likely == core.MirroredStart()
}
