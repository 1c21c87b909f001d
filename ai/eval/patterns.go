package eval

import (
	"slices"
	"strings"

	"othello/core"
)

// A shape is a group of squares that the network sees. Laid on the board in every distinct
// orientation, it makes several patterns, which share their rows. A pattern's squares are the
// digits of a number, lowest first, and the number selects a row.
var (
	// discShapes have the digits 0 for empty, 1 for the mover and 2 for the opponent.
	discShapes = []string{
		"a1 b1 c1 d1 e1 f1 g1 h1 b2 g2",
		"a1 b1 c1 a2 b2 c2 a3 b3 c3",
		"a2 b2 c2 d2 e2 f2 g2 h2",
		"a3 b3 c3 d3 e3 f3 g3 h3",
		"a4 b4 c4 d4 e4 f4 g4 h4",
		"a1 b2 c3 d4 e5 f6 g7 h8",
		"b1 c2 d3 e4 f5 g6 h7",
		"c1 d2 e3 f4 g5 h6",
		"c4 d4 e4 f4 c5 d5 e5 f5",
	}
	// accessShapes also see who can play an empty square: 0 for nobody, 1 for the mover,
	// 2 for the opponent and 3 for both. The mover's discs are 4 and the opponent's 5.
	accessShapes = []string{
		"a1 b1 c1 a2 b2 a3",
		"b1 c1 d1 e1 f1 g1",
		"b2 c2 d2 e2 f2 g2",
		"d1 e2 f3 g4 h5",
	}
)

const (
	discPatterns, discBase     = 32, 3
	accessPatterns, accessBase = 16, 6
	patternCount               = discPatterns + accessPatterns

	// Inputs is the number of rows that a position selects: one a pattern, and each side's mobility.
	Inputs = patternCount + 2

	moverMobilityRow    = 0
	opponentMobilityRow = 64
	firstPatternRow     = 128
)

type pattern struct {
	squares        []core.Square
	base, firstRow int
}

var patterns, rowCount = layPatterns()

func layPatterns() (laid []pattern, rows int) {
	rows = firstPatternRow
	for i, shape := range slices.Concat(discShapes, accessShapes) {
		upright := pattern{base: discBase, firstRow: rows}
		if i >= len(discShapes) {
			upright.base = accessBase
		}
		for name := range strings.FieldsSeq(shape) {
			s, _ := core.ParseSquare(name)
			upright.squares = append(upright.squares, s)
		}
		for y := range core.Symmetry(8) {
			if p := upright.transform(y); !slices.ContainsFunc(laid, p.coincides) {
				laid = append(laid, p)
			}
		}
		rows += upright.placeValue(len(upright.squares))
	}
	return laid, rows
}

func (p pattern) placeValue(place int) int {
	value := 1
	for range place {
		value *= p.base
	}
	return value
}

func (p pattern) transform(y core.Symmetry) pattern {
	image := pattern{nil, p.base, p.firstRow}
	for _, s := range p.squares {
		image.squares = append(image.squares, s.Transform(y))
	}
	return image
}

func (p pattern) coincides(q pattern) bool {
	return slices.Equal(slices.Sorted(slices.Values(p.squares)), slices.Sorted(slices.Values(q.squares)))
}

// mirroredNumbers gives, for each number of p, the number that the coinciding image reads.
func (p pattern) mirroredNumbers(image pattern) []int {
	numbers := []int{0}
	for _, s := range p.squares {
		lower, value := numbers, p.placeValue(slices.Index(image.squares, s))
		for digit := 1; digit < p.base; digit++ {
			for _, number := range lower {
				numbers = append(numbers, number+digit*value)
			}
		}
	}
	return numbers
}

// Twins gives, for each row, the lowest row that shows the same squares in a mirror.
// Twin rows are kept equal, which gives all eight images of a position one value.
func Twins() []int {
	twins := make([]int, rowCount)
	for row := range twins {
		twins[row] = row
	}
	for _, p := range slices.CompactFunc(slices.Clone(patterns), func(p, q pattern) bool { return p.firstRow == q.firstRow }) {
		for y := core.Symmetry(1); y < 8; y++ {
			if image := p.transform(y); image.coincides(p) {
				for number, mirrored := range p.mirroredNumbers(image) {
					twins[p.firstRow+number] = min(twins[p.firstRow+number], p.firstRow+mirrored)
				}
			}
		}
	}
	return twins
}
