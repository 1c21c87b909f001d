package practice

import (
	"cmp"
	"context"
	"slices"

	"othello/ai"
	"othello/ai/book"
	"othello/core"
)

// searchDepth values every move of an opening position without a noticeable wait.
const searchDepth = 10

// Value is a legal move and the lead that the side playing it can expect.
type Value struct {
	Square core.Square
	Score  ai.Score
	// Loss is how far Score falls short of the best move's, with both taken from the same source.
	Loss ai.Score
	// InBook says that the book gave the value, and not a short search.
	InBook bool
}

// Values has each legal move after any forced pass, with the least loss first: the book's value
// where it has one, and else a short search's. The error is the context's.
func Values(ctx context.Context, engine *ai.Engine, p core.Position) ([]Value, error) {
	p = p.Settled()
	values := bookValues(p)
	if len(values) == p.Moves().Count() {
		return values, ctx.Err()
	}
	limits := ai.DepthLimits(searchDepth)
	limits.Lines = p.Moves().Count()
	result := engine.AnalyzeRepeatably(ctx, p, limits, nil)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	for _, line := range result.Lines {
		if _, inBook := valueOf(values, line.Moves[0]); !inBook {
			values = append(values, Value{Square: line.Moves[0], Score: line.Score, Loss: result.Best().Score - line.Score})
		}
	}
	slices.SortStableFunc(values, func(a, b Value) int { return cmp.Compare(a.Loss, b.Loss) })
	return values, nil
}

func bookValues(p core.Position) (values []Value) {
	moves := book.Embedded().Moves(p)
	for _, m := range moves {
		values = append(values, Value{m.Square, m.Score, moves[0].Score - m.Score, true})
	}
	return values
}

func valueOf(values []Value, s core.Square) (Value, bool) {
	if i := slices.IndexFunc(values, func(v Value) bool { return v.Square == s }); i >= 0 {
		return values[i], true
	}
	return Value{}, false
}

// Distinct keeps one value of those that are the same move in a symmetric position: at the start, f5.
func Distinct(p core.Position, values []Value) []Value {
	return slices.DeleteFunc(slices.Clone(values), func(v Value) bool {
		same := p.Images(v.Square.Bit(), p)
		if usual := core.SquareAt(5, 4); same.Has(usual) {
			return v.Square != usual
		}
		return v.Square != same.First()
	})
}
