package train

import (
	"cmp"
	"context"
	"io"
	"slices"
	"sort"

	"othello/ai/book"
	"othello/ai/eval"
	"othello/ai/search"
	"othello/core"
)

// plyCost is what one more move adds to a line's cost, beside the discs that it gives away.
// It trades the book's length for its breadth.
const plyCost = eval.Disc / 2

// BookPlan says how to build a book.
type BookPlan struct {
	Searcher         *search.Searcher
	Positions, Depth int
	// Games show what people play. Their results are not used.
	Games []core.Line
	// Journal gets each search, and building resumes from what it holds.
	Journal io.ReadWriter
}

// bookBuilder grows a book along the lines that cost the players least, and those that they play most.
type bookBuilder struct {
	journal journal
	played  popularity
	entries []book.Entry
	// places finds a position's entry, by its canonical form.
	places map[core.Position]int
	// frontier has the lines that leave the book, the cheapest first.
	frontier []bookCandidate
}

type bookCandidate struct {
	line core.Line
	cost eval.Score
}

// BuildBook values the best moves of each position and the common ones, and backs them up by negamax.
func BuildBook(ctx context.Context, plan BookPlan) ([]book.Entry, error) {
	journal, err := openJournal(plan)
	if err != nil {
		return nil, err
	}
	b := bookBuilder{journal: journal, played: newPopularity(plan.Games), places: map[core.Position]int{}}
	b.frontier = []bookCandidate{{line: core.Line{Start: core.Start()}}}
	for len(b.entries) < plan.Positions && len(b.frontier) > 0 {
		next := b.frontier[0]
		b.frontier = b.frontier[1:]
		if err := b.add(ctx, next); err != nil {
			return nil, err
		}
	}
	for i := range b.entries {
		if err := b.addCommonMoves(ctx, &b.entries[i]); err != nil {
			return nil, err
		}
	}
	b.backUp()
	return b.entries, nil
}

// add searches a position, unless it is known, and puts its moves on the frontier.
func (b *bookBuilder) add(ctx context.Context, c bookCandidate) error {
	p := c.line.End()
	if _, known := b.places[p.Canonical()]; known || p.Over() {
		return nil
	}
	moves, err := b.journal.bestMoves(ctx, c.line)
	if err != nil {
		return err
	}
	b.places[p.Canonical()] = len(b.entries)
	b.entries = append(b.entries, book.Entry{Path: c.line.Moves, Moves: moves})
	for s := range p.Moves().All() {
		cost := b.played.cost(after(p, s))
		if i := indexOfMove(moves, s); i >= 0 {
			cost = min(cost, c.cost+plyCost+moves[0].Score-moves[i].Score)
		}
		if cost < eval.MaxScore {
			place := sort.Search(len(b.frontier), func(i int) bool { return b.frontier[i].cost > cost })
			line := core.Line{Start: core.Start(), Moves: append(slices.Clip(c.line.Moves), s)}
			b.frontier = slices.Insert(b.frontier, place, bookCandidate{line, cost})
		}
	}
	return nil
}

// addCommonMoves also adds the moves that stay in the book, which backUp will value.
func (b *bookBuilder) addCommonMoves(ctx context.Context, entry *book.Entry) (err error) {
	line := core.Line{Start: core.Start(), Moves: entry.Path}
	p := line.End()
	common := b.played.commonMoves(p)
	for s := range p.Moves().All() {
		_, stays := b.places[after(p, s).Canonical()]
		if indexOfMove(entry.Moves, s) >= 0 || !stays && !common.Has(s) {
			continue
		}
		move := book.Move{Square: s}
		if !stays {
			if move, err = b.journal.otherMove(ctx, line, s); err != nil {
				return err
			}
		}
		entry.Moves = append(entry.Moves, move)
	}
	return nil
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
