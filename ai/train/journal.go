package train

import (
	"context"
	"fmt"
	"io"
	"slices"

	"othello/ai/book"
	"othello/ai/search"
	"othello/core"
)

// bookLines is how many of the best moves of each position get a value.
const bookLines = 3

// journal values moves by search. It writes each search down, and does not repeat one from an earlier run.
type journal struct {
	BookPlan
	earlier book.Book
}

func openJournal(plan BookPlan) (journal, error) {
	text, err := io.ReadAll(plan.Journal)
	if err != nil {
		return journal{}, err
	}
	earlier, err := book.Parse(string(text))
	return journal{plan, earlier}, err
}

// bestMoves lists the best first.
func (j journal) bestMoves(ctx context.Context, line core.Line) ([]book.Move, error) {
	moves := j.earlier.Moves(line.End())
	if len(moves) > 0 {
		return moves[:min(len(moves), bookLines)], nil
	}
	for _, l := range j.Searcher.Search(ctx, line.End(), search.Limits{Lines: bookLines, Depth: j.Depth}, nil).Lines {
		moves = append(moves, book.Move{Square: l.Moves[0], Score: l.Score})
	}
	return moves, j.write(ctx, book.Entry{Path: line.Moves, Moves: moves})
}

// otherMove values one more move, as far ahead as the best were.
func (j journal) otherMove(ctx context.Context, line core.Line, s core.Square) (book.Move, error) {
	p := line.End()
	if moves := j.earlier.Moves(p); indexOfMove(moves, s) >= 0 {
		return moves[indexOfMove(moves, s)], nil
	}
	next := after(p, s)
	reply := j.Searcher.Search(ctx, next, search.Limits{Depth: j.Depth - 1}, nil).Best()
	move := book.Move{Square: s, Score: seenBy(p.Turn, next.Turn, reply.Score)}
	return move, j.write(ctx, book.Entry{Path: line.Moves, Moves: []book.Move{move}})
}

func indexOfMove(moves []book.Move, s core.Square) int {
	return slices.IndexFunc(moves, func(m book.Move) bool { return m.Square == s })
}

// write refuses a search that may have been cancelled.
func (j journal) write(ctx context.Context, entry book.Entry) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	_, err := fmt.Fprintln(j.Journal, entry)
	return err
}
