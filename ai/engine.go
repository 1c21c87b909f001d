// Package ai is the computer player: an Engine that searches, and the bots that play on it.
package ai

import (
	"context"
	"errors"
	"time"

	"othello/core"
)

// ErrGameOver is the error for asking about a position in which neither side can move.
var ErrGameOver = errors.New("the game is over")

// Engine searches positions. It is safe for concurrent use.
type Engine struct{}

// NewEngine returns at once: the engine takes memory only when it searches.
func NewEngine() *Engine { return &Engine{} }

// Bot plays at one level.
type Bot struct{ level Level }

// Bot returns the player for a level.
func (e *Engine) Bot(l Level) Bot { return Bot{l} }

// Choose picks a move for the end of the game. When ctx ends, it returns the best move so far.
func (b Bot) Choose(ctx context.Context, game core.Line) (core.Square, error) {
	p := game.End()
	if p.Over() {
		return core.Pass, ErrGameOver
	}
	if b.level > MaxLevel {
		return anyOf(classicMoves(b.level, p)), nil
	}
	ctx, cancel := context.WithTimeout(ctx, 2500*time.Millisecond)
	defer cancel()
	return plainChoice(ctx, p, int(b.level)), nil
}
