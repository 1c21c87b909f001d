package persist

import (
	"math"

	"othello/core"
)

// piece is something in pasted text that may be part of a game: squares that follow each other on
// a line, a board, a score sheet or a note.
type piece struct {
	start, end int
	gap

	moves []core.Square
	// fault is what is wrong after the moves.
	fault *Fault
	// depth counts the brackets that it is in.
	depth int
	// lastNumber is the last move number before one of its squares.
	lastNumber int
	// glued says that the squares are one word, and dense that it is too long to be anything else.
	glued, dense bool
	// endsLine says that no word follows on the line.
	endsLine bool
	// bare says that the line has nothing else at all.
	bare bool

	board *drawnBoard
	// drawn marks a board or sheet that may only illustrate a game beside it.
	drawn bool

	note *note
}

// gap is what lies between a piece and the one before it.
type gap struct {
	// wordDepth is the fewest brackets around any word, or noWords.
	wordDepth int
	// number is the move number just before the piece, or 0.
	number int
	// newLine and blankLine are line breaks, lineHasWords is for the piece's own line, and
	// separator is a comma or the like.
	newLine, blankLine, lineHasWords, separator bool
	// pass says that a pass is spelled out.
	pass bool
}

const noWords = math.MaxInt

func (p *piece) isRun() bool { return p != nil && p.board == nil && p.note == nil }

func (p *piece) opensLine() bool { return p.newLine && !p.lineHasWords }

func (p *piece) fillsLine() bool { return p.opensLine() && p.endsLine }

// isLoneField reports whether this is one square after a separator, such as a board's name in a table.
func (p *piece) isLoneField() bool { return !p.newLine && p.separator && len(p.moves) == 1 }

// numberedAfter reports whether the piece's move number comes next after another. Moves are
// numbered singly or in pairs, and a pass may take a number.
func (p *piece) numberedAfter(last int) bool {
	return last > 0 && p.number > last && p.number <= last+2 && len(p.moves) <= 60 && !p.isLongWord()
}

// isLongWord reports whether the squares are a transcript, and not a move or a pair.
func (p *piece) isLongWord() bool { return p.glued && len(p.moves) >= shortOpening }

// isListedGame reports whether the piece is a whole game as it stands. "d6" and "2. e6 f4" are not.
func (p *piece) isListedGame() bool {
	legal, _ := legalMoves(core.Start(), p.moves)
	return legal == len(p.moves) && legal > 0 && (p.number <= 1 || p.isLongWord())
}

// pieces is a scanner that can look ahead.
type pieces struct {
	scanner
	ahead []*piece
}

// peek is the i-th piece from here, or nil past the end.
func (q *pieces) peek(i int) *piece {
	for len(q.ahead) <= i {
		p := q.next()
		if p == nil {
			return nil
		}
		q.ahead = append(q.ahead, p)
	}
	return q.ahead[i]
}

func (q *pieces) drop() { q.ahead = q.ahead[:copy(q.ahead, q.ahead[1:])] }

// run is the first squares from here that read as one list: no words divide them, except in brackets
// or before the next move number. If loose, it is all squares, whatever divides them.
func (q *pieces) run(loose bool) []core.Square {
	first := q.peek(0)
	moves := first.moves[:len(first.moves):len(first.moves)]
	last, wordDepth := first.lastNumber, noWords
	for i := 1; i < 2*longRun && len(moves) < longRun && first.fault == nil; i++ {
		p := q.peek(i)
		if !p.isRun() || p.fault != nil && len(p.moves) < shortOpening || openingLength(p.moves) >= sureOpening {
			break
		}
		switch wordDepth = min(wordDepth, p.wordDepth); {
		case p.depth > first.depth && !loose:
		case loose || wordDepth > first.depth || p.numberedAfter(last):
			moves, last, wordDepth = append(moves, p.moves...), max(last, p.lastNumber), noWords
		case last == 0:
			return moves
		}
	}
	return moves
}
