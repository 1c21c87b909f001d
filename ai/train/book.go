package train

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"othello/ai/book"
	"othello/ai/eval"
	"othello/ai/search"
	"othello/core"
)

const (
	// bookLines is how many moves of each position get a value.
	bookLines = 3
	// plyCost is what one more move adds to a line's cost, beside the discs that it gives away.
	// It trades the book's length for its breadth.
	plyCost = eval.Disc / 2
)

// bookBuilder grows a book along the lines that cost the players least.
type bookBuilder struct {
	entries []book.Entry
	// places finds a position's entry, by its canonical form.
	places map[core.Position]int
}

type bookCandidate struct {
	line core.Line
	cost eval.Score
}

// BuildBook searches a number of positions to a depth, and backs their values up by negamax.
// It adds each search to the journal, and does not repeat one that is there already.
func BuildBook(ctx context.Context, searcher *search.Searcher, positions, depth int, journal io.ReadWriter) ([]book.Entry, error) {
	text, err := io.ReadAll(journal)
	if err != nil {
		return nil, err
	}
	searched, err := book.Parse(string(text))
	if err != nil {
		return nil, err
	}
	b := bookBuilder{places: map[core.Position]int{}}
	frontier := []bookCandidate{{line: core.Line{Start: core.Start()}}}
	for len(b.entries) < positions && len(frontier) > 0 {
		next, p := frontier[0], frontier[0].line.End()
		frontier = frontier[1:]
		if _, known := b.places[p.Canonical()]; known || p.Over() {
			continue
		}
		entry := book.Entry{Path: next.line.Moves, Moves: searched.Moves(p)}
		if len(entry.Moves) == 0 {
			for _, l := range searcher.Search(ctx, p, search.Limits{Lines: bookLines, Depth: depth}, nil).Lines {
				entry.Moves = append(entry.Moves, book.Move{Square: l.Moves[0], Score: l.Score})
			}
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if _, err := fmt.Fprintln(journal, entry); err != nil {
				return nil, err
			}
		}
		for _, m := range entry.Moves {
			line := core.Line{Start: core.Start(), Moves: append(slices.Clip(entry.Path), m.Square)}
			frontier = append(frontier, bookCandidate{line, next.cost + plyCost + entry.Moves[0].Score - m.Score})
		}
		slices.SortStableFunc(frontier, func(a, b bookCandidate) int { return cmp.Compare(a.cost, b.cost) })
		b.places[p.Canonical()] = len(b.entries)
		b.entries = append(b.entries, entry)
	}
	b.backUp()
	return b.entries, nil
}

// backUp gives each move that stays in the book the value of the position that it leads to.
func (b *bookBuilder) backUp() {
	longestFirst := slices.Clone(b.entries)
	slices.SortStableFunc(longestFirst, func(a, b book.Entry) int { return len(b.Path) - len(a.Path) })
	for _, entry := range longestFirst {
		p := core.Line{Start: core.Start(), Moves: entry.Path}.End()
		for i, m := range entry.Moves {
			next := after(p, m.Square)
			if place, known := b.places[next.Canonical()]; known {
				entry.Moves[i].Score = seenBy(p.Turn, next.Turn, b.entries[place].Moves[0].Score)
			}
		}
		slices.SortStableFunc(entry.Moves, func(a, b book.Move) int { return cmp.Compare(b.Score, a.Score) })
	}
}
