package outside

import (
	"cmp"
	"context"
	"slices"

	"othello/core"
	"othello/core/play"
)

// conversation is an engine's process and what it has been told. One goroutine at a time uses it.
type conversation struct {
	spec Spec
	log  *transcript

	// process is nil until it is needed.
	process *process
	dialect dialect
	control core.TimeControl
	name    string
	// told is the game on the engine's board, or nil before one is set up.
	told *core.Line
}

// open leaves a running engine that is ready for a new game. If ctx ends first, it kills the engine.
func (c *conversation) open(ctx context.Context, control core.TimeControl) (err error) {
	// GTP cannot take a clock back, so each time control gets a process of its own.
	if c.process != nil && c.process.running() && control == c.control && c.reset(ctx) {
		return nil
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	c.close()
	c.control, c.dialect = control, &gtp{}
	if c.spec.Protocol == NBoard {
		c.dialect = &nboard{depth: cmp.Or(c.spec.Depth, DefaultDepth)}
	}
	if c.process, err = startProcess(c.spec, c.log, c.dialect.isReply); err != nil {
		return err
	}
	limit := c.spec.startLimit(control)
	defer c.process.limit(ctx, limit, hung(limit))()
	c.name, err = c.dialect.greet(c.process)
	return err
}

// reset reports whether the running engine can play again. One that is good for a single game
// loses nothing by it: it is started afresh.
func (c *conversation) reset(ctx context.Context) bool {
	if c.told == nil {
		return true
	}
	c.told = nil
	limit := c.spec.startLimit(c.control)
	defer c.process.limit(ctx, limit, hung(limit))()
	return c.dialect.reset(c.process) == nil
}

// continues reports whether the turn follows from what the engine has been told.
func (c *conversation) continues(turn play.Turn) bool {
	return c.told != nil && c.told.Start == turn.Start && c.control == turn.Clock.TimeControl &&
		len(c.told.Moves) < len(turn.Moves)+c.ownMoves() && slices.Equal(c.told.Moves, turn.Moves[:len(c.told.Moves)])
}

// ownMoves is how many moves the engine adds to its board by choosing one.
func (c *conversation) ownMoves() int {
	if c.dialect.keepsOwnMoves() {
		return 1
	}
	return 0
}

// choose gets a legal move. If ctx ends first, it kills the engine.
func (c *conversation) choose(ctx context.Context, turn play.Turn) (core.Square, error) {
	if !c.continues(turn) {
		if err := c.spec.CheckStart(turn.Start); err != nil {
			return core.Pass, err
		}
		if err := c.open(ctx, turn.Clock.TimeControl); err != nil {
			return core.Pass, err
		}
	}
	position := turn.End()
	limit, late := c.spec.patience(), hung(c.spec.patience())
	if turn.Clock.Timed() {
		limit, late = turn.Clock.Left[position.Turn], newFailure(OutOfTime, "")
	}
	defer c.process.limit(ctx, limit, late)()
	if c.told == nil {
		c.dialect.begin(c.process, turn)
		c.told = &core.Line{Start: turn.Start}
	}
	answer, err := c.dialect.choose(c.process, turn, len(c.told.Moves))
	if err != nil {
		return core.Pass, err
	}
	move, err := legalMove(position, answer)
	c.told.Moves = append(slices.Clone(turn.Moves), move)[:len(turn.Moves)+c.ownMoves()]
	return move, err
}

// fail kills an engine whose state can no longer be trusted, and adds its last words to the error.
func (c *conversation) fail(err error) error {
	if c.process != nil {
		c.process.stop(err)
	}
	c.process, c.told = nil, nil
	if failure, ok := err.(*Failure); ok { //nolint:errorlint // failures are not wrapped here
		failure.Lines = c.log.last()
	}
	return err
}

func (c *conversation) close() {
	if c.process != nil {
		c.process.quit()
	}
	c.process, c.told = nil, nil
}
