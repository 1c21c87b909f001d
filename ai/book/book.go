// Package book is the opening book: searched values for the good moves of early positions.
package book

import (
	"cmp"
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"othello/ai/eval"
	"othello/core"
)

// Move is a move and the lead that the side playing it can expect.
type Move struct {
	Square core.Square
	Score  eval.Score
}

// Entry is a position, named by the moves from the standard start, and its good moves.
type Entry struct {
	Path  []core.Square
	Moves []Move
}

// String is a line of the book's file, in which the start itself is "-": "f5d6 c3:-0.25 c5:-1.5".
func (e Entry) String() string {
	text := cmp.Or(core.Line{Moves: e.Path}.Transcript(), "-")
	for _, m := range e.Moves {
		text += fmt.Sprintf(" %v:%.2f", m.Square, m.Score.Discs())
	}
	return text
}

// Format writes what Parse reads.
func Format(entries []Entry) string {
	var text strings.Builder
	for _, entry := range entries {
		fmt.Fprintln(&text, entry)
	}
	return text.String()
}

// Book knows each of its positions in all eight orientations, and for either colour.
type Book struct{ moves map[[2]core.Bitboard][]Move }

//go:embed book.txt
var embedded string

// Embedded returns the book that ships in the program. The first call reads it.
var Embedded = sync.OnceValue(func() Book {
	b, err := Parse(embedded)
	if err != nil {
		panic(err)
	}
	return b
})

// Parse reads one Entry from each line.
func Parse(text string) (Book, error) {
	b := Book{map[[2]core.Bitboard][]Move{}}
	for line := range strings.Lines(text) {
		path, moves, _ := strings.Cut(strings.TrimSpace(line), " ")
		p, ok := parsePath(strings.TrimPrefix(path, "-"))
		key := [2]core.Bitboard{p.Mover, p.Opponent}
		for field := range strings.FieldsSeq(moves) {
			m, wellFormed := parseMove(field)
			ok = ok && wellFormed && p.Moves().Has(m.Square)
			b.moves[key] = append(b.moves[key], m)
		}
		if !ok {
			return Book{}, fmt.Errorf("bad book entry %q", line)
		}
	}
	return b, nil
}

func parsePath(transcript string) (core.Position, bool) {
	moves, ok := core.ParseTranscript(transcript)
	g, err := core.Replay(core.Line{Start: core.Start(), Moves: moves})
	if !ok || err != nil {
		return core.Position{}, false
	}
	return g.Position(), true
}

func parseMove(field string) (Move, bool) {
	name, number, _ := strings.Cut(field, ":")
	s, ok := core.ParseSquare(name)
	discs, err := strconv.ParseFloat(number, 64)
	return Move{s, eval.Score(math.Round(discs * float64(eval.Disc)))}, ok && err == nil && math.Abs(discs) <= 64
}

// Moves lists the book's moves for a position, best first. It is empty outside the book.
func (b Book) Moves(p core.Position) []Move {
	var moves []Move
	for s := range p.Moves().All() {
		for y := range core.Symmetry(8) {
			image := p.Transform(y)
			known := b.moves[[2]core.Bitboard{image.Mover, image.Opponent}]
			if i := slices.IndexFunc(known, func(m Move) bool { return m.Square == s.Transform(y) }); i >= 0 {
				moves = append(moves, Move{s, known[i].Score})
				break
			}
		}
	}
	slices.SortStableFunc(moves, func(a, b Move) int { return cmp.Compare(b.Score, a.Score) })
	return moves
}

// tolerance is how far below the best a move counts as its equal: the values are no finer.
const tolerance = eval.Disc * 3 / 4

// Playable lists the moves that are as good as the best.
func (b Book) Playable(p core.Position) []Move {
	moves := b.Moves(p)
	if i := slices.IndexFunc(moves, func(m Move) bool { return m.Score < moves[0].Score-tolerance }); i >= 0 {
		return moves[:i]
	}
	return moves
}
