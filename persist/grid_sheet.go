package persist

import (
	"cmp"
	"slices"
	"strconv"

	"othello/core"
)

// numberedSquare is a move on a score sheet.
type numberedSquare struct {
	number int
	square core.Square
}

// isScoreSheet sorts the numbers, and tells a sheet from another table: they count up, with few
// repeats or gaps, and leave the centre alone.
func isScoreSheet(moves []numberedSquare) bool {
	slices.SortStableFunc(moves, func(a, b numberedSquare) int { return cmp.Compare(a.number, b.number) })
	slips := 0
	for i, m := range moves {
		if centre.Has(m.square) || i > 0 && m.number != moves[i-1].number+1 {
			slips++
		}
	}
	return len(moves) > 0 && slips <= len(moves)/4
}

// readSheet gives a piece the moves of a sheet. Its board has the discs that were drawn.
func readSheet(p *piece, moves []numberedSquare) *Fault {
	next := moves[0].number
	if p.board.Empties()|centre == ^core.Bitboard(0) { // However the centre is drawn, the first move tells the start.
		*p.board, next = drawnBoard{startOpenedBy(moves[0].square), true}, 1
	}
	for _, m := range moves {
		switch {
		case m.number < next:
			p.moves = p.moves[:len(p.moves)-1]
			return newFault(NumberTwice, strconv.Itoa(m.number))
		case m.number > next+1 || m.number > next && !endsInPass(p):
			return newFault(NumberMissing, strconv.Itoa(next))
		}
		p.moves, next = append(p.moves, m.square), m.number+1
	}
	return nil
}

// endsInPass reports whether a pass comes next, which some sheets give a number.
func endsInPass(p *piece) bool {
	start, _ := p.board.startFor(p.moves)
	_, end := legalMoves(start, p.moves)
	return end.MustPass()
}
