package eval

import (
	"sync"

	"othello/core"
)

// group is sixteen patterns' numbers, four to a word, so that one addition serves four.
type group struct{ a, b, c, d uint64 }

// groupTable holds what the squares of a set, on each row of the board, add to a group.
type groupTable [8][256]group

// Reader finds the rows that a position selects.
type Reader struct {
	// groups has two tables of disc patterns and one of access patterns.
	groups    [patternCount / 16]groupTable
	firstRows [patternCount]uint32

	// For byte permutes: each pattern's squares, a few at a time, and their place values.
	// To fit a byte, those start again from 1 at the seventh disc digit and the fifth access digit.
	discSquares   [5][discPatterns][2]core.Square
	discValues    [5][discPatterns][2]uint8
	accessSquares [2][accessPatterns][4]core.Square
	accessValues  [2][accessPatterns][4]uint8
}

// SharedReader returns the reader, whose tables are built on first use.
var SharedReader = sync.OnceValue(func() *Reader {
	r := new(Reader)
	for i, p := range patterns {
		r.firstRows[i] = uint32(p.firstRow)
		for place, s := range p.squares {
			if j := i - discPatterns; j >= 0 {
				r.accessSquares[place/4][j][place%4], r.accessValues[place/4][j][place%4] = s, uint8(p.placeValue(place%4))
			} else {
				r.discSquares[place/2][i][place%2], r.discValues[place/2][i][place%2] = s, uint8(p.placeValue(place%6))
			}
			for set := range 256 {
				g := &r.groups[i/16][s.Row()][set]
				*[4]*uint64{&g.a, &g.b, &g.c, &g.d}[i/4%4] += uint64(set>>s.Column()&1*p.placeValue(place)) << (i % 4 * 16)
			}
		}
	}
	return r
})

// view is a position with what the patterns see of its moves.
type view struct {
	mover, opponent core.Bitboard
	// access has the bits of each square's access digit, highest first.
	access       [3]core.Bitboard
	mobilityRows [2]uint32
}

func newView(mover, opponent core.Bitboard) view {
	ours, theirs := core.Moves(mover, opponent), core.Moves(opponent, mover)
	return view{
		mover, opponent, [3]core.Bitboard{mover | opponent, theirs, ours | opponent},
		[2]uint32{uint32(moverMobilityRow + ours.Count()), uint32(opponentMobilityRow + theirs.Count())},
	}
}

// Read writes the rows of a position.
func (r *Reader) Read(rows *[Inputs]uint32, mover, opponent core.Bitboard) {
	v, access := newView(mover, opponent), &r.groups[2]
	r.write(rows, 0, r.groups[0].shiftIn(r.groups[0].shiftIn(group{}, opponent), mover))
	r.write(rows, 1, r.groups[1].shiftIn(r.groups[1].shiftIn(group{}, opponent), mover))
	r.write(rows, 2, access.shiftIn(access.shiftIn(access.shiftIn(group{}, v.access[0]), v.access[1]), v.access[2]))
	rows[patternCount], rows[patternCount+1] = v.mobilityRows[0], v.mobilityRows[1]
}

// shiftIn appends one bit to every digit: it doubles them, and adds one for the squares in set.
func (t *groupTable) shiftIn(g group, set core.Bitboard) group {
	g = group{2 * g.a, 2 * g.b, 2 * g.c, 2 * g.d}
	for line := range t {
		part := &t[line][uint8(set)]
		g, set = group{g.a + part.a, g.b + part.b, g.c + part.c, g.d + part.d}, set>>8
	}
	return g
}

func (r *Reader) write(rows *[Inputs]uint32, index int, g group) {
	for i, word := range [4]uint64{g.a, g.b, g.c, g.d} {
		out, first := rows[16*index+4*i:][:4], r.firstRows[16*index+4*i:][:4]
		out[0] = first[0] + uint32(uint16(word))
		out[1] = first[1] + uint32(uint16(word>>16))
		out[2] = first[2] + uint32(uint16(word>>32))
		out[3] = first[3] + uint32(word>>48)
	}
}
