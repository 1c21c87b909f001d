package practice

import (
	"context"
	"sync"

	"othello/ai"
	"othello/core"
	"othello/core/repertoire"
)

// Tolerance is the most that a prepared move may lose without being called weak.
const Tolerance = 3 * ai.Disc

// Weakness is a move of the player's own that loses value.
type Weakness struct {
	// Line ends with the move.
	Line   core.Line
	Loss   ai.Score
	Better core.Square
}

// Checker finds a repertoire's weak moves, and searches no position twice. Any goroutine may call it.
type Checker struct {
	Engine *ai.Engine

	mutex sync.Mutex
	known map[core.Position][]Value
}

// Check tells of each position in which the player has a move, with those of its moves that are weak.
// The error is the context's.
func (c *Checker) Check(ctx context.Context, r repertoire.Repertoire, checked func([]Weakness)) error {
	for line, p := range r.All() {
		if !r.Asks(p) {
			continue
		}
		var weak []Weakness
		for _, s := range r.Added(p) {
			if v, inBook := valueOf(bookValues(p), s); inBook && v.Loss <= Tolerance {
				continue
			}
			values, err := c.values(ctx, p)
			if err != nil {
				return err
			}
			if v, _ := valueOf(values, s); v.Loss > Tolerance {
				weak = append(weak, Weakness{core.Line{Start: line.Start, Moves: append(line.Moves, s)}, v.Loss, values[0].Square})
			}
		}
		checked(weak)
	}
	return nil
}

func (c *Checker) values(ctx context.Context, p core.Position) (values []Value, err error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.known == nil {
		c.known = map[core.Position][]Value{}
	}
	if values = c.known[p]; values == nil {
		values, err = Values(ctx, c.Engine, p)
		c.known[p] = values
	}
	return values, err
}
